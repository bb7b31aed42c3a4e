#!/usr/bin/env node
// Builds target/add-ins/sudoku-sheets.oxt for LibreOffice Calc on this system, and target/add-ins/excel.
//   --url URL       where the folder for Excel will be served, over HTTPS
//   --only NAME     build only `calc` or `excel`
//   --program FILE  pack this program, and build none
//   --dev, --front  as for the page

import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { installPackages } from "../page/packages.mjs";

const project = fileURLToPath(new URL("../..", import.meta.url));
const out = join(project, "target", "add-ins");
const [text, flag] = [{ type: "string" }, { type: "boolean" }];
const { values } = parseArgs({ options: { url: text, only: text, program: text, dev: flag, front: flag } });
const run = (program, ...words) => execFileSync(program, words, { cwd: project, stdio: "inherit" });

const version = /^version = "(.+)"/m.exec(readFileSync(join(project, "Cargo.toml"), "utf8"))[1];

installPackages();
mkdirSync(out, { recursive: true });

if (values.only !== "excel") {
  if (!values.program) run("cargo", "build", "--release", "--locked");
  const name = process.platform === "win32" ? "sudoku-sheets.exe" : "sudoku-sheets";
  const target = process.env.CARGO_TARGET_DIR ?? join(project, "target");
  const { packCalc } = await import("../page/web/packing/calc.mjs");
  packCalc(values.program ?? join(target, "release", name), version, join(out, "sudoku-sheets.oxt"));
  console.log(`Wrote ${join(out, "sudoku-sheets.oxt")}`);
}

if (values.only !== "calc") {
  const flags = ["dev", "front"].filter((name) => values[name]).map((name) => `--${name}`);
  run(process.execPath, join(project, "src", "page", "build.mjs"), ...flags);
  const { packExcel } = await import("../page/web/packing/excel.mjs");
  const url = (values.url ?? "https://localhost:3000").replace(/\/$/, "");
  await packExcel(join(project, "target", "page", "core", "core_bg.wasm"), version, url, join(out, "excel"));
  console.log(`Wrote ${join(out, "excel")}, to be served at ${url}`);
}
