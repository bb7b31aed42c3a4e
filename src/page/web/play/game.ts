// The puzzle on the board and its history, which outlast a reload.

import { computed } from "@preact/signals";
import { bit } from "../board/geometry";
import type { BoardState, StepView } from "../core/types";
import { kept } from "../ui/kept";
import { go } from "../ui/route";

const MOST_UNDOS = 200;

interface History {
  positions: BoardState[];
  at: number;
}

function isPuzzle(value: Partial<BoardState> | null): boolean {
  const size = value?.shape?.size ?? 0;
  const has = (length: number) => (list: unknown) => Array.isArray(list) && list.length === length;
  return (
    [value?.symbols, value?.rows, value?.columns].every(has(size)) &&
    [value?.shape?.regions, value?.clues, value?.entries, value?.marks].every(has(size * size))
  );
}

function isHistory(value: unknown): value is History {
  const { positions, at = -1 } = (value ?? {}) as Partial<History>;
  return Array.isArray(positions) && at in positions && positions.every(isPuzzle);
}

const history = kept<History>("board", { positions: [], at: -1 }, isHistory);

export const current = computed(() => history.value.positions[history.value.at]);
export const canUndo = computed(() => history.value.at > 0);
export const canRedo = computed(() => history.value.at + 1 < history.value.positions.length);

/** A new puzzle is a step in the history too, so that opening one loses no work. */
export function commit(next: BoardState) {
  const { positions, at } = history.value;
  if (JSON.stringify(next) === JSON.stringify(current.value)) return;
  const earlier = positions.slice(0, at + 1).slice(-MOST_UNDOS);
  history.value = { positions: [...earlier, next], at: earlier.length };
}

export function travel(steps: -1 | 1) {
  const at = history.value.at + steps;
  if (at in history.value.positions) history.value = { ...history.value, at };
}

export function play(puzzle: BoardState) {
  commit(puzzle);
  go("board");
}

export const PENS = ["clues", "entries", "marks"] as const;
export type Pen = (typeof PENS)[number];

/** Writes a digit, or erases with 0. Only the pen for clues can change a clue. */
export function written(puzzle: BoardState, pen: Pen, cell: number, digit: number): BoardState {
  const { clues, entries, marks } = puzzle;
  if (pen === "clues")
    return { ...puzzle, clues: clues.with(cell, digit), entries: entries.with(cell, 0) };
  if (clues[cell]) return puzzle;
  if (digit === 0 && !entries[cell]) return { ...puzzle, marks: marks.with(cell, 0) };
  if (digit === 0 || pen === "entries") return { ...puzzle, entries: entries.with(cell, digit) };
  return entries[cell]
    ? puzzle
    : { ...puzzle, marks: marks.with(cell, (marks[cell] ?? 0) ^ bit(digit)) };
}

/**
 * A mark shows only while no digit rules it out. So placing a digit rubs marks out, and erasing it
 * brings them back.
 */
export const standingMarks = ({ marks }: BoardState, candidates: number[]) =>
  marks.map((pencilled, cell) => pencilled & (candidates[cell] ?? 0));

export const withEveryMark = (puzzle: BoardState): BoardState => ({
  ...puzzle,
  marks: puzzle.marks.map(() => bit(puzzle.shape.size + 1) - 1),
});

/** A removal needs marks to remove from, so it pencils them in if some blank has none. */
export function afterStep(
  puzzle: BoardState,
  { placements, eliminations, digits }: StepView,
): BoardState {
  const lacksMarks = digits.some((digit, cell) => !digit && !puzzle.marks[cell]);
  const next = structuredClone(
    eliminations.length > 0 && lacksMarks ? withEveryMark(puzzle) : puzzle,
  );
  for (const { cell, digit } of placements) next.entries[cell] = digit;
  for (const { cell, digit } of eliminations)
    next.marks[cell] = (next.marks[cell] ?? 0) & ~bit(digit);
  return next;
}
