import assert from "node:assert/strict";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync, zipSync } from "fflate";
import { choose, command, contents, download, fault, pick, press } from "./browser";
import { cell, drop, newFolder, shows, visit } from "./support";

visit(
  "a class set goes out and comes back in a zip, as with the command",
  { view: "class" },
  async (page) => {
    const scratch = newFolder();
    const inScratch = (...names: string[]) => join(scratch, ...names);
    writeFileSync(inScratch("class.csv"), "No;Name\n1;Pupil A\n2;生徒B\n3;Pupil C\n");
    await choose(page, "Read the names from a file", inScratch("class.csv"));
    await page.getByText("More choices").click();
    await page.getByLabel("Seed").fill("3");
    await press(page, "Make 3 sheets");
    const key = await download(page, "The key");
    const sheets = unzipSync((await download(page, "Sheets, as a zip")).bytes);
    const order = ["-n", "2", "--seed", "3", "--level", "easy", "--symmetry", "rotational"];
    command(
      scratch,
      "generate",
      ...order,
      "--roster",
      "class.csv",
      "-o",
      "back",
      "--key",
      "key.xlsx",
    );
    assert.deepEqual(Object.keys(sheets), ["Pupil A.xlsx", "生徒B.xlsx", "Pupil C.xlsx"]);
    for (const [name, bytes] of Object.entries(sheets)) {
      assert.deepEqual(contents(bytes), contents(readFileSync(inScratch("back", name))));
    }
    assert.deepEqual(contents(key.bytes), contents(readFileSync(inScratch("key.xlsx"))));

    command(scratch, "solve", "back/Pupil A.xlsx", "-o", "renamed.xlsx", "--no-stats");
    const back = {
      "renamed.xlsx": readFileSync(inScratch("renamed.xlsx")),
      "b/生徒B.xlsx": readFileSync(inScratch("back", "生徒B.xlsx")),
    };
    rmSync(inScratch("back"), { recursive: true });
    writeFileSync(inScratch("back.zip"), zipSync(back));
    await pick(page, "Mark");
    await choose(page, /^Check against/, inScratch("key.xlsx"));
    await shows(page, "Against key.xlsx");
    await choose(page, "Choose files", inScratch("back.zip"));
    await page.getByRole("row", { name: /Pupil A.*100%/ }).waitFor();
    await page.getByRole("row", { name: /Pupil C.*Missing/ }).waitFor();
    command(
      scratch,
      "check",
      "back.zip",
      "--against",
      "key.xlsx",
      "--gradebook",
      "grades.csv",
      "-o",
      "marked",
    );
    assert.equal(
      (await download(page, "CSV")).bytes.toString(),
      readFileSync(inScratch("grades.csv"), "utf8"),
    );
  },
);

visit(
  "names are stored only on request, and sheets never go out without their key",
  { view: "class" },
  async (page) => {
    const storage = () => page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));
    await drop(page, fault("class/rosters/levels.csv"));
    await shows(page, "Make 28 sheets");
    assert.match(await page.getByLabel("Names, one").inputValue(), /^Amira Khan; easy; 6\n/);
    const saved: string[] = [];
    page.on("download", (file) => saved.push(file.suggestedFilename()));
    await page.getByLabel("Title").fill("Week 1");
    await press(page, "Make 28 sheets");
    const both = page.waitForEvent("download", (file) => file.suggestedFilename().includes("key"));
    await press(page, "Sheets to print");
    await both;
    assert.deepEqual(saved, ["Week 1.sheets.pdf", "Week 1.key.xlsx"]);
    await page.getByLabel("Title").fill("Week 2");
    await press(page, "Make 28 sheets");
    await shows(page, "Week 2 · Sheets for 28");
    await shows(page, "Week 1 · Sheets for 28");
    assert.doesNotMatch(await storage(), /Amira/);
    await page.getByLabel("Remember the names").check();
    assert.match(await storage(), /Amira/);
    await page.getByLabel("Remember the names").uncheck();
    assert.doesNotMatch(await storage(), /Amira/);
  },
);

visit(
  "answers from paper join last week's marks, and outlast a reload",
  { view: "class" },
  async (page) => {
    const scratch = newFolder();
    const [book, key] = [join(scratch, "marks.csv"), join(scratch, "key.csv")];
    command(
      scratch,
      "check",
      fault("class/moodle-copy.zip"),
      "--against",
      fault("class/key.csv"),
      "--dry-run",
      "--gradebook",
      book,
    );
    const before = readFileSync(book, "utf8");
    writeFileSync(join(scratch, "names.txt"), "Red Fox\nBarn Owl\n");
    command(
      scratch,
      "generate",
      "--roster",
      "names.txt",
      "-o",
      "a.pdf",
      "--key",
      key,
      "--title",
      "Paper",
    );
    const [puzzle = "", solution = ""] =
      readFileSync(key, "utf8")
        .split("\n")[2]
        ?.match(/[\d.]{81}/g) ?? [];
    const answers = Array.from(solution).filter((_, at) => puzzle[at] === ".");
    await pick(page, "Mark");
    await choose(page, /^Check against/, key);
    await press(page, "Type in answers from paper");
    await page.getByLabel("Pupil", { exact: true }).selectOption("Barn Owl");
    await cell(page, /blank/).first().focus();
    await page.keyboard.type(` ${answers[1] === "1" ? 2 : 1}${answers.slice(2).join("")}99`);
    await shows(page, "That was the last blank");
    await page.reload();
    await pick(page, "Mark");
    await choose(page, "Add to a gradebook…", book);
    await choose(page, "Choose files", key);
    await shows(page, "Against key.csv");
    await page.getByRole("row", { name: /Barn Owl.*row \d, column \d/ }).waitFor();
    const { name, bytes } = await download(page, "CSV");
    assert.equal(name, "marks.csv");
    assert.ok(bytes.toString().startsWith(before));
    assert.match(
      bytes.toString().slice(before.length),
      RegExp(`Barn Owl,,marked,${answers.length - 2},1,1,[\\d.]+,Paper`),
    );
  },
);

visit("a platform's zip is marked as by the command", { view: "class" }, async (page) => {
  await pick(page, "Mark");
  for (const zip of ["canvas.zip", "teams.zip", "withkey.zip"]) {
    const [scratch, hasKey] = [newFolder(), zip === "withkey.zip"];
    const against = hasKey ? [] : ["--against", "key.csv"];
    command(
      fault("class"),
      "check",
      zip,
      ...against,
      "--dry-run",
      "--gradebook",
      join(scratch, "g.csv"),
    );
    if (!hasKey) await choose(page, /^Check against/, fault("class/key.csv"));
    await choose(page, "Choose files", fault(`class/${zip}`));
    await shows(page, /^Against/);
    assert.equal(
      (await download(page, "CSV")).bytes.toString(),
      readFileSync(join(scratch, "g.csv"), "utf8"),
    );
    await press(page, "Start a new gradebook");
    await press(page, "Close all");
  }
});
