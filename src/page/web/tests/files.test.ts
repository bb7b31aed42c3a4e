import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import type { Page } from "playwright-core";
import { choose, contents, download, open, pick, press, PROJECT, sample, settle } from "./browser";
import { cell, newFolder, paste, PUZZLE, shows, visit } from "./support";

const file = (name: string, content: string | Buffer) => ({
  name,
  mimeType: "text/plain",
  buffer: Buffer.from(content),
});
const made = (name: string) => file(name, readFileSync(join(PROJECT, "tests/data/made", name)));

/** The puzzle as rows of cells, with an answer that clashes in D1. */
const rows = Array.from({ length: 9 }, (_, row) =>
  Array.from(`5915${PUZZLE.slice(4)}`.slice(row * 9, row * 9 + 9), (symbol, column) => ({
    digit: symbol.replace(".", ""),
    isAnswer: row === 0 && column === 3,
  })),
);
const plain = rows.map((row) => row.map(({ digit }) => digit).join("\t")).join("\r\n");
const table = (draw: (digit: string, isAnswer: boolean) => string) =>
  rows
    .map((row) => `<tr>${row.map(({ digit, isAnswer }) => draw(digit, isAnswer)).join("")}</tr>`)
    .join("");

/** The ways in which the spreadsheets put a colour on the clipboard. */
const CLIPBOARDS = {
  Excel: `<html><head><link rel=File-List href="clip_filelist.xml"><style><!--td{color:black;border:none}
    .xl65{border:.5pt solid windowtext} .xl66{color:#00B050;border:1.0pt solid windowtext}--></style></head>
    <body><table border=0>${table((digit, isAnswer) => `<td class=xl6${isAnswer ? 6 : 5}>${digit || "&nbsp;"}</td>`)}</table>`,
  LibreOffice: `<table cellspacing="0" border="0">${table(
    (digit, isAnswer) =>
      `<td sdval="${digit}"><b><font color="${isAnswer ? "#2A6099" : "#000000"}">${digit || "<br>"}</font></b></td>`,
  )}</table>`,
  "Google Sheets": `<google-sheets-html-origin><style>td {border: 1px solid #cccccc;}</style><table border="1">${table(
    (digit, isAnswer) => `<td style="${isAnswer ? "color:rgb(0, 0, 255)" : ""}">${digit}</td>`,
  )}</table>`,
};

async function copied(page: Page) {
  await press(page, "Copy");
  await shows(page, "Copied");
  return page.evaluate(async () => {
    const [item] = await navigator.clipboard.read();
    const html = (await (await item?.getType("text/html"))?.text()) ?? "";
    const cells = new DOMParser().parseFromString(html, "text/html").querySelectorAll("td");
    return Array.from(cells, (cell) => `${cell.textContent} ${cell.style.color}`);
  });
}

for (const [program, html] of Object.entries(CLIPBOARDS)) {
  visit(
    `cells from ${program} are read with their colours, and copied back with ours`,
    { permissions: ["clipboard-read"] },
    async (page) => {
      await paste(page, { "text/html": html, "text/plain": plain });
      await shows(page, "the coloured digits are the entries");
      const checked = await copied(page);
      assert.deepEqual(
        [checked[0], checked[1], checked[3]],
        ["5 rgb(255, 0, 255)", "9 rgb(0, 0, 0)", "5 rgb(255, 0, 0)"],
      );
      await pick(page, "Solve");
      await shows(page, "1 solved");
      await settle(page);
      assert.equal((await copied(page))[3], "7 rgb(0, 0, 255)");
    },
  );
}

visit("a dropped file is opened", {}, async (page) => {
  const dataTransfer = await page.evaluateHandle((puzzle) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([puzzle], "one.txt"));
    return transfer;
  }, PUZZLE);
  await page.dispatchEvent("h1", "drop", { dataTransfer });
  await shows(page, "Download one.solved.txt");
});

visit("roles can be overruled by pointing, and the copy remembers them", {}, async (page) => {
  await open(page, file("black.csv", plain.replaceAll("\t", ",")));
  await shows(page, "1 clashing");
  await press(page, "Set clues");
  await cell(page, "D1, Clue 5").click();
  await press(page, "Read it so");
  await shows(page, "and 1 entry");
  const { name, bytes } = await download(page, /^Download/);
  await press(page, "Close all");
  await open(page, file(name, bytes));
  await shows(page, "and 1 entry");
});

visit("a place can be overruled by pointing", {}, async (page) => {
  await open(
    page,
    file("sparse.csv", `\n\n${",,,,,,,,,\n".repeat(4)},,,,,5,6,,,\n${",,,,,,,,,\n".repeat(4)}`),
  );
  await page.getByRole("alert").waitFor();
  await press(page, "Point at the grids");
  await cell(page, "B3").click();
  await cell(page, "D4").click();
  await page.getByRole("dialog").getByRole("alert").waitFor();
  await cell(page, "B3").dragTo(cell(page, "J11"));
  await shows(page, "B3:J11");
  await press(page, "Read it so");
  await page.getByRole("heading", { name: "B3:J11" }).waitFor();
  await shows(page, "1 not unique");
});

visit(
  "a bad file has its message in place, the others go on, and names stay text",
  {},
  async (page) => {
    const name = "<img src=x onerror=alert(1)>.txt";
    await open(page, [
      made("password.xlsx"),
      made("truncated.xlsx"),
      file(name, PUZZLE),
      file(name, PUZZLE),
    ]);
    await shows(page, "2 grids in 4 files");
    await page.getByRole("heading", { name }).waitFor();
    assert.equal(await page.locator("main img").count(), 0);
    await press(page, "2 not read");
    assert.match(await page.getByRole("alert").innerText(), /password/);
    const zip = unzipSync((await download(page, /as a zip/)).bytes);
    const solved = name.replace(".txt", ".solved.txt");
    assert.deepEqual(Object.keys(zip), [solved, `2/${solved}`, "report.xlsx"]);
    assert.match(
      Object.values(contents(zip["report.xlsx"] ?? new Uint8Array())).join(),
      /password\.xlsx/,
    );
  },
);

visit("long work shows its progress, and can be stopped and resumed", {}, async (page) => {
  await open(page, sample("macro.xlsx"));
  await pick(page, "Rate");
  const long = join(newFolder(), "long.txt");
  writeFileSync(long, readFileSync(sample("list.txt"), "utf8").repeat(20_000));
  await choose(page, "Add files", long);
  await page.locator("progress[value]").waitFor();
  await press(page, "Stop");
  await shows(page, "Stopped, with 1 file to go");
  await press(page, "Close this file");
  await shows(page, /rated \d/);
});

visit("a worker that crashes is replaced", { mayThrow: true }, async (page) => {
  await open(page, sample("macro.xlsx"));
  for (const worker of page.workers()) {
    await worker.evaluate(
      "FileReaderSync = class { constructor() { throw new WebAssembly.RuntimeError('unreachable') } }",
    );
  }
  await choose(page, "Add files", [sample("answers.xlsx"), sample("grid.csv")]);
  await shows(page, "This could not be finished");
  await shows(page, "2 solved");
  await press(page, /^macro.xlsx/);
  await page.getByRole("heading", { name: /A1:I9/ }).waitFor();
});

visit("the content policy allows no source outside the file", {}, async (page) => {
  const policy = await page
    .locator("meta[http-equiv=Content-Security-Policy]")
    .getAttribute("content");
  assert.match(policy ?? "", /^default-src 'none';/);
  const sources = (policy ?? "").split(";").flatMap((rule) => rule.trim().split(" ").slice(1));
  assert.deepEqual(
    sources.filter(
      (source) => !/^('(none|sha256-.*|wasm-unsafe-eval|unsafe-inline)'|blob:|data:)$/.test(source),
    ),
    [],
  );
  // Not even the page's own bytes can be fetched, so the policy is in force.
  await assert.rejects(page.evaluate(() => fetch("data:,x")));
});

visit(
  "the page follows the browser's language, and remembers a switch",
  { locale: "ja-JP" },
  async (page) => {
    await press(page, /答え合わせをする/);
    await shows(page, "色付きの数字が解答です");
    assert.equal(await page.locator("html").getAttribute("lang"), "ja");
    await press(page, "English");
    await shows(page, "the coloured digits are the entries");
    await page.reload();
    await shows(page, "Choose files");
  },
);
