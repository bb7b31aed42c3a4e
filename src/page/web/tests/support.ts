// What the test files share. Every test also fails if the page throws or asks for anything.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { unzipSync } from "fflate";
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
    await body(page).finally(() => page.context().close());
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

/** A file's text or, for an archive, that of each part, without the time at which it was made. */
export function contents(bytes: Uint8Array): Record<string, string> {
  const isArchive = bytes[0] === 0x50 && bytes[1] === 0x4b;
  const parts = Object.entries(isArchive ? unzipSync(bytes) : { file: bytes });
  const text = (part: Uint8Array) =>
    Buffer.from(part)
      .toString("latin1")
      .replace(/\d{4}-\d\d-\d\dT[\d:]+Z/g, "DATE");
  return Object.fromEntries(parts.map(([name, part]) => [name, text(part)]));
}

/** The puzzle in samples/macro.xlsx. */
export const PUZZLE =
  "591...4......3...93.61.........5..28..5...3..67..1.........46.78...2......7...295";
