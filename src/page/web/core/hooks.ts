// Two ways for a component to use the core: a value that follows its inputs, and work that the user starts.

import { useEffect, useRef, useState } from "preact/hooks";
import type { Message, Share } from "./types";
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

export interface Work<T> {
  isBusy: boolean;
  share?: Share;
  /** What the latest work gave. */
  value?: T;
  error?: Message;
  start: (
    work: (signal: AbortSignal, onShare: (share: Share) => void) => Promise<T> | Promise<void>,
  ) => void;
  stop: () => void;
}

/**
 * Work with a busy state, a way to stop it and what came of it. When one of its `causes` changes, or its
 * component goes, it is stopped and forgotten.
 */
export function useWork<T = never>(causes: unknown[] = []): Work<T> {
  type State = Omit<Work<T>, "start" | "stop">;
  const [state, setState] = useState<State & { causes: unknown[] }>();
  const current = useRef<AbortController>(null);
  const stop = () => current.current?.abort();
  useEffect(() => stop, causes);
  const start: Work<T>["start"] = (work) => {
    stop();
    const stopper = (current.current = new AbortController());
    const show = (state: State) => current.current === stopper && setState({ ...state, causes });
    show({ isBusy: true });
    work(stopper.signal, (share) => stopper.signal.aborted || show({ isBusy: true, share })).then(
      (value) => show({ isBusy: false, value: value ?? undefined }),
      (thrown: unknown) => {
        // Its other pieces are of no use now.
        stopper.abort();
        show({ isBusy: false, error: reasonOf(thrown) });
      },
    );
  };
  const isCurrent = causes.every((cause, index) => cause === state?.causes[index]);
  return { isBusy: false, ...(isCurrent && state), start, stop };
}
