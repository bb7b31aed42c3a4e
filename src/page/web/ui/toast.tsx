// A short message that is shown for a moment and read aloud.

import { signal } from "@preact/signals";

const message = signal("");
let timer: number | undefined;

export function toast(words: string) {
  message.value = words;
  window.clearTimeout(timer);
  timer = window.setTimeout(() => (message.value = ""), 5000);
}

export const Toast = () => (
  <div class="toast" role="status">
    {message.value && <p>{message.value}</p>}
  </div>
);
