// A worker for each core, for work that comes in many pieces.

import { Lane, Stopped } from "./lane";

/** Each worker holds a copy of the core and of its files, so more would cost more than they give. */
const MOST_CORES = 8;

export const CORES = Math.min(navigator.hardwareConcurrency || 1, MOST_CORES);

export const laneForEachCore = () => Array.from({ length: CORES }, () => new Lane());

const idle = laneForEachCore();
const waiting: ((lane: Lane) => void)[] = [];

/** Does the work on the next lane that is free. */
export async function pooled<T>(work: (lane: Lane) => Promise<T>, signal: AbortSignal): Promise<T> {
  const lane = idle.pop() ?? (await new Promise<Lane>((resolve) => waiting.push(resolve)));
  try {
    if (signal.aborted) throw new Stopped();
    return await work(lane);
  } finally {
    const next = waiting.shift();
    if (next) next(lane);
    else idle.push(lane);
  }
}
