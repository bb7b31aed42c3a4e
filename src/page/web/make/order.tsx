// The fields of an order for puzzles.

import { choices } from "../core/choices";
import { SYMMETRIES, VARIANTS, type Named, type PuzzleOrder } from "../core/protocol";
import { say, text } from "../text";
import { NumberField, optionsOf, Select, TextField } from "../ui/controls";

export const newOrder = (): PuzzleOrder => ({
  count: 12,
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

interface Props {
  order: PuzzleOrder;
  update: (changes: Partial<PuzzleOrder>) => void;
}

export const orAny = (all: Named[] = []) => [
  [null, text.value.make.any] as const,
  ...all.map(({ name, said }) => [name, say(said)] as const),
];

export function ShapeFields({ order, update }: Props) {
  const { make: t, board } = text.value;
  const sizes = (choices.value.known?.sizes ?? []).map(
    (size) => [size, `${size}×${size}`] as const,
  );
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
