// The page's language. Its own sentences are in the catalogues; those about grids come from the core.

import { computed } from "@preact/signals";
import { kept } from "../ui/kept";
import { en, type Catalogue } from "./en";
import { ja } from "./ja";

const catalogues = { en, ja };

export type Language = keyof typeof catalogues;

/** A sentence in every language, so that a switch needs no new work. */
export type Said = Record<Language, string>;

export const LANGUAGES: Record<Language, string> = { en: "English", ja: "日本語" };

const isLanguage = (tag: unknown): tag is Language => typeof tag === "string" && tag in catalogues;

const preferred = navigator.languages.map((tag) => tag.split("-")[0]).find(isLanguage) ?? "en";

export const language = kept("language", preferred, isLanguage);

export const text = computed(() => catalogues[language.value]);

export const say = (said: Said) => said[language.value];

export const inEachLanguage = (pick: (text: Catalogue) => string): Said => ({
  en: pick(en),
  ja: pick(ja),
});
