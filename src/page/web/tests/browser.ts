// Opens the built page in Chromium from a file: address, and runs the command beside it.

import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import {
  chromium,
  type Browser,
  type BrowserContextOptions,
  type LaunchOptions,
  type Page,
} from "playwright-core";

export const PROJECT = fileURLToPath(new URL("../../../..", import.meta.url));
export const PAGE = join(PROJECT, "target", "page", "sudoku-sheets.html");
export const fault = (name: string) => join(PROJECT, "tests", "data", "faults", name);
export const sample = (name: string) => join(PROJECT, "samples", name);

export function installed(...names: string[]) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export function launch(options: LaunchOptions = {}): Promise<Browser> {
  const executablePath = process.env.CHROMIUM ?? installed("chromium", "google-chrome");
  return chromium.launch({ executablePath, args: ["--disable-gpu"], ...options });
}

export async function blankTab(browser: Browser, options: BrowserContextOptions = {}) {
  const context = await browser.newContext({
    locale: "en-GB",
    viewport: { width: 1280, height: 800 },
    ...options,
  });
  context.setDefaultTimeout(Number(process.env.PATIENCE ?? 60_000));
  return context.newPage();
}

export async function load(page: Page, view = "") {
  await page.goto(`${pathToFileURL(PAGE).href}#${view}`);
  await page.waitForSelector("[data-ready=true]");
}

export const button = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name, exact: true });
export const press = (page: Page, name: string | RegExp) => button(page, name).first().click();
export const pick = (page: Page, name: string) =>
  page.getByRole("radio", { name, exact: true }).check();

/** Waits until the files and their grids are shown. */
export async function settle(page: Page) {
  await page.locator(".file-detail").waitFor();
  await page.locator("[aria-busy=true]:visible").first().waitFor({ state: "detached" });
}

type Files = Parameters<Page["setInputFiles"]>[1];

export async function choose(page: Page, opener: string | RegExp, files: Files) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, opener)]);
  await chooser.setFiles(files);
}

export async function open(page: Page, files: Files) {
  await choose(page, "Choose files", files);
  await settle(page);
}

export async function download(page: Page, name: string | RegExp) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

/** What the command prints, in English. */
export function command(folder: string, ...words: string[]): string {
  const program = process.env.SUDOKU_SHEETS ?? join(PROJECT, "target", "debug", "sudoku-sheets");
  const env = { ...process.env, LANGUAGE: "en", LC_ALL: "C" };
  const { stdout, error } = spawnSync(program, words, {
    cwd: folder,
    env,
    encoding: "utf8",
    maxBuffer: 2 ** 30,
  });
  if (error) throw error;
  return stdout;
}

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
