// Requests to the library, which is all the work that the page has done.

import { language } from "../text";
import type { Loose } from "./calls";
import { Failure, OUT, worded, type Lane } from "./lane";
import type {
  BoardState,
  Download,
  Errand,
  Job,
  Limits,
  Message,
  News,
  OutcomeView,
  Reply,
  Request,
  Share,
  TimingView,
} from "./types";

export { OUT } from "./lane";

export interface Listener {
  signal?: AbortSignal;
  onShare?: (share: Share) => void;
  onActivity?: (message: Message) => void;
  onViews?: (views: OutcomeView[]) => void;
  onTimed?: (timing: TimingView) => void;
}

export function run(lane: Lane, errand: Loose<Errand>, listener: Listener = {}): Promise<Reply> {
  const { signal, onShare, onActivity, onViews, onTimed } = listener;
  const progress = (news: News) => {
    if ("share" in news) onShare?.(news.share);
    else if ("views" in news) onViews?.(news.views);
    else if ("timed" in news) onTimed?.(news.timed);
    else onActivity?.(news.activity);
  };
  const request = {
    language: language.value,
    ...(onViews && { records: true }),
    ...errand.request,
  };
  return lane.call(
    "run",
    { ...errand, request, streams: onViews !== undefined },
    { signal, progress },
  );
}

/** What a run could not give, because of the first thing that failed. */
export function required<T>(value: T | null | undefined, { notices }: Reply): T {
  if (value !== null && value !== undefined) return value;
  const failure = notices.find(({ failure }) => failure);
  throw failure ? new Failure(worded(failure)) : new Error("the core gave nothing");
}

/** The files that were written in a folder, by their paths from it. */
export const filesIn = ({ downloads }: Reply, folder = OUT): Download[] =>
  downloads
    .filter(({ name }) => name.startsWith(folder))
    .map(({ name, bytes }) => ({ name: name.slice(folder.length), bytes }));

export const onBoard = (board: BoardState, request: Loose<Request>): Loose<Errand> => ({
  request: { inputs: [{ board }], ...request },
});

/** The first grid of an errand that asks for records. */
async function firstView(
  lane: Lane,
  errand: Loose<Errand>,
  listener: Listener = {},
): Promise<OutcomeView> {
  const show = { status: null, only_duplicates: false, skip: 0, take: 1 };
  const reply = await run(lane, { ...errand, show }, listener);
  return required(reply.views[0], reply);
}

/** Checking heeds a board's marks only if every blank has some, as a few are mere jottings. */
export function judge(
  lane: Lane,
  board: BoardState,
  { job, ...limits }: { job: Job } & Loose<Limits>,
  listener: Listener,
): Promise<OutcomeView> {
  const isBare = (clue: number, cell: number) =>
    !clue && !board.entries[cell] && !board.marks[cell];
  const task = { job, limits, ignore_marks: job === "check" && board.clues.some(isBare) };
  return firstView(lane, onBoard(board, { task, records: true }), listener);
}
