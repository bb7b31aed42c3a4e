// The fields of an order for puzzles.

import { freshBoard } from "../board/geometry";
import type { Loose } from "../core/calls";
import { choices } from "../core/choices";
import { Failure, quick } from "../core/lane";
import {
  SIZES,
  SYMMETRIES,
  type Dig,
  type Generate,
  type Order,
  type Level,
  type Message,
  type OutcomeView,
  type Request,
  type Symmetry,
  type Technique,
  type Variant,
} from "../core/types";
import { inEachLanguage, say, text } from "../text";
import { Checkbox, NumberField, optionsOf, Select, TextField } from "../ui/controls";

import { PatternField } from "./PatternField";
import { RuleFields } from "./rules";

export const NO_LIMIT = 2 ** 32 - 1;

/** An order as its fields hold it. */
interface PuzzleOrder {
  size: number;
  variant: Variant;
  level: Level | null;
  technique: Technique | null;
  symmetry: Symmetry;
  fewestClues: number | null;
  mostClues: number | null;
  lowestRating: number | null;
  highestRating: number | null;
  dig: Dig;
  practice: boolean;
  pattern: string | null;
  /** A box or a map of regions, as it is typed. */
  drawn: string;
  seed: string;
}

export const newOrder = (): PuzzleOrder => ({
  size: 9,
  variant: "classic",
  level: "easy",
  technique: null,
  symmetry: "rotational",
  fewestClues: null,
  mostClues: null,
  lowestRating: null,
  highestRating: null,
  dig: "auto",
  pattern: null,
  practice: false,
  drawn: "",
  seed: "",
});

/** An order without a seed gets a random one. */
export const seeded = (order: PuzzleOrder): PuzzleOrder => ({
  ...order,
  seed:
    order.seed.normalize("NFKC").trim() || String(crypto.getRandomValues(new Uint32Array(1))[0]),
});

export const ratingsOf = (lowest: number | null, highest: number | null) =>
  (lowest ?? highest) === null
    ? null
    : { start: (lowest ?? 0).toFixed(1), end: (highest ?? 25.5).toFixed(1) };

export async function orderOf(fields: PuzzleOrder): Promise<Loose<Order>> {
  const { technique, fewestClues, mostClues, lowestRating, highestRating, drawn, seed, ...plain } =
    fields;
  if (!/^\d+$/.test(seed) || BigInt(seed) >= 2n ** 64n)
    throw new Failure(inEachLanguage((text) => text.make.badSeed));
  const shape = drawn.trim() ? await quick.call("shape", [plain.size, null, drawn]) : null;
  return {
    ...plain,
    ...(shape && {
      shape,
      variant: shape.variant === "jigsaw" ? `jigsaw,${plain.variant}` : plain.variant,
    }),
    clues: { start: fewestClues ?? 0, end: mostClues ?? NO_LIMIT },
    rating: ratingsOf(lowestRating, highestRating),
    seed: BigInt(seed),
    techniques: technique ? [technique] : [],
  };
}

/** `generate` keeps the time, since one request is only a range of attempts. */
export const generating = (order: Loose<Order>, terms: Loose<Generate>): Loose<Request> => ({
  operation: { generate: { order, timeout: order.pattern ? null : NO_LIMIT, ...terms } },
});

/** A puzzle that was made or collected, with nothing but its clues, symbols and credits. */
export const unbegun = ({
  puzzle: { shape, clues, symbols, credits },
  ...made
}: OutcomeView): OutcomeView => ({
  ...made,
  puzzle: { ...freshBoard(shape, clues), symbols, ...(credits && { credits }) },
});

interface Props {
  order: PuzzleOrder;
  update: (changes: Partial<PuzzleOrder>) => void;
}

export const orAny = <T,>(all: [T, Message][] = []) => [
  [null, text.value.make.any] as const,
  ...all.map(([name, title]) => [name, say(title)] as const),
];

export function ShapeFields({ order, update }: Props) {
  const t = text.value.make;
  const sizes = SIZES.map((size) => [size, `${size}×${size}`] as const);
  return (
    <>
      <Select
        label={t.size}
        value={order.size}
        options={sizes}
        onChange={(size) => update({ size, pattern: null })}
      />
      <RuleFields
        value={order.variant}
        onChange={(variant) => update({ variant: variant ?? "classic" })}
      />{" "}
    </>
  );
}

export const LevelField = ({ order, update }: Props) => (
  <Select
    label={text.value.make.level}
    value={order.level}
    options={orAny(choices.value.known?.levels)}
    onChange={(level) => update({ level })}
  />
);

export function FinerFields({ order, update }: Props) {
  const t = text.value.make;
  const limits = { min: 1, max: 768 };
  const ratings = { min: 1, max: 12, step: 0.1 };
  return (
    <details>
      <summary>{t.more}</summary>
      <div class="fields">
        <Select
          label={t.symmetry}
          value={order.symmetry}
          options={optionsOf(SYMMETRIES, t.symmetries)}
          onChange={(symmetry) => update({ symmetry })}
        />
        <Select
          label={t.technique}
          value={order.technique}
          options={orAny(choices.value.known?.techniques)}
          onChange={(technique) =>
            update({
              technique,
              level: technique ? null : order.level,
              practice: order.practice && !!technique,
            })
          }
        />
        <NumberField
          label={t.fewestClues}
          value={order.fewestClues}
          {...limits}
          onChange={(fewestClues) => update({ fewestClues })}
        />
        <NumberField
          label={t.mostClues}
          value={order.mostClues}
          {...limits}
          onChange={(mostClues) => update({ mostClues })}
        />
        <NumberField
          label={t.lowestRating}
          value={order.lowestRating}
          {...ratings}
          onChange={(lowestRating) => update({ lowestRating, level: null })}
        />
        <NumberField
          label={t.highestRating}
          value={order.highestRating}
          {...ratings}
          onChange={(highestRating) => update({ highestRating, level: null })}
        />
        <Select<Dig>
          label={t.dig}
          value={order.dig}
          options={optionsOf<Dig>(["auto", "minimal", "quick"], t.digs)}
          onChange={(dig) => update({ dig })}
        />
        <TextField
          label={t.drawn}
          value={order.drawn}
          placeholder="2x3"
          onChange={(drawn) => update({ drawn })}
        />
        <TextField
          label={t.seed}
          value={order.seed}
          placeholder={t.random}
          onChange={(seed) => update({ seed })}
        />
      </div>
      {order.technique && (
        <Checkbox
          label={t.practice}
          value={order.practice}
          onChange={(practice) => update({ practice })}
        />
      )}
      <PatternField
        size={order.size}
        value={order.pattern}
        onChange={(pattern, size) => update({ pattern, size })}
      />
    </details>
  );
}
