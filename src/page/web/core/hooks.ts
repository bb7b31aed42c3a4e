// Two ways for a component to use the core: a value that follows its inputs, and work that the user starts.

import { useEffect, useRef, useState } from "preact/hooks";
import type { Said } from "../text";
import { reasonOf, type Input, type Lane, type Name, type Output, type Progress } from "./lane";

export interface Answer<T> {
  /** While `isStale`, this answers an earlier input. */
  value?: T;
  error?: Said;
  isStale: boolean;
}

/** Makes the call whenever `keys` change, unless `input` is null. */
export function useCall<N extends Name>(
  lane: Lane,
  name: N,
  input: Input<N> | null,
  keys: unknown[],
  progress?: Progress<N>,
): Answer<Output<N>> {
  const [last, setLast] = useState<{ keys: unknown[]; value?: Output<N>; error?: Said }>();
  useEffect(() => {
    if (input === null) return;
    const stopper = new AbortController();
    lane.call(name, input, { signal: stopper.signal, progress }).then(
      (value) => setLast({ keys, value }),
      (thrown: unknown) => {
        if (!stopper.signal.aborted) setLast({ keys, error: reasonOf(thrown) });
      },
    );
    return () => stopper.abort();
  }, [input === null, ...keys]);
  if (input === null) return { isStale: false };
  const isStale = !last || keys.some((key, index) => key !== last.keys[index]);
  return { value: last?.value, error: isStale ? undefined : last.error, isStale };
}

export interface Work {
  isBusy: boolean;
  error?: Said;
  start: (work: (signal: AbortSignal) => Promise<unknown>) => void;
  stop: () => void;
}

/** Work with a busy state, a way to stop it and the reason that it failed. */
export function useWork(): Work {
  const [state, setState] = useState<{ isBusy: boolean; error?: Said }>({ isBusy: false });
  const current = useRef<AbortController>(null);
  const stop = () => current.current?.abort();
  const start: Work["start"] = (work) => {
    stop();
    const stopper = (current.current = new AbortController());
    const finish = (error?: Said) => {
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
