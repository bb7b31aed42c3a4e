// Ranges, and their corners as the core counts them.

import type { Press } from "../core/types";

export type Corners = Press["selection"];

export const rangeAt = (sheet: Excel.Worksheet, [top, left, bottom, right]: Corners) =>
  sheet.getRangeByIndexes(top, left, bottom - top + 1, right - left + 1);

/** What `cornersOf` needs to have been loaded. */
export const PLACE = ["rowIndex", "columnIndex", "rowCount", "columnCount"];

export const cornersOf = ({
  rowIndex,
  columnIndex,
  rowCount,
  columnCount,
}: Excel.Range): Corners => [
  rowIndex,
  columnIndex,
  rowIndex + rowCount - 1,
  columnIndex + columnCount - 1,
];

/** The least range that holds them all. */
export function around(ranges: Excel.Range[]): Corners {
  const all = ranges.map(cornersOf);
  const side = (pick: typeof Math.min, index: number) => pick(...all.map((it) => it[index] ?? 0));
  return [side(Math.min, 0), side(Math.min, 1), side(Math.max, 2), side(Math.max, 3)];
}
