// What bears on a sheet's cells from outside them: formulas, and conditional formats.

import type { BookFormulas, CellCondition } from "../core/types";
import { around, cornersOf, PLACE } from "./places";

/** The sheet's name must have been loaded. */
export async function formulasOf(sheet: Excel.Worksheet): Promise<BookFormulas> {
  const { context } = sheet;
  const sheets = context.workbook.worksheets.load("name");
  const names = [context.workbook.names, sheet.names].map((it) => it.load(["name", "formula"]));
  const tables = sheet.tables.load("name");
  await context.sync();
  const ranges = tables.items.map((table) => table.getRange().load("address"));
  const found = sheets.items.map(({ name }) => ({
    isHere: name === sheet.name,
    cells: sheets.getItem(name).getUsedRange().getSpecialCellsOrNullObject("Formulas"),
  }));
  await context.sync();
  const areas = found
    .filter(({ cells }) => !cells.isNullObject)
    .map(({ isHere, cells }) => ({ isHere, areas: cells.areas.load("formulas") }));
  await context.sync();
  const texts = (isHere: boolean) =>
    areas
      .flatMap((it) => (it.isHere === isHere ? it.areas.items : []))
      .flatMap((area) => area.formulas.flat().map(String));
  return {
    here: [...texts(true), ...ranges.map(({ address }) => address)],
    elsewhere: texts(false),
    names: names.flatMap(({ items }) =>
      items.map((it) => [it.name, String(it.formula)] as [string, string]),
    ),
  };
}

export async function conditionsOf(range: Excel.Range): Promise<CellCondition[]> {
  const formats = range.conditionalFormats.load("type");
  await range.context.sync();
  const rules = formats.items.filter(({ type }) => type === "Custom" || type === "CellValue");
  const loaded = rules.map((it) => {
    const { format } = it.type === "Custom" ? it.custom : it.cellValue;
    return {
      areas: it.getRanges().areas.load(PLACE),
      font: format.font.load(["color", "bold", "italic"]),
      fill: format.fill.load("color"),
      rule: it.type === "Custom" ? it.custom.rule.load("formula") : undefined,
    };
  });
  await range.context.sync();
  return loaded.map(({ areas, font, fill, rule }) => {
    const [top, left] = around(areas.items);
    const look = [font.color, font.bold, font.italic, fill.color].join();
    return {
      ranges: areas.items.map(cornersOf),
      base: [top, left],
      rules: [[look, rule?.formula ?? ""]],
    };
  });
}
