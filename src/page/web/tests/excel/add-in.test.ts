// The add-in for Excel, in Chromium on a fake workbook. `.ci/add-ins` runs it after the test of Calc.
// With SHOTS=FOLDER, a picture of the pane is saved there.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import axe from "axe-core";
import { buildSync } from "esbuild";
import type { Page } from "playwright-core";
import { hex } from "../../board/colour";
import { blankTab, launch, press, PROJECT } from "../browser";
import type { Cell } from "./office";

const BUILT = join(PROJECT, "target", "add-ins");
const PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLUTION =
  "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
const SIDES = ["top", "bottom", "left", "right"] as const;

const read = (...path: string[]) => readFileSync(join(...path), "utf8");
const entryPoints = [fileURLToPath(new URL("office.ts", import.meta.url))];
const SERVED: Record<string, string | undefined> = {
  "https://add-in.test/": read(BUILT, "excel", "index.html"),
  "https://appsforoffice.microsoft.com/lib/1/hosted/office.js": buildSync({
    entryPoints,
    bundle: true,
    write: false,
    banner: { js: '"use strict";' },
  }).outputFiles[0]?.text,
};

const browser = await launch();
after(() => browser.close());

/** The test also fails if the add-in throws, or asks for anything but its two files. */
function inExcel(name: string, body: (page: Page) => Promise<void>, locale = "en-GB") {
  test(name, async () => {
    const page = await blankTab(browser, { locale, viewport: { width: 340, height: 620 } });
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    await page.route(/^http/, (route) => {
      const url = route.request().url();
      if (!SERVED[url]) faults.push(url);
      const contentType = url.endsWith(".js") ? "text/javascript" : "text/html";
      return route.fulfill({ body: SERVED[url] ?? "", contentType });
    });
    await page.goto("https://add-in.test/");
    await body(page).finally(() => page.context().close());
    assert.deepEqual(faults, []);
  });
}

async function answer(page: Page) {
  await page.locator("progress").waitFor({ state: "detached" });
  return page.getByRole("status").last().innerText();
}

async function onRibbon(page: Page, name: string) {
  await page.evaluate(async (name) => {
    await new Promise<void>((completed) => fake.actions[name]?.({ completed }));
    await new Promise((resolve) => setTimeout(resolve, 20));
  }, name);
  return answer(page);
}

const put = (page: Page, digits: string) =>
  page.evaluate((digits) => {
    for (const [at, digit] of Array.from(digits).entries())
      if (digit !== ".") fake.set(1 + Math.floor(at / 9), 1 + (at % 9), { value: +digit || digit });
  }, digits);

const cellsOf = (page: Page, [top, left, rows, columns]: readonly number[] = [1, 1, 9, 9]) =>
  page.evaluate(
    ([top = 0, left = 0, rows = 0, columns = 0]) =>
      Array.from({ length: rows * columns }, (_, at) =>
        fake.at(top + Math.floor(at / columns), left + (at % columns)),
      ),
    [top, left, rows, columns],
  );

const digits = async (page: Page) => (await cellsOf(page)).map((it) => it.value || ".").join("");

/** A cell as `tests/calc` describes it. */
interface InCalc {
  text: string;
  borders: number[];
  CellStyle: string;
  CharColor: number;
  CellBackColor: number;
  CharUnderline: 0 | 1 | 2;
  CharHeight: number;
  CharWeight: number;
  CharFontName: string;
  IsTextWrapped: boolean;
  ShrinkToFit: boolean;
}

function fromCalc(it: InCalc): Omit<Cell, "numberFormat"> {
  const line = (weight = 0) => ({
    style: weight ? "Continuous" : "None",
    weight: weight > 1 ? "Medium" : "Thin",
    color: "#000000",
  });
  const format: Cell["format"] = {
    font: {
      bold: it.CharWeight > 100,
      color: hex(Math.max(it.CharColor, 0)),
      name: it.CharFontName,
      size: it.CharHeight,
      underline: (["None", "Single", "Double"] as const)[it.CharUnderline],
    },
    fill:
      it.CellBackColor < 0
        ? { pattern: "None" }
        : { pattern: "Solid", color: hex(it.CellBackColor) },
    borders: Object.fromEntries(SIDES.map((side, at) => [side, line(it.borders[at])])),
    wrapText: it.IsTextWrapped,
    shrinkToFit: it.ShrinkToFit,
  };
  // Excel cannot tell black from the automatic colour.
  const style = it.CellStyle.replace("Default", "Normal").replace("font FF000000", "font none");
  return { value: +it.text || it.text, style, format };
}

function shown({ value, style, format }: Omit<Cell, "numberFormat">) {
  const { font, fill, borders, wrapText, shrinkToFit } = format;
  const text = style.startsWith("Sudoku seconds") ? "time" : String(value);
  const colour = fill.pattern === "None" ? null : fill.color;
  return { text, style, font, colour, borders, wrapText, shrinkToFit };
}

for (const api of [9, 20])
  inExcel(`its edits are those of Calc, with ExcelApi 1.${api}`, async (page) => {
    type Steps = [InCalc[], [string, InCalc[]][]];
    const [start, steps] = JSON.parse(read(BUILT, "calc-steps.json")) as Steps;
    await page.evaluate(
      ([api, cells]) => {
        fake.api = api;
        cells.forEach((cell, at) => fake.set(Math.floor(at / 11), at % 11, cell));
      },
      [api, start.map(fromCalc)] as const,
    );
    for (const [name, cells] of steps) {
      const said = await onRibbon(page, name);
      const ours = (await cellsOf(page, [0, 0, 12, 11])).map(shown);
      for (const [at, its] of cells.map(fromCalc).map(shown).entries())
        assert.deepEqual([name, at, said, ours[at]], [name, at, said, its]);
    }
    if (api === 20) assert.equal(await page.evaluate(() => fake.history.length), steps.length);
  });

inExcel("a hint comes in stages, and selects its cell", async (page) => {
  await put(page, PUZZLE);
  assert.match(await onRibbon(page, "hint"), /^Look at /);
  await press(page, "Which technique?");
  await page.getByText("Hidden single").waitFor();
  if (process.env.SHOTS) await page.screenshot({ path: join(process.env.SHOTS, "pane.png") });
  await press(page, "Show me");
  const words = await page.getByText("can only go in").innerText();
  const [row, column, ...size] = await page.evaluate(() => fake.selection);
  assert.ok(words.includes(`can only go in ${"ABCDEFGHIJ".charAt(column)}${row + 1}.`), words);
  assert.deepEqual([size, await digits(page)], [[1, 1], PUZZLE]);
});

inExcel("a protected sheet is left alone", async (page) => {
  await put(page, PUZZLE);
  await page.evaluate(() => (fake.isProtected = true));
  assert.match(await onRibbon(page, "solve"), /protected/);
  assert.equal(await digits(page), PUZZLE);
});

inExcel("no figure goes where a formula would add it up", async (page) => {
  await put(page, PUZZLE);
  await page.evaluate(() => fake.set(0, 12, { value: 22, formula: "=SUM(I:I)" }));
  await onRibbon(page, "solve");
  assert.equal(await digits(page), SOLUTION);
  assert.equal(await page.evaluate(() => fake.at(10, 8).value), "");
});

inExcel("a conditional format tells answers from clues", async (page) => {
  await put(page, PUZZLE);
  await page.evaluate(() => {
    for (let at = 0; at < 81; at++) {
      const [row, column] = [1 + Math.floor(at / 9), 1 + (at % 9)];
      fake.set(row, column + 11, fake.at(row, column));
    }
    fake.set(1, 3, { value: 1 });
    fake.conditions = [{ place: [1, 1, 9, 9], formula: '=M2=""' }];
  });
  assert.match(await onRibbon(page, "check"), /The 1 in D2 is wrong/);
});

inExcel("a new puzzle can be rated, solved and reset", async (page) => {
  await page.evaluate(() => (fake.selection = [1, 1, 1, 1]));
  assert.match(await onRibbon(page, "medium"), /B2:J10/);
  const clues = await digits(page);
  assert.match(await onRibbon(page, "rate"), /Medium/);
  await onRibbon(page, "solve");
  assert.match(await digits(page), /^\d{81}$/);
  await onRibbon(page, "reset");
  assert.equal(await digits(page), clues);
});

inExcel("the macro is watched to its end, or stopped", async (page) => {
  await put(page, PUZZLE);
  await onRibbon(page, "slowly");
  await page.waitForTimeout(1000);
  await press(page, "Stop");
  await page.waitForTimeout(300);
  const stopped = await digits(page);
  assert.ok(stopped !== PUZZLE && stopped.includes("."), stopped);
  await page.waitForTimeout(600);
  assert.equal(await digits(page), stopped);
  await onRibbon(page, "fast");
  await page.getByText("The macro has finished").waitFor();
  assert.equal(await digits(page), SOLUTION);
  assert.equal(await page.evaluate(() => fake.history.length), 2);
});

inExcel("the functions take ranges and strings, and refuse the rest", async (page) => {
  const call = (id: string, ...given: unknown[]) =>
    page.evaluate(
      // Excel adds an argument of its own.
      ([id, given]) =>
        fake.functions[id]?.(...given, {}).catch((error: unknown) => ({ ...(error as object) })),
      [id, given] as const,
    );
  const rows = (text: string) =>
    text.match(/.{9}/g)?.map((row) => Array.from(row, (it) => +it || null));
  assert.deepEqual(await call("SOLVE", rows(PUZZLE), null), rows(SOLUTION));
  assert.deepEqual(await call("SOLVE", [[PUZZLE]], null), [[SOLUTION]]);
  assert.deepEqual(await call("CHECK", rows(PUZZLE), [[SOLUTION]], null), [["correct"]]);
  assert.deepEqual(await call("COUNT", [[".".repeat(16)]], [["diagonal"]]), [[48]]);
  assert.deepEqual(await call("RATE", rows(PUZZLE), null), [[1.2]]);
  assert.match(JSON.stringify(await call("HINT", rows(PUZZLE), null, null)), /can only go in/);
  assert.match(JSON.stringify(await call("CANDIDATES", [[PUZZLE]], null)), /5 3 124 26 7/);
  const made = await call("GENERATE", [["easy"]], [[7]], null);
  assert.deepEqual(await call("COUNT", made, null), [[1]]);
  assert.deepEqual(await call("SOLVE", [[".".repeat(81)]], null), {
    code: "#VALUE!",
    message: "the puzzle has more than one solution",
  });
});

inExcel("the manifest names only what there is, and what workbooks have stored", async (page) => {
  const manifest = read(BUILT, "excel", "manifest.xml");
  const all = (pattern: RegExp) => Array.from(manifest.matchAll(pattern), (it) => it[1]);
  const parsed = await page.evaluate((xml) => {
    const document = new DOMParser().parseFromString(xml, "text/xml");
    const [actions, ids] = [Object.keys(fake.actions), Object.keys(fake.functions)];
    return { error: document.querySelector("parsererror")?.textContent, actions, ids };
  }, manifest);
  assert.equal(parsed.error, undefined);
  assert.deepEqual(all(/<FunctionName>(\w+)/g), parsed.actions);
  for (const id of all(/ resid="(\w+)"/g)) assert.ok(all(/ id="(\w+)"/g).includes(id), id);
  for (const file of all(/Value="https:[^"]*\/([^"/]+)"/g)) read(BUILT, "excel", file ?? "");
  interface Metadata {
    functions: { id: string; parameters: { name: string }[] }[];
  }
  const { functions } = JSON.parse(read(BUILT, "excel", "functions-ja.json")) as Metadata;
  assert.deepEqual(
    parsed.ids,
    functions.map(({ id }) => id),
  );
  const [id, namespace] = [all(/<Id>(.*)</g), all(/id="namespace" DefaultValue="(\w+)/g)];
  const offered = functions.map(
    (it) =>
      `${id.join()} ${namespace.join()}.${it.id}(${it.parameters.map((it) => it.name).join()})`,
  );
  for (const stored of read(PROJECT, "tests/data/format-3-functions.txt").trim().split("\n"))
    assert.ok(offered.includes(stored), stored);
});

inExcel(
  "the pane speaks Excel's language, and is accessible",
  async (page) => {
    await put(page, PUZZLE);
    await press(page, "解く");
    await page.getByText("B2:J10").waitFor();
    assert.doesNotMatch(await answer(page), /[a-z]{4}/);
    if (process.env.SHOTS) await page.screenshot({ path: join(process.env.SHOTS, "pane.ja.png") });
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate<axe.AxeResults>("axe.run()");
    assert.deepEqual(violations, []);
  },
  "ja-JP",
);
