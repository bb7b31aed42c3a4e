// The board in the hands of a player: nothing is lost, and it has the tools that players expect.

import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { button, command, load, pick, press, PROJECT } from "./browser";
import { cell, paste, PUZZLE, shows, visit, withPuzzle } from "./support";

const onBoard = { view: "board" };

/** Its first step removes candidates. */
const PAIR = command(
  PROJECT,
  "generate",
  "--seed",
  "1",
  "--technique",
  "pointing",
  "--practice",
).trim();

async function makeMove(page: Page) {
  for (const stage of ["Hint", "Which technique?", "Show me"]) await press(page, stage);
  const words = await page.locator(".argument").innerText();
  await press(page, "Make this move");
  return words;
}

const key = (page: Page, init: { key: string; code?: string; shiftKey?: boolean }) =>
  page.evaluate(
    (init) =>
      document.activeElement?.dispatchEvent(
        new KeyboardEvent("keydown", { ...init, bubbles: true }),
      ),
    init,
  );

visit(
  "two tabs keep their own boards, and a closed one's work can be had again",
  onBoard,
  async (page) => {
    await withPuzzle(page);
    await cell(page, "D1, blank").click();
    await page.keyboard.type("7");
    const other = await page.context().newPage();
    await load(other, "board");
    await withPuzzle(other, PAIR);
    await page.reload();
    await cell(page, "D1, Answer 7").waitFor();
    await press(page, "Undo");
    await cell(page, "D1, blank").waitFor();
    await press(other, "New grid");
    await press(other, "Earlier board 2");
    await cell(other, "D1, Answer 7").waitFor();
  },
);

visit("a number of two keys erases no earlier move", onBoard, async (page) => {
  await press(page, "New grid");
  await page.getByLabel("Size").selectOption("16×16");
  await press(page, "Start empty");
  await cell(page, "P16, blank").waitFor();
  await cell(page, "A1, blank").click();
  await page.keyboard.type("1");
  await pick(page, "Pencil");
  await cell(page, "B1, blank").click();
  await page.keyboard.type("13");
  await cell(page, "B1, pencil marks 13").waitFor();
  await cell(page, "A1, Clue 1").waitFor();
  await pick(page, "Clues");
  await cell(page, "A2, blank").click();
  await page.keyboard.type("512 719");
  for (const label of [
    "A2, Clue 5",
    "B2, Clue 12",
    "C2, blank",
    "D2, Clue 7",
    "E2, Clue 1",
    "F2, Clue 9",
  ])
    await cell(page, label).waitFor();
});

visit("a paste of the wrong length is refused, and the board stays", onBoard, async (page) => {
  await withPuzzle(page);
  for (const puzzle of [PAIR.slice(1), `${PAIR}.`]) {
    await paste(page, { "text/plain": puzzle });
    await page.locator(".toast p", { hasText: String(puzzle.length) }).waitFor();
    await cell(page, "A1, Clue 5").waitFor();
  }
});

visit(
  "hints name a slip in the marks, and keep the player's removals and pen",
  onBoard,
  async (page) => {
    await withPuzzle(page, PAIR);
    const first = await makeMove(page);
    await pick(page, "Pencil");
    const marked = cell(page, /pencil marks/).first();
    const at = ((await marked.getAttribute("aria-label")) ?? "").slice(0, 2);
    await marked.click();
    await page.keyboard.press("Delete");
    await cell(page, `${at}, blank`).waitFor();
    assert.notEqual(await makeMove(page), first);
    await press(page, "Undo");
    await page.reload();
    assert.ok(await page.getByRole("radio", { name: "Pencil" }).isChecked());

    await withPuzzle(page);
    await press(page, "Pencil in all");
    await cell(page, /^D1, pencil/).click();
    await page.keyboard.press("Shift+Digit7");
    await press(page, "Hint");
    await shows(page, "The pencil marks in D1 lack the right digit");
  },
);

visit(
  "AZERTY and an input method type answers, and clues move on with every kind of key",
  onBoard,
  async (page) => {
    await cell(page, "A1, blank").click();
    for (const digit of ["1", "2", "3"]) await press(page, digit);
    await cell(page, "C1, Clue 3").waitFor();
    await page.keyboard.press("Control+z");
    await cell(page, "C1, blank").waitFor();
    await page.keyboard.type("4");
    await cell(page, "C1, Clue 4").waitFor();
    await pick(page, "Answers");
    await cell(page, "E1, blank").click();
    for (const [digit, init] of [
      [5, { key: "5", code: "Digit5", shiftKey: true }],
      [6, { key: "-", code: "Digit6" }],
      [7, { key: "Process", code: "Numpad7" }],
      [8, { key: "８" }],
    ] as const) {
      await key(page, init);
      await cell(page, `E1, Answer ${digit}`).waitFor();
    }
  },
);

visit(
  "several cells take a mark or a colour at once, and the timer can be hidden",
  onBoard,
  async (page) => {
    await withPuzzle(page);
    await cell(page, "D1, blank").dragTo(cell(page, "E1, blank"));
    await page.keyboard.press("Shift+ArrowRight");
    await page.keyboard.press("Shift+Digit7");
    await pick(page, "Colour");
    await press(page, "Colour 2");
    await page.reload();
    for (const at of ["D1", "E1", "F1"])
      await cell(page, `${at}, pencil marks 7, Colour 2`).waitFor();
    await page.getByRole("timer").filter({ hasNotText: "0:00" }).waitFor();
    await press(page, "Hide the timer");
    await page.getByRole("timer").waitFor({ state: "detached" });
  },
);

visit("a hint can be for the chosen cell, or any step that is open", onBoard, async (page) => {
  await withPuzzle(page);
  await press(page, "Open steps");
  const steps = page.locator(".step-list button");
  const [, at = "", digit = ""] = /(\w\d)=(\d)/.exec(await steps.nth(2).innerText()) ?? [];
  const all = JSON.parse(command(PROJECT, "hint", PUZZLE, "--all", "--format", "jsonl")) as {
    steps: [];
  };
  assert.equal(await steps.count(), all.steps.length);
  await cell(page, RegExp(`^${at}`)).click();
  for (const stage of ["This cell", "Which technique?", "Show me", "Make this move"])
    await press(page, stage);
  await cell(page, `${at}, Answer ${digit}`).waitFor();
});

visit("an explanation keeps its place, and can be had after a stop", onBoard, async (page) => {
  await withPuzzle(page);
  await pick(page, "Explain");
  await press(page, "Next");
  await pick(page, "Play");
  await pick(page, "Explain");
  await shows(page, /^Step 2 of/);
  await withPuzzle(
    page,
    "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..",
  );
  await press(page, "Stop");
  await button(page, "Explain it").waitFor();
});

visit(
  "on a phone the board, the keypad and a hint's words are in sight together",
  { ...onBoard, viewport: { width: 360, height: 640 }, hasTouch: true },
  async (page) => {
    await withPuzzle(page, PAIR);
    for (const stage of ["Hint", "Which technique?", "Show me"]) await press(page, stage);
    await page.locator(".argument").waitFor();
    await page.waitForFunction(() =>
      [".picture", ".keypad", ".hint"].every((part) => {
        const { top = -1, bottom = 0 } =
          document.querySelector(`#view-board ${part}`)?.getBoundingClientRect() ?? {};
        return top >= 0 && bottom <= innerHeight + 1;
      }),
    );
  },
);
