import type { GridPlace } from "../core/types";

export const placeName = ({ sheet, range }: GridPlace) =>
  [sheet, range].filter(Boolean).join(" · ");

/** Of the first cell in a range, from 0. */
export function positionOf(range: string): { row: number; column: number } {
  const [, letters = "A", number = "1"] = /^([A-Z]+)(\d+)/.exec(range) ?? [];
  const column = Array.from(letters).reduce(
    (sum, letter) => sum * 26 + letter.charCodeAt(0) - 64,
    0,
  );
  return { row: Number(number) - 1, column: column - 1 };
}
