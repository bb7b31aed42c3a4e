// The files that are open, and the queue that takes them through the cores.

import { batch, computed, signal, type Signal } from "@preact/signals";
import { reasonOf, Stopped } from "../core/lane";
import { CORES } from "../core/pool";
import type { GridPlace, Job, Message, Share, Status } from "../core/types";
import { language } from "../text";
import { route } from "../ui/route";
import { DEFAULTS, type Opened, type Pointing, type Settings, type Source } from "./errands";
import { deepened, digestOf, gridsIn, lanes, summed, type Digest } from "./results";

interface Result {
  source: Source;
  /** Undefined if no grid could be read. */
  digest?: Digest;
  error?: Message;
  /** Whether it is a key, and so has been left unmarked. */
  isKey?: boolean;
  /** Where the file may have a grid that was not read. */
  doubts: GridPlace[];
}

export interface Item {
  upload: Opened;
  pointing: Pointing;
  /** Undefined while the file waits its turn. */
  result: Signal<Result | undefined>;
  /** Set while it is being read. */
  stopper?: AbortController;
}

export type Filter = Status | "failed" | null;

/** In a request, this is no file's name. */
const STANDARD_INPUT = "-";

export const NO_POINTING: Pointing = { places: [], roles: [] };

export const items = signal<Item[]>([]);
export const chosen = signal<Item>();
export const filter = signal<Filter>(null);
export const settings = signal(DEFAULTS);
/** The paths in folders that were not opened because of their names. */
export const passedOver = signal<string[]>([]);
export const isWorking = signal(false);
/** How far a file has been read, once that has taken long enough to be told. */
export const shareRead = signal<Share>();

/** The open files that have turned out to be keys. */
export const keys = signal<Item[]>([]);

/** When a class is marked, a key is no one's work. */
const setsKeysAside = computed(() => {
  const isMarking = [null, "check", "reset"].includes(settings.value.job);
  return keys.value.length > 0 && isMarking && (items.value.length > 1 || route.value === "class");
});

const onlyKey = computed(() =>
  setsKeysAside.value && keys.value.length === 1 ? keys.value[0] : undefined,
);

/** The settings, with the only key among the files if none was chosen. */
export const inForce = computed(() => {
  const found = settings.value.against.length === 0 && onlyKey.value;
  return found ? { ...settings.value, against: [found.upload] } : settings.value;
});

export const sourceOf = ({ upload, pointing }: Omit<Item, "result">, job: Job): Source => ({
  upload,
  pointing,
  job,
  settings: inForce.value,
  language: language.peek(),
  ratings: [],
});

/** Every open file, as it would be for another job. */
export const sourcesFor = (job: Job) => items.value.map((item) => sourceOf(item, job));

export const totals = computed(() => {
  const results = items.value.flatMap(({ result }) => result.value ?? []);
  const done = results.flatMap(({ source, digest }) => (digest ? [{ source, digest }] : []));
  return {
    counts: summed(done.map(({ digest }) => digest.counts)),
    sources: results.map(({ source }) => source),
    done,
    failed: results.filter(({ error }) => error).length,
    waiting: items.value.length - results.length,
  };
});

/** Without a chosen job, a file is checked if it has answers and else solved. */
async function read(asked: Source, home: number, signal: AbortSignal): Promise<Result> {
  const onShare = (share: Share) => (shareRead.value = share);
  const source = asked.job === "rate" ? await deepened(asked, signal, onShare) : asked;
  const digest = await digestOf(source, home, { signal, onShare });
  if (digest.isAnswered && !digest.isKey && source.job === "solve" && source.settings.job === null)
    return read({ ...source, job: "check" }, home, signal);
  const doubts = digest.notices.flatMap(({ places }) => places.slice(0, 1));
  const cause = digest.notices.find(({ failure }) => failure) ?? digest.notices[0];
  if (gridsIn(digest.counts) === 0 && cause) return { source, error: cause.message, doubts };
  return { source, digest, doubts };
}

async function open(item: Item, home: number) {
  const { job, against } = inForce.value;
  const source = sourceOf(item, job ?? (against.length > 0 ? "check" : "solve"));
  const { signal } = (item.stopper = new AbortController());
  const result: Result | undefined = await read(source, home, signal).catch((thrown: unknown) =>
    thrown instanceof Stopped ? undefined : { source, error: reasonOf(thrown), doubts: [] },
  );
  item.stopper = undefined;
  if (shareRead.value) shareRead.value = undefined;
  if (!result || signal.aborted) return;
  const isKey = result.digest?.isKey;
  if (isKey && !keys.value.includes(item)) keys.value = [...keys.value, item];
  item.result.value = isKey && setsKeysAside.value ? { source, isKey, doubts: [] } : result;
}

let isStopped = false;
const busyLanes = new Set<number>();

async function workOn(home: number) {
  const waits = (item?: Item) => item && !isStopped && !item.result.value && !item.stopper;
  const next = () => (waits(chosen.value) ? chosen.value : items.value.find(waits));
  busyLanes.add(home);
  for (let item = next(); item; item = next()) await open(item, home);
  busyLanes.delete(home);
  isWorking.value = busyLanes.size > 0;
  if (!isWorking.value) performance.mark("finished");
}

/** Works through the files that wait, the chosen one first. */
export function resume() {
  isStopped = false;
  isWorking.value = true;
  for (let home = 0; home < CORES; home++) if (!busyLanes.has(home)) void workOn(home);
}

export function stop() {
  isStopped = true;
  items.value.forEach(({ stopper }) => stopper?.abort());
}

function redo(some: Item[]) {
  batch(() => some.forEach((item) => (item.result.value = undefined)));
  some.forEach(({ stopper }) => stopper?.abort());
  resume();
}

// Every result rests on the key.
computed(() => [setsKeysAside.value, onlyKey.value?.upload.id].join()).subscribe(() =>
  queueMicrotask(() => items.value.length > 0 && redo(items.value)),
);

/** A sample, with its job and its key, lasts only until something else is opened. */
function closeSamples() {
  const samples = items.value.filter(({ upload }) => upload.isSample);
  if (samples.length > 0) remove(samples);
}

/** A request tells its files apart by name, so one whose name is taken goes into a numbered folder. */
export function add(uploads: Opened[]) {
  if (uploads.length > 0) closeSamples();
  const taken = new Set([STANDARD_INPUT, ...items.value.map(({ upload }) => upload.name)]);
  const added = uploads.map((upload): Item => {
    let name = upload.name;
    for (let number = 2; taken.has(name); number++) name = `${number}/${upload.name}`;
    taken.add(name);
    return { upload: { ...upload, name }, pointing: NO_POINTING, result: signal() };
  });
  items.value = [...items.value, ...added];
  show(added[0]);
  resume();
}

export function addSamples(uploads: Opened[], changes: Partial<Settings> = {}) {
  closeSamples();
  settings.value = { ...DEFAULTS, ...changes };
  add(uploads.map((upload) => ({ ...upload, isSample: true })));
}

export function show(item: Item | undefined) {
  chosen.value = item ?? chosen.value;
  filter.value = null;
}

export function remove(some: Item[]) {
  const gone = new Set(some);
  batch(() => {
    items.value = items.value.filter((item) => !gone.has(item));
    keys.value = keys.value.filter((item) => !gone.has(item));
    if (chosen.value && gone.has(chosen.value)) chosen.value = items.value[0];
    if (items.value.length === 0)
      [settings.value, passedOver.value, filter.value] = [DEFAULTS, [], null];
  });
  some.forEach(({ stopper }) => stopper?.abort());
  const slots = some.map(({ upload }) => upload.id);
  for (const lane of lanes) if (lane.isStarted) lane.call("forget", slots).catch(reasonOf);
}

export function change(changes: Partial<Settings>) {
  settings.value = { ...settings.value, ...changes };
  if ("job" in changes) filter.value = null;
  redo(items.value);
}

export function checkAgainst(against: Opened[]) {
  closeSamples();
  change({ against, job: "check" });
}

export function point(item: Item, changes: Partial<Pointing>) {
  item.pointing = { ...item.pointing, ...changes };
  // Other views follow the list.
  items.value = [...items.value];
  filter.value = null;
  redo([item]);
}
