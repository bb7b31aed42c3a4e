// Every screen passes axe and fits its window. With SHOTS=FOLDER, a picture of each is saved there.

import assert from "node:assert/strict";
import { join } from "node:path";
import axe from "axe-core";
import type { Page } from "playwright-core";
import { textIn } from "../text/catalogues";
import { button, choose, download, pick, press, PROJECT, sample, settle } from "./browser";
import { cell, shows, visit } from "./support";

async function violations(page: Page): Promise<string[]> {
  await page.evaluate(axe.source);
  const results = await page.evaluate<axe.AxeResults>("axe.run({ resultTypes: ['violations'] })");
  return results.violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

const LOOKS = [
  { locale: "en-GB", colorScheme: "light", width: 1280 },
  { locale: "ja-JP", colorScheme: "dark", width: 360 },
  ...(process.env.SHOTS
    ? ([
        { locale: "ja-JP", colorScheme: "dark", width: 1280 },
        { locale: "en-GB", colorScheme: "light", width: 360 },
      ] as const)
    : []),
] as const;

for (const { locale, colorScheme, width } of LOOKS) {
  const look = `${locale}-${colorScheme}-${width}`;
  const t = textIn(locale === "ja-JP" ? "ja" : "en");
  visit(
    `every screen is accessible: ${look}`,
    { locale, colorScheme, viewport: { width, height: 800 } },
    async (page) => {
      const faults: string[] = [];
      const inspect = async (screen: string) => {
        await page.locator("[aria-busy=true]:visible").first().waitFor({ state: "detached" });
        await page.mouse.move(0, 0);
        if (process.env.SHOTS)
          await page.screenshot({
            path: join(process.env.SHOTS, `${look}-${screen}.png`),
            fullPage: true,
          });
        const found = await violations(page);
        if (await page.evaluate(() => document.documentElement.scrollWidth > innerWidth))
          found.push("too wide");
        faults.push(...found.map((fault) => `${screen}: ${fault}`));
      };
      const go = (view: string) => page.getByRole("link", { name: view }).click();

      await inspect("welcome");
      await press(page, new RegExp(t.files.samples.check.title));
      await settle(page);
      await inspect("checked");
      await press(page, t.files.place);
      await cell(page, "A1").waitFor();
      await inspect("place");
      await page.keyboard.press("Escape");
      await press(page, t.files.roles);
      await inspect("roles");
      await page.keyboard.press("Escape");
      await choose(page, t.files.addFiles, [
        sample("puzzles.xlsx"),
        join(PROJECT, "tests/data/made/truncated.xlsx"),
      ]);
      await shows(page, t.status.failed);
      await press(page, t.options.title);
      await inspect("many");

      await press(page, t.files.toBoard);
      await press(page, t.play.fillMarks);
      await shows(page, t.learn.techniques);
      await inspect("play");
      for (const stage of Object.values(t.learn.stages).slice(0, 3)) await press(page, stage);
      await inspect("hint");
      await press(page, t.learn.open);
      await page.locator(".step-list").waitFor();
      await inspect("open-steps");
      await press(page, t.play.newGrid);
      await inspect("new");
      await page.keyboard.press("Escape");
      await pick(page, t.play.modes.explain);
      await press(page, t.ui.next);
      await inspect("explain");
      await pick(page, t.play.modes.macro);
      await press(page, t.macro.step);
      await inspect("macro");

      await go(t.views.make);
      await page.getByText(t.make.more).click();
      await page.getByLabel(t.make.count, { exact: true }).fill("4");
      await press(page, t.make.make);
      await shows(page, t.make.number({ index: 4 }));
      await inspect("make");
      await go(t.views.class);
      await press(page, t.class.markThem);
      await page.locator(".grades").waitFor();
      await inspect("gradebook");
      await pick(page, t.class.stages.out);
      await page.getByLabel(t.class.names).fill("A\nB");
      await press(page, t.class.deal({ pupils: 2 }));
      await shows(page, t.class.dealt({ pupils: 2 }));
      await inspect("hand-out");
      const key = await download(page, t.class.key);
      await pick(page, t.class.stages.back);
      await choose(page, t.files.against, { name: key.name, mimeType: "", buffer: key.bytes });
      await press(page, t.paper.title);
      await page.keyboard.type("12 3");
      await inspect("paper");
      await press(page, t.paper.done);
      await go(t.views.edit);
      await page.locator("#view-edit .grid-card").first().waitFor();
      await inspect("inspect");
      await pick(page, t.edit.stages.collect);
      await press(page, t.edit.collect);
      await shows(page, t.edit.collected({ count: 6 }));
      await inspect("collect");
      await go(t.views.time);
      await press(page, t.time.run);
      await button(page, t.files.report).waitFor();
      await inspect("time");
      assert.deepEqual(faults, []);
    },
  );
}
