// Where things lie in the picture of a board of any size and region map.

import type { BoardCandidate, BoardState, Shape, ShapeDrawing } from "../core/types";

/** The side of a cell, in the picture's units. */
export const CELL = 60;

export interface Point {
  x: number;
  y: number;
}

/** What stands for the region of a gap between overlapping grids. */
const GAP = 255;
/** How far within its cells a cage's outline runs. */
const INSET = 4.5;

export const isCell = ({ regions }: Shape, cell: number) => (regions[cell] ?? GAP) !== GAP;

export function extentOf({ size, regions, drawing }: Shape) {
  const width = drawing?.width ?? size;
  return { width, height: regions.length / width };
}

/** The cells that can be reached, as a grid of them takes it. */
export const reachOf = (shape: Shape) => ({
  ...extentOf(shape),
  has: (cell: number) => isCell(shape, cell),
});

/** The test for a cell in its region, or in its row or column of a grid that has them both. */
export function sharingWith(shape: Shape, active: number) {
  const [{ width }, { size, regions }] = [extentOf(shape), shape];
  const place = (cell: number) => [Math.floor(cell / width), cell % width] as const;
  const square = [...Array(size * size).keys()].map(
    (at) => Math.floor(at / size) * width + (at % size),
  );
  // Grids overlap box on box, so each is a whole square from the corner of a box.
  const isCorner = (cell: number) => place(cell).every((at) => at % 3 === 0);
  const own = [...regions.keys()]
    .filter((first) => isCorner(first) && (first % width) + size <= width)
    .map((first) => square.map((offset) => first + offset))
    .filter((cells) => cells.includes(active) && cells.every((cell) => isCell(shape, cell)))
    .flat();
  const [row, column] = place(active);
  return (cell: number) =>
    regions[cell] === regions[active] ||
    ((place(cell)[0] === row || place(cell)[1] === column) && own.includes(cell));
}

/** A board that release 2 has stored brings none, and its diagonals are shaded. */
export function drawingOf({ size, variant, regions, drawing }: Shape): ShapeDrawing {
  if (drawing) return drawing;
  const isOnDiagonal = (cell: number) =>
    [cell % size, size - 1 - (cell % size)].includes(Math.floor(cell / size));
  const shaded = variant === "diagonal" ? [...regions.keys()].filter(isOnDiagonal) : [];
  return { width: size, shaded, falling: [], rising: [], even: [], odd: [], cages: [] };
}

/** The cells that a sheet fills in one colour. Where no cell is marked even, those are the odd ones. */
export const shadingOf = ({ shaded, even, odd }: ShapeDrawing) => [
  ...shaded,
  ...(even.length > 0 ? even : odd),
];

export const hasCages = (shape: Shape) => !!shape.drawing?.cages.length;

/** Whether it sets a puzzle, as clues do or cages. */
export const isPosed = ({ shape, clues }: BoardState) => hasCages(shape) || clues.some(Boolean);

export function corner(shape: Shape, cell: number): Point {
  const { width } = extentOf(shape);
  return { x: (cell % width) * CELL, y: Math.floor(cell / width) * CELL };
}

/** Pencil marks lie in a small square lattice of this many on a side. */
const lattice = (size: number) => Math.ceil(Math.sqrt(size));

/** In a killer they leave room for the sums. */
export const markPitch = (shape: Shape) =>
  (CELL - (hasCages(shape) ? 19 : 6)) / Math.max(lattice(shape.size), 2.6);

export function markCentre(shape: Shape, { cell, digit }: BoardCandidate): Point {
  const [across, pitch] = [lattice(shape.size), markPitch(shape)];
  const down = Math.ceil(shape.size / across);
  const { x, y } = corner(shape, cell);
  return {
    x: x + CELL / 2 + (((digit - 1) % across) - (across - 1) / 2) * pitch,
    y:
      y +
      CELL / 2 +
      (hasCages(shape) ? 5 : 0) +
      (Math.floor((digit - 1) / across) - (down - 1) / 2) * pitch,
  };
}

export const bit = (digit: number) => 1 << (digit - 1);

export function digitsIn(marks: number): number[] {
  const digits = [];
  for (let digit = 1; marks >= bit(digit); digit++) if (marks & bit(digit)) digits.push(digit);
  return digits;
}

/** The cells above, below, left and right, with -1 past an edge. */
function neighbours(shape: Shape, cell: number): number[] {
  const { width } = extentOf(shape);
  const column = cell % width;
  return [
    cell - width,
    cell + width,
    column > 0 ? cell - 1 : -1,
    column < width - 1 ? cell + 1 : -1,
  ];
}

/** Whether the cell's region ends at its top, bottom, left and right. */
export const edges = (shape: Shape, cell: number): boolean[] =>
  neighbours(shape, cell).map((other) => shape.regions[other] !== shape.regions[cell]);

export const cageOf = (shape: Shape, cell: number) =>
  shape.drawing?.cages.find(([, cells]) => cells.includes(cell));

/** Likewise for its cage. */
export function cageEdges(shape: Shape, cell: number): boolean[] {
  const cage = cageOf(shape, cell);
  return neighbours(shape, cell).map((other) => !!cage && !cage[1].includes(other));
}

/** The paths of the thin lines between cells, the thick ones between regions, and the dashed ones round cages. */
export function rules(shape: Shape): { thin: string; thick: string; dashed: string } {
  const paths = { thin: "", thick: "", dashed: "" };
  for (const cell of [...shape.regions.keys()].filter((cell) => isCell(shape, cell))) {
    const [{ x, y }, caged, beside] = [
      corner(shape, cell),
      cageEdges(shape, cell),
      neighbours(shape, cell),
    ];
    edges(shape, cell).forEach((isEdge, side) => {
      const line = (inset: number, from: number, to: number) => {
        const at = side % 2 ? CELL - inset : inset;
        return side < 2
          ? `M${x + from} ${y + at}H${x + CELL - to}`
          : `M${x + at} ${y + from}V${y + CELL - to}`;
      };
      // A cage's line stops short at an outer corner, and runs on at an inner one.
      const margin = (way: number) =>
        caged[way] ? INSET : cageEdges(shape, beside[way] ?? -1)[side] ? 0 : -INSET;
      if (side % 2 === 0 || !isCell(shape, beside[side] ?? -1))
        paths[isEdge ? "thick" : "thin"] += line(0, 0, 0);
      if (caged[side])
        paths.dashed += line(INSET, margin(side < 2 ? 2 : 0), margin(side < 2 ? 3 : 1));
    });
  }
  return paths;
}

/** A puzzle that no one has begun, with the addresses that it would have in the corner of a sheet. */
export function freshBoard(shape: Shape, clues = shape.regions.map(() => 0)): BoardState {
  const numbers = (length: number) => Array.from({ length }, (_, index) => String(index + 1));
  const letter = (index: number) => (index < 0 ? "" : String.fromCharCode(65 + index));
  const { width, height } = extentOf(shape);
  const columns = numbers(width).map(
    (_, index) => letter(Math.floor(index / 26) - 1) + letter(index % 26),
  );
  const none = clues.map(() => 0);
  return {
    shape,
    symbols: numbers(shape.size),
    rows: numbers(height),
    columns,
    clues,
    entries: none,
    marks: [...none],
  };
}

export function address({ rows, columns }: BoardState, cell: number): string {
  const size = columns.length;
  const [row, column] = [rows[Math.floor(cell / size)] ?? "", columns[cell % size] ?? ""];
  return /^\d/.test(column) ? `r${row}c${column}` : column + row;
}
