// Runs the core off the page's thread. Its first message is the compiled module, and the rest are calls.

import { call, initSync } from "#core";
import type { Order, Report } from "./messages";

const post = (report: Report) => self.postMessage(report);

self.onmessage = ({ data }: MessageEvent<WebAssembly.Module | Order>) => {
  if (data instanceof WebAssembly.Module) {
    initSync({ module: data });
    return;
  }
  try {
    post({ kind: "done", value: call(data.name, data.input) });
  } catch (thrown) {
    // The core refuses with a notice. An Error is a panic, which spoils the instance.
    if (thrown instanceof Error) throw thrown;
    post({ kind: "refused", value: thrown });
  }
};
