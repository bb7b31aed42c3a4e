// The fields of an order for puzzles.

import { freshBoard } from "../board/geometry";
import type { Loose } from "../core/calls";
import { choices } from "../core/choices";
import { Failure } from "../core/lane";
import {
  SIZES,
  SYMMETRIES,
  VARIANTS,
  type Generate,
  type Level,
  type Message,
  type OutcomeView,
  type Request,
  type Symmetry,
  type Technique,
  type Variant,
} from "../core/types";
import { inEachLanguage, say, text } from "../text";
import { NumberField, optionsOf, Select, TextField } from "../ui/controls";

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
  seed: "",
});

/** An order without a seed gets a random one. */
export const seeded = (order: PuzzleOrder): PuzzleOrder => ({
  ...order,
  seed:
    order.seed.normalize("NFKC").trim() || String(crypto.getRandomValues(new Uint32Array(1))[0]),
});

/** It never gives up on a rare order, which the user can stop. */
export function generating(fields: PuzzleOrder, terms: Loose<Generate>): Loose<Request> {
  const { technique, fewestClues, mostClues, seed, ...plain } = fields;
  if (!/^\d+$/.test(seed) || BigInt(seed) >= 2n ** 64n)
    throw new Failure(inEachLanguage((text) => text.make.badSeed));
  const clues = { start: fewestClues ?? 0, end: mostClues ?? NO_LIMIT };
  const order = { ...plain, clues, seed: BigInt(seed), techniques: technique ? [technique] : [] };
  return { operation: { generate: { order, timeout: NO_LIMIT, ...terms } } };
}

/** A puzzle that was made or collected, with nothing but its clues and credits. */
export const unbegun = ({
  puzzle: { shape, clues, credits },
  ...made
}: OutcomeView): OutcomeView => ({
  ...made,
  puzzle: { ...freshBoard(shape, clues), ...(credits && { credits }) },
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
  const { make: t, board } = text.value;
  const sizes = SIZES.map((size) => [size, `${size}×${size}`] as const);
  return (
    <>
      <Select
        label={t.size}
        value={order.size}
        options={sizes}
        onChange={(size) => update({ size })}
      />
      <Select
        label={t.variant}
        value={order.variant}
        options={optionsOf(VARIANTS, board.variants)}
        onChange={(variant) => update({ variant })}
      />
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
  const limits = { min: 1, max: order.size ** 2 };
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
          onChange={(technique) => update({ technique })}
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
        <TextField
          label={t.seed}
          value={order.seed}
          placeholder={t.random}
          onChange={(seed) => update({ seed })}
        />
      </div>
    </details>
  );
}
