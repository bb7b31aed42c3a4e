// Numbers for the hardest puzzles. Each takes seconds, so it is made once and on any core.

import { useCall } from "./hooks";
import { pooled } from "./pool";
import { required, run } from "./run";
import type { OutcomeView, Task } from "./types";

export type DeepRating = Task["deep_ratings"][number];

const known = new Map<string, DeepRating>();

export function deepRating(clues: number[], signal: AbortSignal): Promise<DeepRating> {
  const puzzle = clues.join("");
  const task = { job: "rate", limits: { deep: true } } as const;
  const request = { inputs: [{ file: puzzle }], task, records: true };
  return pooled(async (lane) => {
    let rating = known.get(puzzle);
    if (!rating) {
      const reply = await run(lane, { request, lists: "hardest" }, { signal });
      known.set(puzzle, (rating = required(reply.hardest[0], reply)));
    }
    return rating;
  }, signal);
}

/** The rating of a puzzle on the screen that has none yet. */
export function useDeepRating({ puzzle: { shape, clues }, difficulty }: OutcomeView) {
  const isOnScale = shape.size === 9 && shape.variant === "classic";
  const lacks = isOnScale && difficulty?.level === "extreme" && !difficulty.rating;
  const answer = useCall(lacks ? (signal) => deepRating(clues, signal) : null, [clues.join()]);
  return answer.isStale ? undefined : answer.value?.[1].rating;
}
