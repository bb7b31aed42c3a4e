// The real clipboard of an X server, between Chromium and LibreOffice.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { blankTab, fault, launch, load, pick, press, sample, settle } from "./browser";

interface Cell {
  text: string;

  fill: number;
  bold: boolean;
}

for (const [path, range] of [
  [sample("answers.xlsx"), "B2:J10"],
  [fault("page/p4.xlsx"), "A1:I9"],
] as const) {
  test(`a grid goes from LibreOffice to the page and back: ${path.replace(/.*\//, "")}`, async (context) => {
    const screen = spawn("Xvfb", ["-displayfd", "1", "-nolisten", "tcp"]);
    const DISPLAY = `:${String(await once(screen.stdout, "data")).trim()}`;
    // With GTK, LibreOffice can hang when a script has it open a window.
    const env = { ...process.env, DISPLAY, SAL_USE_VCLPLUGIN: "gen" };
    const script = fileURLToPath(new URL("calc.py", import.meta.url));
    const calc = spawn("/usr/bin/python3", [script, path], {
      env,
      stdio: ["pipe", "pipe", "inherit"],
    });
    const lines = createInterface(calc.stdout)[Symbol.asyncIterator]();
    const order = async (line: string) => {
      calc.stdin.write(`${line}\n`);
      return JSON.parse(String((await lines.next()).value)) as Cell[];
    };
    const browser = await launch({ headless: false, env });
    context.after(async () => {
      calc.stdin.end();
      await Promise.all([browser.close(), Promise.race([once(calc, "exit"), setTimeout(5000)])]);
      screen.kill();
    });
    const page = await blankTab(browser);
    await load(page);

    const before = await order(`Copy ${range}`);
    await page.keyboard.press("Control+v");
    await settle(page);
    await page.getByText("the coloured digits are the entries").waitFor();
    await pick(page, "Check");
    await settle(page);
    const count = (look: string) => page.locator(`.picture ${look}`).count();
    const [clues, marks] = await Promise.all([".digit.clue", ".fault"].map(count));
    await press(page, "Copy");
    await page.getByText("Copied.").waitFor();
    const pasted = await order(`Paste ${range}`);

    assert.deepEqual(
      pasted.map(({ text }) => text),
      before.map(({ text }) => text),
    );
    assert.ok(marks && clues);
    assert.equal(pasted.filter(({ bold }) => bold).length, clues);
    assert.equal(pasted.filter(({ fill }) => fill !== -1).length, marks);
  });
}
