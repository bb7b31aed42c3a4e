import assert from "node:assert/strict";
import { test } from "node:test";
import { en } from "../text/en";
import { ja } from "../text/ja";

/** Every sentence of a catalogue under its path, with 7, 8 and 9 for whatever it takes. */
function sentences(entry: unknown, path = ""): [string, string][] {
  if (typeof entry === "string") return [[path, entry]];
  if (typeof entry === "function")
    return [[path, (entry as (...all: unknown[]) => string)("7", "8", "9")]];
  return Object.entries(entry as object).flatMap(([key, inner]) =>
    sentences(inner, `${path}.${key}`),
  );
}

const english = new Map(sentences(en));
const japanese = new Map(sentences(ja));

test("the catalogues have the same entries", () => {
  assert.deepEqual([...japanese.keys()].sort(), [...english.keys()].sort());
});

test("every Japanese sentence is Japanese, and tells the same figures", () => {
  const figures = (sentence = "") => new Set(sentence.match(/[789]/g));
  for (const [path, sentence] of japanese) {
    if (/[a-z]/.test(english.get(path) ?? "") && sentence !== "Excel")
      assert.match(sentence, /[ぁ-ヿ一-鿿〜]|^[\d :]+$/, path);
    assert.deepEqual(figures(sentence), figures(english.get(path)), path);
  }
});
