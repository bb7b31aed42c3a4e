// The page's records and downloads are the command's.

import assert from "node:assert/strict";
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import type { Page } from "playwright-core";
import {
  choose,
  command,
  contents,
  download,
  open,
  pick,
  press,
  PROJECT,
  sample,
  settle,
} from "./browser";
import { newFolder, PUZZLE, shows, visit } from "./support";

const SHARED = join(PROJECT, "..", "shared");

/** The records in the order of their files, without their times. */
function records(lines: string): object[] {
  const all = lines
    // The page has no flags, so it words this advice otherwise.
    .replaceAll("add --entries none", "have every digit read as a clue")

    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line) as { file: string });
  return all
    .map((record) => ({ ...record, seconds: 0 }))
    .sort((a, b) => Number(a.file > b.file) - Number(a.file < b.file));
}

async function recordsOf(page: Page) {
  return records((await download(page, "Records as JSON Lines")).bytes.toString());
}

const filesUnder = (folder: string) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name).slice(folder.length + 1));

const FOLDERS = [
  join(PROJECT, "samples"),
  join(PROJECT, "tests", "data", "made"),
  join(SHARED, "real-files"),
  join(SHARED, "faults"),
];

for (const folder of FOLDERS) {
  const skip = !existsSync(folder) && "other people's files are not here";
  visit(
    `a folder is solved and checked as by the command: ${folder.replace(/.*\//, "")}`,
    { skip },
    async (page) => {
      const scratch = newFolder();
      // The page opens a zip in a folder for every job, and the command only to mark it.
      cpSync(folder, join(scratch, "in"), {
        recursive: true,
        filter: (path) => !path.endsWith(".zip"),
      });
      await choose(page, "Choose a folder", join(scratch, "in"));
      await press(page, "Options");
      // The seconds differ from run to run.
      await page.getByLabel("Write tries and seconds").uncheck();
      for (const [job, label, ...flags] of [
        ["solve", "Solve", "--no-stats"],
        ["check", "Check"],
      ] as const) {
        const printed = command(
          scratch,
          job,
          "in",
          "-o",
          job,

          "--format",
          "jsonl",
          ...flags,
        );
        await page.getByRole("radio", { name: label, exact: true }).click();
        await settle(page);
        assert.ok(records(printed).length > 0);
        assert.deepEqual(await recordsOf(page), records(printed));

        const { "report.xlsx": report, ...copies } = unzipSync(
          (await download(page, /as a zip/)).bytes,
        );
        assert.ok(report);
        const names = filesUnder(join(scratch, job));
        assert.deepEqual(Object.keys(copies).sort(), names.map((name) => `in/${name}`).sort());
        for (const name of names) {
          const expected = readFileSync(join(scratch, job, name));
          assert.deepEqual(
            contents(copies[`in/${name}`] ?? new Uint8Array()),
            contents(expected),
            name,
          );
        }
      }
    },
  );
}

visit("a workbook with answers is checked unasked, and comes back by itself", {}, async (page) => {
  const scratch = newFolder();
  command(scratch, "check", sample("answers.xlsx"), "-o", "expected.xlsx");
  await open(page, sample("answers.xlsx"));
  const { name, bytes } = await download(page, /^Download/);
  assert.equal(name, "answers.checked.xlsx");
  assert.deepEqual(contents(bytes), contents(readFileSync(join(scratch, "expected.xlsx"))));
});

visit("a class is checked against its puzzles as by the command", {}, async (page) => {
  const desks = ["desk-1.xlsx", "desk-2.xlsx", "desk-3.xlsx"];
  await open(
    page,
    desks.map((desk) => sample(`class/${desk}`)),
  );
  await choose(page, "Check against puzzles…", sample("homework.xlsx"));
  await shows(page, "2 correct");
  await settle(page);
  await press(page, "Options");
  const printed = command(
    sample("class"),
    "check",
    ...desks,
    "--against",
    "../homework.xlsx",
    "--dry-run",
    "--format",
    "jsonl",
  );
  assert.deepEqual(await recordsOf(page), records(printed));
});

visit("a workbook is reset as by the command", {}, async (page) => {
  const scratch = newFolder();
  command(scratch, "reset", sample("answers.xlsx"), "-o", "expected.xlsx");
  await open(page, sample("answers.xlsx"));
  await pick(page, "Reset");
  const { bytes } = await download(page, "Download answers.reset.xlsx");
  assert.deepEqual(contents(bytes), contents(readFileSync(join(scratch, "expected.xlsx"))));
});

visit("ratings are the command's", {}, async (page) => {
  await open(page, sample("list.txt"));
  await pick(page, "Rate");
  await shows(page, /rated/);
  await press(page, "Options");
  assert.deepEqual(
    await recordsOf(page),
    records(command(sample(""), "rate", "list.txt", "--format", "jsonl")),
  );
});

visit("a seed makes the command's puzzles and book", { view: "make" }, async (page) => {
  const scratch = newFolder();
  const order = [
    "generate",
    "-n",
    "12",
    "--seed",
    "7",
    "--level",
    "easy",
    "--symmetry",
    "rotational",
  ];
  await page.getByText("More choices").click();
  await page.getByLabel("Seed").fill("7");
  await press(page, "Make");
  await shows(page, "No. 12");
  assert.equal((await download(page, "Text list")).bytes.toString(), command(scratch, ...order));
  for (const [label, name] of [
    ["Excel", "book.xlsx"],
    ["PDF", "book.pdf"],
  ] as const) {
    command(scratch, ...order, "-o", name);
    assert.deepEqual(
      contents((await download(page, label)).bytes),
      contents(readFileSync(join(scratch, name))),
    );
  }
});

const SHAPES = [
  ["9×9", "Diagonal", "--variant diagonal"],
  ["6×6", "Jigsaw", "--size 6 --variant jigsaw"],
  ["4×4", "Classic", "--size 4"],
  ["12×12", "Classic", "--size 12"],
] as const;

visit("every shape is made as by the command, in every format", { view: "make" }, async (page) => {
  await page.getByText("More choices").click();
  await page.getByLabel("Seed").fill("7");
  await page.getByLabel("How many").fill("2");
  for (const [size, rules, flags] of SHAPES) {
    const scratch = newFolder();
    await page.getByLabel("Size", { exact: true }).selectOption(size);
    await page.getByLabel("Rules").selectOption(rules);
    const before = await page.locator(".thumbnails").allInnerTexts();
    await press(page, "Make");
    await page.waitForFunction(
      ([old]) => document.querySelector<HTMLElement>(".thumbnails")?.innerText !== old,
      before,
    );
    await page.locator(".progress").waitFor({ state: "detached" });
    const order = `generate -n 2 --seed 7 --level easy --symmetry rotational ${flags} -o`.split(
      " ",
    );
    command(scratch, ...order, "made.xlsx");
    for (const [label, name] of [
      ["Excel", "book.xlsx"],
      ["PDF", "book.pdf"],
      ["Text list", "a.txt"],
      ["SVG", "puzzle.svg"],
      ["PNG", "puzzle.png"],
    ] as const) {
      if (name === "a.txt") command(scratch, "export", "made.xlsx", "-o", name);
      else command(scratch, ...order, name);
      const got = contents((await download(page, label)).bytes);
      const pictures = Object.keys(got).map((file) => [
        file,
        name.startsWith("puzzle") && contents(readFileSync(join(scratch, file))).file,
      ]);
      const expected: unknown = name.startsWith("puzzle")
        ? Object.fromEntries(pictures)
        : contents(readFileSync(join(scratch, name)));
      assert.deepEqual(got, expected, `${flags} ${name}`);
    }
  }
});

visit("every job on every shape gives the command's files", {}, async (page) => {
  const scratch = newFolder();
  cpSync(sample("shapes.xlsx"), join(scratch, "shapes.xlsx"));
  await open(page, join(scratch, "shapes.xlsx"));
  await press(page, "Options");
  await pick(page, "Solve");
  await page.getByLabel("Write tries and seconds").uncheck();
  for (const [label, job, ...flags] of [
    ["Solve", "solve", "--no-stats"],
    ["Check", "check"],
    ["Hint", "hint"],
    ["Explain", "explain"],
    ["Pencil in", "pencil"],
    ["Rate", "rate"],
    ["Reset", "reset"],
  ] as const) {
    await pick(page, label);
    await settle(page);
    const { name, bytes } = await download(page, /^Download/);
    const printed = command(scratch, job, "shapes.xlsx", "-o", name, "--format", "jsonl", ...flags);
    assert.deepEqual(contents(bytes), contents(readFileSync(join(scratch, name))), name);
    assert.deepEqual(await recordsOf(page), records(printed), job);
  }
});

visit("a long list is shared among the cores, and comes back whole", {}, async (page) => {
  const scratch = newFolder();
  writeFileSync(
    join(scratch, "long.txt"),
    `${readFileSync(sample("list.txt"), "utf8").repeat(800)}55${PUZZLE.slice(2)}\n`,
  );
  command(scratch, "rate", "long.txt", "-o", "expected.txt");
  await open(page, join(scratch, "long.txt"));
  await pick(page, "Rate");
  await press(page, "1 clashing");
  await shows(page, /^Line 16,?001/);
  assert.ok(
    (await download(page, /^Download/)).bytes.equals(readFileSync(join(scratch, "expected.txt"))),
  );
});

visit(
  "the hardest puzzles get a number, on the screen and on request in the records",
  {},
  async (page) => {
    const scratch = newFolder();
    writeFileSync(
      join(scratch, "hard.txt"),
      "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..\n",
    );
    await open(page, join(scratch, "hard.txt"));
    await pick(page, "Rate");
    await shows(page, "Rated 10.5");
    await press(page, "Options");
    await page.getByLabel("nested chains").check();
    await settle(page);
    assert.deepEqual(
      await recordsOf(page),
      records(command(scratch, "rate", "hard.txt", "--deep", "--format", "jsonl")),
    );
  },
);
