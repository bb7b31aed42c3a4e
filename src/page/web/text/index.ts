// The page's language. Sentences about grids come from the core, in every language at once.

import type { Catalogue } from "#catalogues";
import { computed } from "@preact/signals";
import type { Message } from "../core/types";
import { kept } from "../ui/kept";
import { LANGUAGES, textIn, type Language } from "./catalogues";

export { LANGUAGES, textIn, type Language };

const isLanguage = (tag: unknown): tag is Language => LANGUAGES.includes(tag as Language);

const preferred = navigator.languages.map((tag) => tag.split("-")[0]).find(isLanguage) ?? "en";

export const language = kept("language", preferred, isLanguage);

export const text = computed(() => textIn(language.value));

export const say = (message: Message) => message[language.value] ?? "";

/** So that a switch of language needs no new work. */
export const inEachLanguage = (words: (text: Catalogue, tag: Language) => string): Message =>
  Object.fromEntries(LANGUAGES.map((tag) => [tag, words(textIn(tag), tag)]));
