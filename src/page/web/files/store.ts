// The files that are open, and the queue that takes them through the core one at a time.

import { batch, computed, signal, type Signal } from "@preact/signals";
import { Lane, reasonOf, Stopped } from "../core/lane";
import type {
  Job,
  Pointing,
  Settings,
  Share,
  Source,
  Status,
  Summary,
  Upload,
} from "../core/protocol";
import { STATUSES } from "../core/protocol";
import type { Said } from "../text";

export interface Item {
  upload: Upload;
  pointing: Pointing;
  /** Undefined while the file waits its turn. */
  result: Signal<{ source: Source; summary?: Summary; error?: Said } | undefined>;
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

export const NO_POINTING: Pointing = { places: [], roles: [] };

export const items = signal<Item[]>([]);
export const chosen = signal<Item>();
export const settings = signal(DEFAULTS);
/** The paths in folders that were not opened because of their names. */
export const passedOver = signal<string[]>([]);
export const isWorking = signal(false);
/** How far a file has been read, once that has taken long enough to be told. */
export const shareRead = signal<Share>();

/** Every open file, as it would be for another job. */
export function sourcesFor(job: Job): Source[] {
  const own = { ...settings.value, job };
  return items.value.map(({ upload, pointing }) => ({ upload, pointing, settings: own }));
}

export const gridsIn = (counts: Summary["counts"]) =>
  STATUSES.reduce((sum, status) => sum + (counts[status] ?? 0), 0);

export const totals = computed(() => {
  const counts: Summary["counts"] = {};
  const done: { source: Source; summary: Summary }[] = [];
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

async function open(item: Item) {
  const source = { upload: item.upload, settings: settings.value, pointing: item.pointing };
  const outcome = await lane
    .call("open", source, { progress: (share) => (shareRead.value = share) })
    .then(
      (summary) => ({ summary }),
      (thrown: unknown) => (thrown instanceof Stopped ? undefined : { error: reasonOf(thrown) }),
    );
  shareRead.value = undefined;
  const isCurrent = source.settings === settings.value && source.pointing === item.pointing;
  if (outcome && isCurrent) item.result.value = { source, ...outcome };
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

export function add(uploads: Upload[]) {
  const added = uploads.map((upload): Item => ({
    upload,
    pointing: NO_POINTING,
    result: signal(),
  }));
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
      "close",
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
