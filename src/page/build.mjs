#!/usr/bin/env node
// Builds target/page/sudoku-sheets.html, after installing whatever that needs beyond Rust and Node.js.
//   --dev    compile Rust with little optimisation, which is quick to build and slow to run
//   --front  reuse the WebAssembly of the last build

import { spawn, spawnSync } from "node:child_process";
import { existsSync, readFileSync, statSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { installPackages } from "./packages.mjs";

const TARGET = "wasm32-unknown-unknown";

const here = fileURLToPath(new URL(".", import.meta.url));
const project = join(here, "..", "..");
const out = join(project, "target", "page");

const rustVersion = /^rust-version = "(.+)"/m.exec(readFileSync(join(project, "Cargo.toml"), "utf8"))[1];

/** Runs a program, and stops the build if it fails. */
function run(program, words, options = {}) {
  const fail = (why) => {
    console.error(`error: ${why}`);
    process.exit(1);
  };
  return new Promise((resolve) => {
    spawn(program, words, { cwd: project, stdio: "inherit", ...options })
      .on("error", (error) => fail(`cannot run ${program}: ${error.message}`))
      .on("exit", (status) => (status === 0 ? resolve() : fail(`${program} failed`)));
  });
}

/** What a program prints, or nothing if it fails or is missing. */
function ask(program, ...words) {
  const { status, stdout } = spawnSync(program, words, {
    cwd: project,
    encoding: "utf8",
  });
  return status === 0 ? stdout.trim() : undefined;
}

/** The environment of a Rust that compiles to WebAssembly: rustup's, or else conda-forge's. */
async function rustForWasm() {
  const library = ask("rustc", "--print", "target-libdir", "--target", TARGET);
  if (library && existsSync(library)) return process.env;
  const prefix = join(out, `rust-${rustVersion}`);
  if (!existsSync(join(prefix, "lib", "rustlib", TARGET))) {
    if (ask("rustup", "target", "add", TARGET) !== undefined) return process.env;
    const host = ask("rustc", "--print", "host-tuple");
    if (!host || !ask("micromamba", "--version")) {
      console.error(`error: this needs Rust with the target ${TARGET}; see https://rustup.rs`);
      process.exit(1);
    }
    const packages = ["rust", `rust-std-${host}`, `rust-std-${TARGET}`];
    const pinned = packages.map((name) => `${name}=${rustVersion}`);
    await run("micromamba", [
      "create",
      "-qy",
      "-p",
      prefix,
      "-c",
      "conda-forge",
      "--no-deps",
      ...pinned,
    ]);
  }
  return {
    ...process.env,
    PATH: join(prefix, "bin") + delimiter + process.env.PATH,
  };
}

async function compileCore(isDev) {
  const env = { ...(await rustForWasm()), RUSTFLAGS: "-C target-feature=+simd128" };
  const built = join(out, "cargo");
  const core = [
    ...["build", "--package", "sudoku-sheets-page", "--target", TARGET, "--target-dir", built],
    ...["--locked", ...(isDev ? ["--profile", "test"] : ["--release"])],
  ];
  const bindgen = [
    ...["-q", "--locked", "--example", "bindgen", "--target-dir", join(out, "bindgen")],
    ...["--manifest-path", join(here, "bindgen", "Cargo.toml")],
  ];
  // The core's last and longest step uses one processor, so the other is put to work too.
  await Promise.all([run("cargo", core, { env }), run("cargo", ["build", ...bindgen])]);
  const module = join(built, TARGET, isDev ? "debug" : "release", "sudoku_sheets_page.wasm");
  await run("cargo", ["run", ...bindgen, "--", module, join(out, "core")]);
}

const { values } = parseArgs({
  options: { dev: { type: "boolean" }, front: { type: "boolean" } },
});
installPackages();
if (!values.front) await compileCore(values.dev);
const { extract } = await import("./web/text/extract.mjs");
extract(join(out, "catalogues.ts"));
const { bundle } = await import("./web/bundle.mjs");
const page = join(out, "sudoku-sheets.html");
await bundle(join(out, "core", "core_bg.wasm"), page);
console.log(`Wrote ${page} (${(statSync(page).size / 1e6).toFixed(1)} MB)`);
