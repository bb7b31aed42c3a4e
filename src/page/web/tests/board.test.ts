import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { button, command, pick, press, PROJECT } from "./browser";
import { cell, PUZZLE, shows, visit, withPuzzle } from "./support";

const onBoard = { view: "board" };

const record = (...words: string[]) =>
  JSON.parse(command(PROJECT, ...words, "--format", "jsonl")) as {
    tries: number;
    solution: string;
    rating: number;
    steps: unknown[];
  };

visit(
  "a grid is typed by keyboard, and a reload loses neither it nor its undos",
  onBoard,
  async (page) => {
    await cell(page, "A1, blank").focus();
    await page.keyboard.type(PUZZLE);
    await shows(page, `Rated ${record("rate", PUZZLE).rating.toFixed(1)}`);
    await pick(page, "Answers");
    await cell(page, "C1, Clue 1").click();
    await page.keyboard.press("ArrowRight");
    await page.keyboard.type("5");
    await cell(page, "D1, Answer 5, Repeats a digit").waitFor();
    await page.reload();
    await cell(page, "A1, Clue 5, Is repeated").waitFor();
    await page.keyboard.press("Control+z");
    await cell(page, "D1, blank").waitFor();
    await page.keyboard.press("Control+y");
    await cell(page, /^D1, Answer 5/).waitFor();
  },
);

visit("pencil marks follow the digits", { ...onBoard, hasTouch: true }, async (page) => {
  await withPuzzle(page);
  await press(page, "Pencil in all");
  await cell(page, "E1, pencil marks 6 7 8").waitFor();
  await cell(page, /^D1/).tap();
  await button(page, "7").tap();
  await cell(page, "E1, pencil marks 6 8").waitFor();
  await button(page, "Erase").tap();
  await cell(page, "E1, pencil marks 6 7 8").click();
  await page.keyboard.press("Shift+Digit6");
  await cell(page, "E1, pencil marks 7 8").waitFor();
});

visit("a hint gives no more away than its stage, and makes its move", onBoard, async (page) => {
  await withPuzzle(page);
  await press(page, "Hint");
  await shows(page, /^Look at/);
  assert.equal(await page.locator(".hint h2, .hint .argument, .halo").count(), 0);
  await press(page, "Which technique?");
  await page.locator(".hint h2").waitFor();
  assert.equal(await page.locator(".hint .argument, .halo").count(), 0);
  await press(page, "Show me");
  await page.locator(".picture .halo.placed").waitFor();
  await press(page, "Make this move");
  await cell(page, /Answer/).waitFor();
  await pick(page, "Clues");
  await cell(page, /^A1/).focus();
  await page.keyboard.type(record("solve", PUZZLE).solution.slice(0, -1));
  await page.keyboard.press("Delete");
  for (const stage of ["Hint", "Which technique?", "Show me", "Make this move"])
    await button(page, stage).press("Enter");
  await shows(page, "Finished");
});

visit("a wrong answer stops a hint, and is named", onBoard, async (page) => {
  await withPuzzle(page);
  await cell(page, "D1, blank").click();
  await page.keyboard.type("2");
  await press(page, "Hint");
  await shows(page, "The 2 in D1 is wrong");
  await cell(page, "D1, Answer 2, Wrong").waitFor();
});

visit("an explanation goes forwards and back, and draws links", onBoard, async (page) => {
  await withPuzzle(page, command(PROJECT, "generate", "--seed", "1", "--rating", "7.1..7.3"));
  await pick(page, "Explain");
  await shows(page, /^Step 1 of/);
  const first = await page.locator(".argument").textContent();
  await press(page, "Next");
  await shows(page, /^Step 2 of/);
  assert.notEqual(await page.locator(".argument").textContent(), first);
  await press(page, "Previous");
  assert.equal(await page.locator(".argument").textContent(), first);
  await page
    .locator(".step-list button", { hasText: /chain|loop|AIC/i })
    .first()
    .click();
  await page.locator(".picture .link.strong").first().waitFor();
  await page.locator(".picture .halo.removed, .picture .halo.placed").first().waitFor();
});

visit(
  "the macro can be stepped and run, and ends on the engine's try count",
  onBoard,
  async (page) => {
    await withPuzzle(page);
    await pick(page, "Watch the macro");
    await press(page, "One move on");
    await shows(page, /^Wrote \d in [A-I]\d/);
    assert.equal(await cell(page, /Solver/).count(), 1);
    await press(page, "One move back");
    await shows(page, "Ready.");
    await page.getByRole("slider").fill("8");
    await press(page, "Run");
    await shows(page, `Solved in ${record("solve", PUZZLE, "--engine", "vba").tries} tries.`);
  },
);

visit(
  "a board that format 2 saved opens with its answers, marks and undos",
  onBoard,
  async (page) => {
    const saved = readFileSync(join(PROJECT, "tests", "data", "format-2-board.json"), "utf8");
    await cell(page, "A1, blank").waitFor();
    await page.evaluate((saved) => localStorage.setItem("sudoku-sheets.board", saved), saved);
    await page.reload();
    await cell(page, /pencil marks/)
      .first()
      .waitFor();
    await press(page, "Check");
    await shows(page, "Incomplete");
    assert.equal(await cell(page, /Answer/).count(), 1);
    await press(page, "Undo");
    await cell(page, /Answer/).waitFor({ state: "detached" });
  },
);
