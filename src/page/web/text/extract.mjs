// Takes the page's messages out of the Fluent catalogues, and gives them a type.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { Message, parse, Visitor } from "@fluent/syntax";

const FOLDER = new URL("../../../words/locales/", import.meta.url);

class Variables extends Visitor {
  /** @type {Set<string>} */
  names = new Set();

  /** @param {import("@fluent/syntax").VariableReference} node */
  visitVariableReference(node) {
    this.names.add(node.id.name);
  }
}

/** @param {string} tag */
function read(tag) {
  const whole = readFileSync(new URL(`${tag}.ftl`, FOLDER), "utf8");
  const messages = parse(whole, { withSpans: true })
    .body.filter((entry) => entry instanceof Message)
    .filter(({ id }) => id.name.startsWith("page-"));
  const source = messages.map(({ span }) => whole.slice(span?.start, span?.end)).join("\n");
  return { messages, source };
}

/** @param {Message} message */
function typeOf({ id, attributes }) {
  const fields = attributes.map(({ id, value }) => {
    const variables = new Variables();
    variables.visit(value);
    const values = [...variables.names].map((name) => `${name}: string | number`).join("; ");
    return `"${id.name}": ${values ? `(values: { ${values} }) => string` : "string"}`;
  });
  const path = id.name.split("-").slice(1);
  return path.reduceRight((inner, name) => `{ ${name}: ${inner} }`, `{ ${fields.join("; ")} }`);
}

export const TAGS = readdirSync(FOLDER)
  .flatMap((name) => /^(.+)\.ftl$/.exec(name)?.[1] ?? [])
  .sort();

/**
 * The attributes of a message, of which none may take values.
 * @param {string} tag
 * @param {string} name
 * @returns {Record<string, string>}
 */
export function plainWords(tag, name) {
  const { attributes = [] } = read(tag).messages.find(({ id }) => id.name === name) ?? {};
  const text = (/** @type {import("@fluent/syntax").Pattern} */ { elements }) =>
    elements.map((part) => (part.type === "TextElement" ? part.value : "")).join("");
  return Object.fromEntries(attributes.map(({ id, value }) => [id.name, text(value)]));
}

/** @param {string} path the TypeScript module to write */
export function extract(path) {
  const sources = Object.fromEntries(TAGS.map((tag) => [tag, read(tag).source]));
  const type = read("en").messages.map(typeOf).join("\n  & ");
  const module = `export const SOURCES = ${JSON.stringify(sources)};\nexport type Catalogue = ${type};\n`;
  writeFileSync(path, module);
}
