// `measure LIST FOLDER` prints the page's times as JSON, for bench/suite/page.py.

import { statSync } from "node:fs";
import type { Page } from "playwright-core";
import { blankTab, choose, download, launch, load, PAGE, settle } from "./browser";

const RUNS = 3;

const [list = "", folder = ""] = process.argv.slice(2);
const browser = await launch();

async function inNewTab<T>(work: (page: Page) => Promise<T>): Promise<T> {
  const page = await blankTab(browser);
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
await browser.close();

console.log(
  JSON.stringify({
    bytes: statSync(PAGE).size,
    ready: median(runs.map((run) => run.ready)),
    list: median(runs.map((run) => run.list)),
    list_click: median(runs.map((run) => run.click)),
    solved: runs[0]?.solved,
    ...many,
  }),
);
