// The page's own sentences, from the Fluent catalogues.

import { SOURCES, type Catalogue } from "#catalogues";
import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";

export type Language = keyof typeof SOURCES;

export const LANGUAGES = Object.keys(SOURCES) as Language[];

type Branch = Record<string, unknown>;

/** The attribute `c` of the message `page-a-b` is `a.b.c`, which is a function if it takes values. */
function catalogueOf(language: Language): Catalogue {
  const resource = new FluentResource(SOURCES[language]);
  const bundle = new FluentBundle(language, { useIsolating: false });
  const root: Branch = {};
  for (const { id, attributes } of resource.body) {
    const path = id.split("-").slice(1);
    const branch = path.reduce((outer, name) => (outer[name] ??= {}) as Branch, root);
    for (const [name, pattern] of Object.entries(attributes)) {
      const format = (values: Record<string, FluentVariable>) =>
        bundle.formatPattern(pattern, values);
      branch[name] = typeof pattern === "string" ? pattern : format;
    }
  }
  return root as Catalogue;
}

const catalogues = new Map(LANGUAGES.map((tag) => [tag, catalogueOf(tag)]));

export const textIn = (tag: Language) => catalogues.get(tag) as Catalogue;
