// What a job makes of a file. It stays in the workers that made it, and is asked for a page at a time.

import type { Loose } from "../core/calls";
import { deepRating } from "../core/deep";
import type { Lane } from "../core/lane";
import { CORES, laneForEachCore, pooled } from "../core/pool";
import { OUT, run, type Listener } from "../core/run";
import {
  STATUSES,
  type Errand,
  type Notice,
  type OutcomeView,
  type Reply,
  type Share,
  type Status,
  type Summary,
} from "../core/types";
import { errandOn, fileName, keptErrand, type Source } from "./errands";

export const lanes = laneForEachCore();

/** The core divides text at about this many bytes. */
const LEAST_PORTION = 400_000;
const LISTS = /\.(txt|csv|tsv|sdm|sdk|jsonl?|ndjson)$/i;

export type Counts = Summary["counts"];

/** As much of a result as one worker holds. */
export interface Part {
  lane: Lane;
  errand: Loose<Errand>;
  counts: Counts;
}

export interface Digest {
  parts: Part[];
  counts: Counts;
  notices: Notice[];
  /** The name of the copy, if the job writes one. */
  copy: string | undefined;
  isAnswered: boolean;
  isKey: boolean;
}

export const gridsIn = (counts: Counts, status: Status | null = null) =>
  (status ? [status] : STATUSES).reduce((sum, status) => sum + (counts[status] ?? 0), 0);

export function summed(all: Counts[]): Counts {
  const sum: Counts = {};
  for (const [status, count] of all.flatMap(Object.entries) as [Status, number][])
    sum[status] = (sum[status] ?? 0) + count;
  return sum;
}

/** With the ratings of its hardest puzzles, if the settings ask for them. */
export async function deepened(
  source: Source,
  signal: AbortSignal,
  onShare?: Listener["onShare"],
): Promise<Source> {
  if (!source.settings.task.limits?.deep) return source;
  const plain = {
    ...source,
    job: "rate",
    settings: { ...source.settings, task: { ...source.settings.task, limits: {} } },
  } as const;
  const errand = { ...errandOn([plain], { records: true }), lists: "hardest" } as const;
  const { hardest } = await pooled((lane) => run(lane, errand, { signal, onShare }), signal);
  const unrated = hardest.filter(([, { rating }]) => !rating);
  let done = 0;
  const rate = async ([clues]: (typeof unrated)[number]) => {
    const rating = await deepRating(clues, signal);
    onShare?.({ done: ++done, total: unrated.length, measure: "puzzles" });
    return rating;
  };
  return { ...source, ratings: await Promise.all(unrated.map(rate)) };
}

/** A long list is shared among the cores. Anything else is read on the lane numbered `home`. */
export async function digestOf(
  source: Source,
  home: number,
  { signal, onShare }: Listener,
  most = CORES,
): Promise<Digest> {
  const { name, blob } = source.upload;
  const portions = LISTS.test(name) ? Math.floor(blob.size / LEAST_PORTION) : 0;
  const count = Math.min(portions, most) || 1;
  // A long list's ratings go beside its lines, where a short one's make a workbook.
  const path = OUT + fileName(name).replace(LISTS, ".rated$&");
  const output = portions > 1 && source.job === "rate" ? { path } : "beside";
  const shares: Share[] = [];
  const read = async (_: unknown, index: number): Promise<[Part, Reply]> => {
    const lane = lanes[(home + index) % CORES] as Lane;
    const errand = keptErrand([source], { output, portion: [index, count] });
    const hear = (share: Share) => {
      shares[index] = share;
      onShare?.({ ...share, done: shares.reduce((sum, { done }) => sum + done, 0) });
    };
    const reply = await run(lane, errand, { signal, onShare: hear });
    return [{ lane, errand, counts: reply.summary.counts }, reply];
  };
  const all = await Promise.all(Array.from({ length: count }, read));
  const [parts, replies] = [all.map(([part]) => part), all.map(([, reply]) => reply)];
  const notices = replies.flatMap(({ notices }) => notices);
  // A stretch with no grid in it writes nothing, and the copy would lack it.
  if (count > 1 && notices.some(({ failure }) => failure))
    return digestOf(source, home, { signal, onShare }, 1);
  const copy = replies[0]?.summary.written[0];
  return {
    parts: parts.filter(({ counts }) => gridsIn(counts) > 0),
    counts: summed(parts.map(({ counts }) => counts)),
    notices: [...new Map(notices.map((notice) => [notice.message.en, notice])).values()],
    copy: copy && fileName(copy),
    isAnswered: replies.some(({ is_answered }) => is_answered),
    isKey: replies.some(({ is_key }) => is_key),
  };
}

/** Asks each worker for more of what it has kept. */
export const askAll = (parts: Part[], more: Loose<Errand>, listener: Listener) =>
  Promise.all(parts.map(({ lane, errand }) => run(lane, { ...errand, ...more }, listener)));

export async function viewsOf(
  parts: Part[],
  status: Status | null,
  page: number,
  size: number,
  signal: AbortSignal,
) {
  const views: OutcomeView[] = [];
  let skip = page * size;
  for (const { lane, errand, counts } of parts) {
    const show = { status, only_duplicates: false, skip, take: size - views.length };
    if (show.take > 0 && skip < gridsIn(counts, status))
      views.push(...(await run(lane, { ...errand, show }, { signal })).views);
    skip = Math.max(skip - gridsIn(counts, status), 0);
  }
  return views;
}
