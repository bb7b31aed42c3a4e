// Makes the changes that the core asks for.

import { hex } from "../board/colour";
import type { CellChange } from "../core/types";
import { rangeAt, type Corners } from "./places";
import { DEFAULT_STYLE, LOOK, SIDES } from "./reading";

/** In points. */
const SQUARE = 26;

const ALIGNMENTS = { left: "Left", center: "Center", right: "Right", general: "General" } as const;

/** Without the fields that are null, which stay as they are. */
const given = <T extends object>(all: { [K in keyof T]: T[K] | null }) =>
  Object.fromEntries(Object.entries(all).filter(([, value]) => value !== null)) as T;

function formatOf(
  change: CellChange,
  old: Excel.CellPropertiesFormat,
  usualPoints: number,
): Excel.CellPropertiesFormat {
  const { font, fill, underlines, points, bold, wraps, shrinks, align, borders } = change;
  const line = (weight = 0): Excel.CellBorder => ({
    style: "Continuous",
    color: "#000000",
    weight: weight > 1 ? "Medium" : "Thin",
  });
  const lines =
    borders?.map((weight, side) => [SIDES[side], line(weight)]) ??
    Object.entries(old.borders ?? {}).filter(([, it]) => (it as Excel.CellBorder).style !== "None");
  const hasFill = fill === null ? old.fill && old.fill.pattern !== "None" : fill >= 0;
  return {
    ...old,
    font: {
      ...old.font,
      ...given<Excel.CellPropertiesFont>({
        color: font === null ? null : hex(Math.max(font, 0)),
        underline: underlines === null ? null : (["None", "Single", "Double"] as const)[underlines],
        size: points === 0 ? usualPoints : points,
        bold,
      }),
    },
    fill:
      fill !== null && hasFill
        ? { pattern: "Solid", color: hex(fill) }
        : hasFill
          ? old.fill
          : fill !== null || old.fill
            ? { pattern: "None" }
            : undefined,
    // To set a side to none would also take away the neighbour's line there.
    borders: Object.fromEntries(lines) as Excel.CellBorderCollection,
    ...given<Excel.CellPropertiesFormat>({
      wrapText: wraps,
      shrinkToFit: shrinks,
      horizontalAlignment: align === null ? null : ALIGNMENTS[align as keyof typeof ALIGNMENTS],
      verticalAlignment: align === null ? null : align === "general" ? "Bottom" : "Center",
    }),
  };
}

/** A leading apostrophe keeps text from being taken for a formula, a number or a date. */
export function write(sheet: Excel.Worksheet, { row, column, value }: CellChange) {
  if (value !== null)
    sheet.getCell(row, column).values = [
      [typeof value === "string" && value ? `'${value}` : value],
    ];
}

/** Gives a function that queues all the changes, so that one `sync` makes them. */
export async function prepare(sheet: Excel.Worksheet, changes: CellChange[]) {
  const { styles } = sheet.context.workbook;
  const usual = styles.getItem(DEFAULT_STYLE).font.load("size");
  styles.load("name");
  const cells = changes.map((change) => {
    const range = sheet.getCell(change.row, change.column).load("numberFormat");
    return {
      change,
      range,
      look: change.style === null ? undefined : range.getCellProperties(LOOK),
    };
  });
  await sheet.context.sync();
  return () => {
    const known = new Set(styles.items.map(({ name }) => name));
    for (const { change, range, look } of cells) {
      const style = change.style === "" ? DEFAULT_STYLE : change.style;
      const [oldFormat] = range.numberFormat as string[][];
      if (style !== null && !known.has(style) && style !== DEFAULT_STYLE) styles.add(style);
      // A style brings its own look, so the cell's is put back after it.
      if (style !== null) known.add((range.style = style));
      range.setCellProperties([
        [{ format: formatOf(change, look?.value[0]?.[0]?.format ?? {}, usual.size) }],
      ]);
      if (style !== null || change.number_format !== null)
        range.numberFormat = [
          change.number_format === null ? (oldFormat ?? []) : [change.number_format || "General"],
        ];
      write(sheet, change);
    }
  };
}

export function makeSquare(sheet: Excel.Worksheet, place: Corners) {
  const { format } = rangeAt(sheet, place);
  format.columnWidth = format.rowHeight = SQUARE;
}
