// Where things lie in the picture of a board of any size and region map.

import type { BoardCandidate, BoardState, Shape } from "../core/types";

/** The side of a cell, in the picture's units. */
export const CELL = 60;

export interface Point {
  x: number;
  y: number;
}

export const corner = (size: number, cell: number): Point => ({
  x: (cell % size) * CELL,
  y: Math.floor(cell / size) * CELL,
});

/** Pencil marks lie in a small square lattice of this many on a side. */
const lattice = (size: number) => Math.ceil(Math.sqrt(size));

export const markPitch = (size: number) => (CELL - 6) / Math.max(lattice(size), 2.6);

export function markCentre(size: number, { cell, digit }: BoardCandidate): Point {
  const [across, pitch] = [lattice(size), markPitch(size)];
  const down = Math.ceil(size / across);
  const { x, y } = corner(size, cell);
  return {
    x: x + CELL / 2 + (((digit - 1) % across) - (across - 1) / 2) * pitch,
    y: y + CELL / 2 + (Math.floor((digit - 1) / across) - (down - 1) / 2) * pitch,
  };
}

export const bit = (digit: number) => 1 << (digit - 1);

export function digitsIn(marks: number): number[] {
  const digits = [];
  for (let digit = 1; marks >= bit(digit); digit++) if (marks & bit(digit)) digits.push(digit);
  return digits;
}

/** Whether the cell's region ends at its top, bottom, left and right. */
export function edges({ size, regions }: Shape, cell: number): boolean[] {
  const column = cell % size;
  const differs = (other: number) => regions[other] !== regions[cell];
  return [
    differs(cell - size),
    differs(cell + size),
    column === 0 || differs(cell - 1),
    column === size - 1 || differs(cell + 1),
  ];
}

/** The paths of the thin lines between cells, and of the thick ones between regions. */
export function rules(shape: Shape): { thin: string; thick: string } {
  const side = shape.size * CELL;
  const paths = { thin: "", thick: `M0 0H${side}V${side}H0Z` };
  for (let at = CELL; at < side; at += CELL) paths.thin += `M${at} 0V${side}M0 ${at}H${side}`;
  shape.regions.forEach((_, cell) => {
    const { x, y } = corner(shape.size, cell);
    const [top, , left] = edges(shape, cell);
    if (top && y > 0) paths.thick += `M${x} ${y}h${CELL}`;
    if (left && x > 0) paths.thick += `M${x} ${y}v${CELL}`;
  });
  return paths;
}

export function isOnDiagonal({ size, variant }: Shape, cell: number): boolean {
  const [row, column] = [Math.floor(cell / size), cell % size];
  return variant === "diagonal" && (row === column || row + column === size - 1);
}

/** A puzzle that no one has begun, with the addresses that it would have in the corner of a sheet. */
export function freshBoard(shape: Shape, clues = shape.regions.map(() => 0)): BoardState {
  const numbers = Array.from({ length: shape.size }, (_, index) => String(index + 1));
  const columns = numbers.map((_, index) => String.fromCharCode(65 + index));
  const none = clues.map(() => 0);
  return {
    shape,
    symbols: numbers,
    rows: numbers,
    columns,
    clues,
    entries: none,
    marks: [...none],
  };
}

export function address({ shape: { size }, rows, columns }: BoardState, cell: number): string {
  const [row, column] = [rows[Math.floor(cell / size)] ?? "", columns[cell % size] ?? ""];
  return /^\d/.test(column) ? `r${row}c${column}` : column + row;
}
