// A worker that takes one call at a time, and is replaced when it is stopped or has crashed.

import { inEachLanguage } from "../text";

import type { Order, Report } from "./messages";
import type { Calls } from "./calls";
import type { Message, Notice } from "./types";

type Name = keyof Calls;
type Input<N extends Name> = Parameters<Calls[N]>[0];
type Output<N extends Name> = ReturnType<Calls[N]>;
type Progress<N extends Name> = Parameters<Calls[N]>[1];

/** A call did not succeed, for a reason that the user can be told. */
export class Failure extends Error {
  constructor(readonly said: Message) {
    super(said.en);
  }
}

/** The folder for what a request writes. No upload lies in it, since hidden folders are not opened. */
export const OUT = ".out/";

/** With the name of the file or pupil that it concerns, unless that is a name of our own. */
export const worded = ({ about, message }: Pick<Notice, "about" | "message">): Message =>
  about === null || about.startsWith(OUT)
    ? message
    : inEachLanguage((_, tag) => `${about}: ${message[tag] ?? ""}`);

export class Stopped extends Error {}

/** What to tell the user about something thrown, or nothing if they asked for the stop. */
export function reasonOf(thrown: unknown): Message | undefined {
  if (thrown instanceof Stopped) return undefined;
  if (thrown instanceof Failure) return thrown.said;
  console.error(thrown);
  return inEachLanguage((text) => text.core.crashed);
}

async function compile(): Promise<WebAssembly.Module> {
  const packed = atob(document.getElementById("core")?.textContent ?? "");
  const bytes = new Uint8Array(packed.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = packed.charCodeAt(index);
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(unpacked).arrayBuffer());
}

const compiled = compile();
const script = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));

/** An abandoned call has so many milliseconds to end, before its worker goes with all that it has kept. */
const GRACE = 150;

interface Pending extends Order {
  progress: ((value: never) => void) | undefined;
  resolve: (value: never) => void;
  reject: (reason: Error) => void;
}

export class Lane {
  #worker: Worker | undefined;
  #running: Pending | undefined;
  #waiting: Pending[] = [];

  get isStarted() {
    return this.#worker !== undefined;
  }

  call<N extends Name>(
    name: N,
    input: Input<N>,
    { progress, signal }: { progress?: Progress<N>; signal?: AbortSignal } = {},
  ): Promise<Output<N>> {
    return new Promise((resolve, reject) => {
      if (signal?.aborted) throw new Stopped();
      const pending = { name, input, progress, resolve, reject };
      signal?.addEventListener("abort", () => {
        this.#waiting = this.#waiting.filter((other) => other !== pending);
        reject(new Stopped());
        if (this.#running === pending)
          setTimeout(() => this.#running === pending && this.#stop(), GRACE);
      });
      this.#waiting.push(pending);
      this.#advance();
    });
  }

  /** Ends the call that is running. Those that wait go to a new worker. */
  #stop(reason: Error = new Stopped()) {
    if (!this.#running) return;
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#running.reject(reason);
    this.#running = undefined;
    this.#advance();
  }

  #advance() {
    if (this.#running) return;
    const pending = (this.#running = this.#waiting.shift());
    if (!pending) return;
    compiled.then(
      (module) => {
        if (this.#running !== pending) return;
        this.#worker ??= this.#start(module);
        const { name, input } = pending;
        this.#worker.postMessage({ name, input } satisfies Order);
      },
      () => this.#stop(new Failure(inEachLanguage((text) => text.core.unsupported))),
    );
  }

  #start(module: WebAssembly.Module): Worker {
    const worker = new Worker(script);
    worker.onmessage = ({ data }: MessageEvent<Report>) => {
      if (worker === this.#worker) this.#receive(data);
    };
    worker.onerror = () => {
      if (worker !== this.#worker) return;
      worker.terminate();
      this.#worker = undefined;
      this.#stop(new Failure(inEachLanguage((text) => text.core.crashed)));
    };
    worker.postMessage(module);
    return worker;
  }

  #receive({ kind, value }: Report) {
    if (kind === "progress") {
      this.#running?.progress?.(value as never);
      return;
    }
    if (kind === "done") this.#running?.resolve(value as never);
    else this.#running?.reject(new Failure(worded(value as Notice)));
    this.#running = undefined;
    this.#advance();
  }
}

/** For calls that answer at once, which so never wait behind long work. */
export const quick = new Lane();
