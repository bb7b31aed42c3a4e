#!/usr/bin/env node
// Builds target/page/sudoku-sheets.html, after installing whatever that needs beyond Rust and Node.js.
//   --dev    compile Rust without optimisation, which is quick to build and slow to run
//   --front  reuse the WebAssembly of the last build

import { spawnSync } from "node:child_process";
import { existsSync, statSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";

const TARGET = "wasm32-unknown-unknown";
const CONDA_RUST = "1.96.0";

const here = fileURLToPath(new URL(".", import.meta.url));
const project = join(here, "..", "..");
const out = join(project, "target", "page");
const web = join(here, "web");

/** Runs a program, and stops the build if it fails. */
function run(program, words, options = {}) {
  const { status, error } = spawnSync(program, words, {
    cwd: project,
    stdio: "inherit",
    ...options,
  });
  if (status === 0) return;
  console.error(
    error
      ? `error: cannot run ${program}: ${error.message}`
      : `error: ${program} failed`,
  );
  process.exit(1);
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
function rustForWasm() {
  const library = ask("rustc", "--print", "target-libdir", "--target", TARGET);
  if (library && existsSync(library)) return process.env;
  const prefix = join(out, "rust");
  if (!existsSync(join(prefix, "lib", "rustlib", TARGET))) {
    if (ask("rustup", "target", "add", TARGET) !== undefined)
      return process.env;
    const host = ask("rustc", "--print", "host-tuple");
    if (!host || !ask("micromamba", "--version")) {
      console.error(
        `error: this needs Rust with the target ${TARGET}; see https://rustup.rs`,
      );
      process.exit(1);
    }
    const packages = ["rust", `rust-std-${host}`, `rust-std-${TARGET}`];
    const pinned = packages.map((name) => `${name}=${CONDA_RUST}`);
    run("micromamba", [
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

function compileCore(isDev) {
  const built = join(out, "cargo");
  const common = ["--locked", "--target-dir", built];
  const env = rustForWasm();
  run(
    "cargo",
    [
      ...[
        "rustc",
        "--lib",
        "--crate-type",
        "cdylib",
        "--target",
        TARGET,
        ...common,
      ],
      ...[
        "--no-default-features",
        "--features",
        "page",
        "--profile",
        isDev ? "dev" : "page",
      ],
    ],
    { env: { ...env, RUSTFLAGS: "-C target-feature=+simd128" } },
  );
  const module = join(
    built,
    TARGET,
    isDev ? "debug" : "page",
    "sudoku_sheets.wasm",
  );
  const manifest = ["--manifest-path", join(here, "bindgen", "Cargo.toml")];
  const bindgen = ["run", "-q", "--example", "bindgen", ...manifest, ...common];
  run("cargo", [...bindgen, "--", module, join(out, "core")], { env });
}

function installPackages() {
  const installed = statSync(join(web, "node_modules", ".package-lock.json"), {
    throwIfNoEntry: false,
  });
  if (
    installed &&
    installed.mtimeMs >= statSync(join(web, "package-lock.json")).mtimeMs
  )
    return;
  // On Windows npm is a script, which only a shell can start.
  run("npm ci --ignore-scripts --no-audit --no-fund", [], {
    cwd: web,
    shell: true,
  });
}

const { values } = parseArgs({
  options: { dev: { type: "boolean" }, front: { type: "boolean" } },
});
installPackages();
if (!values.front) compileCore(values.dev);
const { bundle } = await import("./web/bundle.mjs");
const page = join(out, "sudoku-sheets.html");
await bundle(join(out, "core", "core_bg.wasm"), page);
console.log(`Wrote ${page} (${(statSync(page).size / 1e6).toFixed(1)} MB)`);
