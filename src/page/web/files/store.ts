// The files that are open, and the queue that takes them through the core one at a time.

import { batch, computed, signal, type Signal } from "@preact/signals";
import { Lane, reasonOf, Stopped } from "../core/lane";
import { run } from "../core/run";
import {
  STATUSES,
  type Job,
  type Message,
  type Share,
  type Status,
  type Summary,
} from "../core/types";
import { language } from "../text";
import {
  fileName,
  keptErrand,
  type Opened,
  type Pointing,
  type Settings,
  type Source,
} from "./errands";

/** What a job made of one file. */
interface Digest {
  job: Job;
  counts: Summary["counts"];
  warnings: Message[];
  /** The name of the copy, if the job writes one. */
  copy: string | undefined;
}

export interface Item {
  upload: Opened;
  pointing: Pointing;
  /** Undefined while the file waits its turn. */
  result: Signal<{ source: Source; summary?: Digest; error?: Message } | undefined>;
}

/** Its worker keeps the verdicts, so that the page holds only those on the screen. */
export const lane = new Lane();

const DEFAULTS: Settings = {
  job: null,
  against: [],
  entries: "auto",
  engine: "fast",
  figures: true,
  puzzleColumn: null,
  answerColumns: [],
  variant: null,
};

/** In a request, this is no file's name. */
const STANDARD_INPUT = "-";

export const NO_POINTING: Pointing = { places: [], roles: [] };

export const items = signal<Item[]>([]);
export const chosen = signal<Item>();
export const settings = signal(DEFAULTS);
/** The paths in folders that were not opened because of their names. */
export const passedOver = signal<string[]>([]);
export const isWorking = signal(false);
/** How far a file has been read, once that has taken long enough to be told. */
export const shareRead = signal<Share>();

export const sourceOf = ({ upload, pointing }: Omit<Item, "result">, job: Job): Source => ({
  upload,
  pointing,
  job,
  settings: settings.value,
  language: language.peek(),
});

/** Every open file, as it would be for another job. */
export function sourcesFor(job: Job): Source[] {
  return items.value.map((item) => sourceOf(item, job));
}

export const gridsIn = (counts: Summary["counts"]) =>
  STATUSES.reduce((sum, status) => sum + (counts[status] ?? 0), 0);

export const totals = computed(() => {
  const counts: Summary["counts"] = {};
  const done: { source: Source; summary: Digest }[] = [];
  let [failed, waiting] = [0, 0];
  for (const { result } of items.value) {
    const { source, summary } = result.value ?? {};
    if (!source) waiting++;
    else if (!summary) failed++;
    else {
      done.push({ source, summary });
      for (const [status, count] of Object.entries(summary.counts) as [Status, number][]) {
        counts[status] = (counts[status] ?? 0) + count;
      }
    }
  }
  return { counts, done, failed, waiting };
});

let isStopping = false;

/** Without a chosen job, a file is checked if it has answers and else solved. */
async function read(source: Source): Promise<Item["result"]["value"]> {
  const onShare = (share: Share) => (shareRead.value = share);
  const { summary, notices, is_answered } = await run(lane, keptErrand([source]), { onShare });
  const { job, settings } = source;
  if (is_answered && job === "solve" && settings.job === null)
    return read({ ...source, job: "check" });
  const [failures, doubts] = [
    notices.filter(({ failure }) => failure),
    notices.filter(({ failure, is_note }) => !failure && !is_note),
  ];
  const {
    counts,
    written: [copy],
  } = summary;
  if (gridsIn(counts) === 0 && failures[0]) return { source, error: failures[0].message };
  const warnings = [...failures, ...doubts].map(({ message }) => message);
  return { source, summary: { job, counts, warnings, copy: copy && fileName(copy) } };
}

async function open(item: Item) {
  const { job, against } = settings.value;
  const source = sourceOf(item, job ?? (against.length > 0 ? "check" : "solve"));
  const result = await read(source).catch((thrown: unknown) =>
    thrown instanceof Stopped ? undefined : { source, error: reasonOf(thrown) },
  );
  shareRead.value = undefined;
  const isCurrent = source.settings === settings.value && source.pointing === item.pointing;
  if (result && isCurrent) item.result.value = result;
}

/** Works through the files that wait, the chosen one first. */
export async function resume() {
  isStopping = false;
  if (isWorking.value) return;
  isWorking.value = true;
  const next = () =>
    isStopping
      ? undefined
      : [chosen.value, ...items.value].find((item) => item && !item.result.value);
  for (let item = next(); item; item = next()) await open(item);
  isWorking.value = false;
  performance.mark("finished");
}

export function stop() {
  isStopping = true;
  lane.stop();
}

function redo(some: Item[]) {
  batch(() => some.forEach((item) => (item.result.value = undefined)));
  if (shareRead.value) lane.stop();
  void resume();
}

/** A request tells its files apart by name, so one whose name is taken goes into a numbered folder. */
export function add(uploads: Opened[]) {
  const taken = new Set([STANDARD_INPUT, ...items.value.map(({ upload }) => upload.name)]);
  const added = uploads.map((upload): Item => {
    let name = upload.name;
    for (let number = 2; taken.has(name); number++) name = `${number}/${upload.name}`;
    taken.add(name);
    return { upload: { ...upload, name }, pointing: NO_POINTING, result: signal() };
  });
  items.value = [...items.value, ...added];
  chosen.value = added[0] ?? chosen.value;
  void resume();
}

export function remove(some: Item[]) {
  const gone = new Set(some);
  if (shareRead.value && some.some((item) => !item.result.value)) lane.stop();
  batch(() => {
    items.value = items.value.filter((item) => !gone.has(item));
    if (chosen.value && gone.has(chosen.value)) chosen.value = items.value[0];
    if (items.value.length === 0) [settings.value, passedOver.value] = [DEFAULTS, []];
  });
  lane
    .call(
      "forget",
      some.map(({ upload }) => upload.id),
    )
    .catch(reasonOf);
}

export function change(changes: Partial<Settings>) {
  settings.value = { ...settings.value, ...changes };
  redo(items.value);
}

export function point(item: Item, changes: Partial<Pointing>) {
  item.pointing = { ...item.pointing, ...changes };
  // Other views follow the list.
  items.value = [...items.value];
  redo([item]);
}
