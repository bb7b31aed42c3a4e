// Makes puzzles on every core. A seed gives the same ones as it does to the command.

import type { Loose } from "../core/calls";
import { Failure } from "../core/lane";
import { CORES, pooled } from "../core/pool";
import { run } from "../core/run";
import type { Order, OutcomeView } from "../core/types";
import { inEachLanguage } from "../text";
import { generating, unbegun } from "./order";

/** The ranges of attempts grow until one takes about this many milliseconds. */
const RANGE_TIME = 100;
/** After so many repeats for each puzzle that is known, there is hardly one left to find. */
const REPEATS_FOR_EACH = 20;

/** In milliseconds, the longest wait for one more puzzle, as for the command. */
const PATIENCE = 60_000;
const PATIENCE_WITH_A_PATTERN = 20_000;

/** `used` has the solutions of the book so far. */
export async function generate(
  order: Loose<Order>,
  count: number,
  used: Set<string>,
  onMade: (made: OutcomeView[]) => void,
  outer: AbortSignal,
) {
  const stopper = new AbortController();
  const { signal } = stopper;
  outer.addEventListener("abort", () => stopper.abort());
  const [seen, pending] = [new Set<string>(), [] as Promise<OutcomeView[]>[]];
  let [start, size, repeats, tried, found] = [0, 1, 0, 0, 0];
  const launch = () => {
    const needed = found ? Math.ceil(((count - seen.size) * tried) / found / CORES) : size;
    const length = repeats > 0 ? size : Math.min(size, Math.max(needed, 16));
    const request = generating(order, { count, attempts: { start, end: (start += length) } });
    const made = pooled(async (lane) => {
      const [began, views] = [performance.now(), [] as OutcomeView[]];
      await run(lane, { request }, { signal, onViews: (more) => views.push(...more) });
      [tried, found] = [tried + length, found + views.length];
      size = performance.now() - began < RANGE_TIME ? Math.max(size, 2 * length) : length;
      return views;
    }, signal);
    // It is heard of when its turn comes.
    made.catch(() => undefined);
    pending.push(made);
  };
  const runDry = () =>
    new Failure(
      inEachLanguage(({ make }) => {
        if (seen.size > 0) return make.noMore({ count: seen.size });
        return order.pattern ? make.patternNotMet : make.orderNotMet;
      }),
    );
  let since = performance.now();
  try {
    while (seen.size < count) {
      if (performance.now() - since > (order.pattern ? PATIENCE_WITH_A_PATTERN : PATIENCE))
        throw runDry();
      while (pending.length < 2 * CORES) launch();
      const fresh = (await pending.shift())?.filter(({ puzzle: { shape, clues }, solution }) => {
        const key = [shape.regions, shape.rules, clues].join();
        if (used.size > 0 && repeats > REPEATS_FOR_EACH * (used.size + 10)) {
          used.clear();
          repeats = 0;
        }
        repeats = seen.has(key) || used.has(String(solution)) ? repeats + 1 : 0;
        if (repeats > 0 || seen.size >= count) return false;
        seen.add(key);
        used.add(String(solution));
        return true;
      });
      if (fresh?.length) {
        onMade(fresh.map(unbegun));
        since = performance.now();
      }
      if (used.size === 0 && repeats > REPEATS_FOR_EACH * (seen.size + 20) && seen.size < count)
        throw runDry();
    }
  } finally {
    stopper.abort();
  }
}
