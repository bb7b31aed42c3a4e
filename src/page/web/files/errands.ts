// The open files and their settings, as requests.

import type { Loose } from "../core/calls";
import { Failure, worded, type Lane } from "../core/lane";
import { filesIn, OUT, required, run, type Listener } from "../core/run";
import type {
  CellData,
  Engine,
  Entries,
  Errand,
  Input,
  Job,
  Overrides,
  Request,
  Status,
  Upload,
  Variant,
} from "../core/types";
import { language, type Language } from "../text";
import { save } from "../ui/transfer";

/** A file or, with cells, what was pasted from a spreadsheet. */
export type Opened = Upload & { cells?: CellData[] };

export interface Settings {
  /** Null for the likely one: check where there are answers, else solve. */
  job: Job | null;
  against: Upload[];
  entries: Entries;
  engine: Engine;
  figures: boolean;
  /** Of a table: each a header, a letter or a number. */
  puzzleColumn: string | null;
  answerColumns: string[];
  /** Null to go by the borders and shading. */
  variant: Variant | null;
}

/** What the user has pointed at in one file. */
export type Pointing = Omit<Overrides, "job">;

/** All that a file's result depends on. */
export interface Source {
  upload: Opened;
  settings: Settings;
  pointing: Pointing;
  job: Job;
  language: Language;
}

export const inputOf = ({ name, cells }: Opened): Input =>
  cells ? { cells: { sheet: name, cells, merges: [] } } : { file: name };

export function errandOn(sources: Source[], more: Loose<Request>): Loose<Errand> {
  const uploads = sources.map(({ upload }) => upload);
  // Where some files are checked and the others solved, checking has the more to tell.
  const { settings, job } = (sources.find(({ job }) => job === "check") ?? sources[0]) as Source;
  const overrides = sources.map(
    ({ upload, pointing, job }) => [upload.name, { ...pointing, job }] as const,
  );
  const request: Loose<Request> = {
    inputs: uploads.map(inputOf),
    task: { job, entries: settings.entries, engine: settings.engine, stats: settings.figures },
    puzzle_column: settings.puzzleColumn,
    answer_columns: settings.answerColumns,
    variant: settings.variant,
    overrides: Object.fromEntries(overrides),
    output: "none",
    ...more,
  };
  return { request, uploads, against: job === "check" || job === "reset" ? settings.against : [] };
}

/** The worker keeps its result: that of one file under its id, and an inspection under 0. */
export function keptErrand(sources: Source[]): Loose<Errand> {
  const { upload, job, language } = sources[0] as Source;
  const output = sources.length === 1 ? "beside" : "none";
  const errand = errandOn(sources, { output, language, records: true });
  return { ...errand, keep: [job === "inspect" ? 0 : upload.id, JSON.stringify(errand)] };
}

export type Flaw = Status | "duplicate";

export async function viewsOf(
  lane: Lane,
  sources: Source[],
  kind: Flaw | null,
  page: number,
  take: number,
  listener: Listener = {},
) {
  const only_duplicates = kind === "duplicate";
  const show = { status: only_duplicates ? null : kind, only_duplicates, skip: page * take, take };
  return (await run(lane, { ...keptErrand(sources), show }, listener)).views;
}

export const fileName = (path: string) => path.slice(path.lastIndexOf("/") + 1);

/** Copies are laid out from the folder that holds all the files, and that goes into the zip too. */
function commonFolder(sources: Source[]): string {
  const names = sources.map(({ upload }) => upload.name);
  const folders = (names[0] ?? "").match(/[^/]*\//g) ?? [];
  while (!names.every((name) => name.startsWith(folders.join("")))) folders.pop();
  return folders.join("");
}

export type Product = "copies" | "report" | "records" | "summary";

export async function download(
  lane: Lane,
  sources: Source[],
  product: Product,
  listener: Listener = {},
) {
  const isOneCopy = product === "copies" && sources.length === 1;
  const report = `${OUT}report.xlsx`;
  const requests: Record<Product, Loose<Request>> = {
    copies: { report, output: { path: OUT + commonFolder(sources) } },
    report: { report },
    records: { print: "jsonl" },
    summary: { summary: `${OUT}summary.xlsx` },
  };
  const errand = isOneCopy
    ? keptErrand(sources.map((source) => ({ ...source, language: language.value })))
    : errandOn(sources, requests[product]);
  const reply = await run(lane, { ...errand, downloads: true }, listener);
  const { name, bytes } = required(reply.downloads[0], reply);
  if (product === "records") save({ name: "records.jsonl", bytes });
  else if (product !== "copies" || isOneCopy) save({ name: fileName(name), bytes });
  else save(await lane.call("zip", ["sudoku-sheets.zip", filesIn(reply)]));
  const refusal = reply.notices.find(({ failure }) => failure === "refused");
  if (refusal) throw new Failure(worded(refusal));
}
