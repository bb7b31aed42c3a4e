// What both add-ins offer, with its words in every language.

import { readFileSync } from "node:fs";
import MENU from "../../../add-ins/menu.json" with { type: "json" };
import { plainWords, TAGS } from "../text/extract.mjs";

export { MENU, TAGS };

/** @param {string} name */
export const source = (name) => readFileSync(new URL(`../../../add-ins/${name}`, import.meta.url));

/** @param {string} message */
function inEachLanguage(message) {
  const all = Object.fromEntries(TAGS.map((tag) => [tag, plainWords(tag, message)]));
  return (/** @type {string} */ name, tag = "en") => all[tag]?.[name] ?? name;
}

export const label = inEachLanguage("page-addIn");
export const aboutFunction = inEachLanguage("page-addIn-functions");
export const aboutArgument = inEachLanguage("page-addIn-arguments");

export const FUNCTIONS = Object.entries(MENU.functions).map(([name, all]) => ({
  name,
  parameters: all.map((it) => ({ name: it.replace("?", ""), optional: it.endsWith("?") })),
}));

/** @param {string} text */
export const escaped = (text) => text.replace(/[<>&"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/**
 * @template T
 * @param {T[]} items
 * @param {(item: T, index: number) => string} write
 */
export const each = (items, write) => items.map(write).join("\n");
