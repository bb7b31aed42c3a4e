import assert from "node:assert/strict";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync, zipSync } from "fflate";
import { choose, command, download, pick, press } from "./browser";
import { contents, newFolder, shows, visit } from "./support";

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
    assert.deepEqual(
      contents((await download(page, "The key")).bytes),
      contents(readFileSync(inScratch("key.xlsx"))),
    );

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
