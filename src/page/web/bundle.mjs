// Folds the script, the worker, the styles, the samples and the core into one HTML file.

import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

const here = (/** @type {string} */ name) => fileURLToPath(new URL(name, import.meta.url));

/**
 * @param {string} entry
 * @param {Record<string, string>} define
 */
async function compile(entry, define = {}) {
  const { outputFiles } = await build({
    entryPoints: [here(entry)],
    bundle: true,
    write: false,
    minify: true,
    charset: "utf8",
    // The first versions with all that the page needs, WebAssembly's SIMD included.
    target: ["chrome111", "firefox121", "safari16.4"],
    loader: { ".xlsx": "binary", ".txt": "binary", ".svg": "dataurl" },
    define,
  });
  return outputFiles.map((file) => file.text).join("");
}

/**
 * @param {string} core the path of the WebAssembly module
 * @param {string} page the path to write
 * @param {string} folder that of `main.tsx` and `index.html`
 */
export async function bundle(core, page, folder = ".") {
  const worker = await compile("core/worker.ts");
  const script = await compile(`${folder}/main.tsx`, { WORKER_SOURCE: JSON.stringify(worker) });
  /** @type {Record<string, string>} */
  const parts = {
    script,
    hash: createHash("sha256").update(script).digest("base64"),
    style: await compile("style/index.css"),
    icon: readFileSync(here("ui/logo.svg")).toString("base64"),
    core: gzipSync(readFileSync(core)).toString("base64"),
  };
  const template = readFileSync(here(`${folder}/index.html`), "utf8");
  const fill = (/** @type {string} */ _, /** @type {string} */ name) => parts[name] ?? "";
  writeFileSync(page, template.replace(/\{\{(\w+)\}\}/g, fill));
}
