// Two ways for a component to use the core: a value that follows its inputs, and work that the user starts.

import { useEffect, useRef, useState } from "preact/hooks";
import type { Message } from "./types";
import { reasonOf } from "./lane";

export interface Answer<T> {
  /** While `isStale`, this answers an earlier input. */
  value?: T;
  error?: Message;
  isStale: boolean;
}

/** Asks whenever `keys` change, unless there is nothing to ask. */
export function useCall<T>(
  ask: ((signal: AbortSignal) => Promise<T>) | null,
  keys: unknown[],
): Answer<T> {
  const [last, setLast] = useState<{ keys: unknown[]; value?: T; error?: Message }>();
  useEffect(() => {
    if (ask === null) return;
    const stopper = new AbortController();
    ask(stopper.signal).then(
      (value) => setLast({ keys, value }),
      (thrown: unknown) => {
        if (!stopper.signal.aborted) setLast({ keys, error: reasonOf(thrown) });
      },
    );
    return () => stopper.abort();
  }, [ask === null, ...keys]);
  if (ask === null) return { isStale: false };
  const isStale = !last || keys.some((key, index) => key !== last.keys[index]);
  return { value: last?.value, error: isStale ? undefined : last.error, isStale };
}

export interface Work {
  isBusy: boolean;
  error?: Message;
  start: (work: (signal: AbortSignal) => Promise<unknown>) => void;
  stop: () => void;
}

/** Work with a busy state, a way to stop it and the reason that it failed. */
export function useWork(): Work {
  const [state, setState] = useState<{ isBusy: boolean; error?: Message }>({ isBusy: false });
  const current = useRef<AbortController>(null);
  const stop = () => current.current?.abort();
  const start: Work["start"] = (work) => {
    stop();
    const stopper = (current.current = new AbortController());
    const finish = (error?: Message) => {
      if (current.current === stopper) setState({ isBusy: false, error });
    };
    setState({ isBusy: true });
    work(stopper.signal).then(
      () => finish(),
      (thrown: unknown) => finish(reasonOf(thrown)),
    );
  };
  return { ...state, start, stop };
}
