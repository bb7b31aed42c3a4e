// The sizes, levels, techniques and engines that the core knows. Their arrival shows that it runs.

import { signal } from "@preact/signals";
import { say, type Said } from "../text";
import { quick, reasonOf } from "./lane";
import type { Choices } from "./protocol";

export const choices = signal<{ known?: Choices; error?: Said }>({});

export function levelName(name: string): string {
  const level = choices.value.known?.levels.find((level) => level.name === name);
  return level ? say(level.said) : name;
}

quick.call("choices", undefined).then(
  (known) => {
    choices.value = { known };
    performance.mark("ready");
  },
  (thrown: unknown) => (choices.value = { error: reasonOf(thrown) }),
);
