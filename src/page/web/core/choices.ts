// The levels and techniques that the core knows. Their arrival shows that it runs.

import { signal } from "@preact/signals";
import { say } from "../text";

import { quick, reasonOf } from "./lane";
import type { Choices, Level, Message } from "./types";

export const choices = signal<{ known?: Choices; error?: Message }>({});

export function levelName(level: Level): string {
  const [, title] = choices.value.known?.levels.find(([name]) => name === level) ?? [];
  return title ? say(title) : level;
}

quick.call("choices", undefined).then(
  (known) => {
    choices.value = { known };
    performance.mark("ready");
  },
  (thrown: unknown) => (choices.value = { error: reasonOf(thrown) }),
);
