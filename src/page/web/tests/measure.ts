// `measure LIST FOLDER HARDEST` prints the page's times as JSON, for bench/suite/page.py.

import { statSync } from "node:fs";
import type { Page } from "playwright-core";
import { blankTab, choose, download, launch, load, PAGE, pick, press, settle } from "./browser";

const RUNS = 3;

const [list = "", folder = "", hardest = ""] = process.argv.slice(2);
const browser = await launch();

async function inNewTab<T>(work: (page: Page) => Promise<T>, cores?: number): Promise<T> {
  const page = await blankTab(browser);
  page.setDefaultTimeout(600_000);
  if (cores)
    await page.addInitScript(
      `Object.defineProperty(navigator, "hardwareConcurrency", { value: ${cores} })`,
    );
  await load(page);
  return work(page).finally(() => page.context().close());
}

/** By the page's own clock, from the start of its loading to the core's first answer. */
const ready = (page: Page) =>
  page.evaluate(() => (performance.getEntriesByName("ready")[0]?.startTime ?? NaN) / 1000);

/** From the choice of the files to the moment that they can be downloaded. */
async function opening(page: Page, opener: string, files: string) {
  await choose(page, opener, files);
  await page.locator(".button.primary[aria-disabled=false]").waitFor({ state: "attached" });
  await settle(page);
  return page.evaluate(() => performance.measure("", "chosen", "finished").duration / 1000);
}

/** The longest that a click takes to show its effect. */
async function slowestClick(page: Page, selectors: string[]) {
  const times = [];
  for (const selector of selectors) {
    const time = page.evaluate(async (selector) => {
      const [start, main] = [performance.now(), document.querySelector("main")];
      const before = main?.textContent;
      document.querySelector<HTMLElement>(selector)?.click();
      do await new Promise(requestAnimationFrame);
      while (main?.textContent === before || document.querySelector("[aria-busy=true]"));
      return (performance.now() - start) / 1000;
    }, selector);
    times.push(await time);
  }
  return Math.max(...times);
}

const median = (sample: number[]) => sample.toSorted((a, b) => a - b)[sample.length >> 1];

const NEXT = ".pager [aria-label=Next]";
const LANGUAGE = ".masthead button";
const runs = [];
for (let run = 0; run < RUNS; run++) {
  runs.push(
    await inNewTab(async (page) => ({
      ready: await ready(page),
      list: await opening(page, "Choose files", list),
      solved: (await download(page, /^Download/)).bytes.toString().match(/\tsolved/g)?.length,
      click: await slowestClick(page, [NEXT, NEXT, LANGUAGE]),
    })),
  );
}
const many = await inNewTab(async (page) => ({
  workbooks: await opening(page, "Choose a folder", folder),
  workbooks_click: await slowestClick(page, [NEXT, ".file-list li:last-child button", LANGUAGE]),
}));

/** The seconds from an action to the end of the work that it starts. */
async function timed(page: Page, start: () => Promise<unknown>, end: string) {
  const began = performance.now();
  await start();
  await page.waitForFunction((end) => document.querySelector(end), end);
  return (performance.now() - began) / 1000;
}

const RATED = "[aria-busy=false] > .card .primary[aria-disabled=false]";

async function rating(page: Page, file: string, isDeep: boolean) {
  await opening(page, "Choose files", file);
  if (!isDeep) return timed(page, () => pick(page, "Rate"), RATED);
  await pick(page, "Hint");
  await press(page, "Options");
  await page.getByLabel("nested chains").check();
  return timed(page, () => pick(page, "Rate"), RATED);
}

async function making(page: Page) {
  await page.getByRole("link", { name: "Make" }).click();
  await page.getByLabel("Level", { exact: true }).selectOption("expert");
  await page.getByLabel("How many").fill("1000");
  await page.getByText("More choices").click();
  await page.getByLabel("Seed").fill("1");
  return timed(page, () => press(page, "Make"), "#view-make:has(.thumbnails):not(:has(.progress))");
}

const LONG_WORK: Record<string, (page: Page) => Promise<number>> = {
  "solving that list": (page) => opening(page, "Choose files", list),
  "rating that list": (page) => rating(page, list, false),
  "checking those workbooks": (page) => opening(page, "Choose a folder", folder),
  "making 1,000 expert puzzles": making,
  "deep ratings": (page) => rating(page, hardest, true),
};
const cores: Record<string, number[]> = {};
for (const [name, work] of Object.entries(LONG_WORK))
  cores[name] = [await inNewTab(work, 1), await inNewTab(work, 2)];
await browser.close();

console.log(
  JSON.stringify({
    bytes: statSync(PAGE).size,
    ready: median(runs.map((run) => run.ready)),
    list: median(runs.map((run) => run.list)),
    list_click: median(runs.map((run) => run.click)),
    solved: runs[0]?.solved,
    ...many,
    cores,
  }),
);
