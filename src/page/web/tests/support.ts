// What the test files share. Every test also fails if the page throws or asks for anything.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { after, test } from "node:test";
import type { BrowserContextOptions, Page } from "playwright-core";
import { blankTab, launch, load } from "./browser";

const browser = await launch();
const scratch = mkdtempSync(join(tmpdir(), "sudoku-page-"));

after(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true });
});

export const newFolder = () => mkdtempSync(join(scratch, "test-"));

interface Setting extends BrowserContextOptions {
  view?: string;
  skip?: string | false;
  /** For a test that makes the core crash. */
  mayThrow?: boolean;
}

export function visit(name: string, setting: Setting, body: (page: Page) => Promise<void>) {
  const { view, skip, mayThrow, ...options } = setting;
  test(name, { skip }, async () => {
    const page = await blankTab(browser, options);
    const faults: string[] = [];
    page.on("pageerror", (error) => mayThrow ?? faults.push(error.message));
    await load(page, view);
    page.on("request", (request) => {
      if (!/^(blob|data):|sudoku-sheets\.html/.test(request.url())) faults.push(request.url());
    });
    const showScreen = async (thrown: unknown) => {
      throw new Error(
        `${String(thrown)}\nThe page says: ${(await page.innerText("main")).replace(/\s+/g, " ").slice(0, 1500)}`,
        { cause: thrown },
      );
    };
    await body(page)
      .catch(showScreen)
      .finally(() => page.context().close());
    assert.deepEqual(faults, []);
  });
}

export const shows = (page: Page, words: string | RegExp) =>
  page.getByText(words).filter({ visible: true }).first().waitFor();

export const cell = (page: Page, label: string | RegExp) =>
  page.getByRole("gridcell", { name: label, exact: true });

export const paste = (page: Page, flavours: Record<string, string>) =>
  page.evaluate((flavours) => {
    const clipboardData = new DataTransfer();
    for (const [type, content] of Object.entries(flavours)) clipboardData.setData(type, content);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, flavours);

export async function drop(page: Page, path: string) {
  const file = { name: basename(path), bytes: [...readFileSync(path)] };
  const dataTransfer = await page.evaluateHandle(({ name, bytes }) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(bytes)], name));
    return transfer;
  }, file);
  await page.dispatchEvent("main", "drop", { dataTransfer });
}

export const go = (page: Page, view: string) =>
  page.getByRole("link", { name: view, exact: true }).click();

export const lacks = (page: Page, words: string | RegExp) =>
  page.getByText(words).filter({ visible: true }).first().waitFor({ state: "detached" });

/** Pastes a puzzle on the board. */
export async function withPuzzle(page: Page, puzzle = PUZZLE) {
  await cell(page, /^A1,/).waitFor();
  const rows = puzzle.match(/.{9}/g)?.map((row) => Array.from(row).join("\t").replaceAll(".", ""));
  await paste(page, { "text/plain": rows?.join("\n") ?? "" });
  const [at, clue] = [puzzle.search(/[1-9]/), /[1-9]/.exec(puzzle)?.[0] ?? ""];
  await cell(page, `${"ABCDEFGHI"[at % 9] ?? ""}${Math.floor(at / 9) + 1}, Clue ${clue}`).waitFor();
}

/** The puzzle in samples/macro.xlsx. */
export const PUZZLE =
  "591...4......3...93.61.........5..28..5...3..67..1.........46.78...2......7...295";
