// The open files and their settings, as requests.

import type { Loose } from "../core/calls";
import type { DeepRating } from "../core/deep";
import type { CellData, Errand, Input, Job, Overrides, Request, Task, Upload } from "../core/types";
import type { Language } from "../text";

/** A file or, with cells, what was pasted from a spreadsheet. */
export type Opened = Upload & { cells?: CellData[]; isSample?: boolean };

export interface Settings {
  /** Null for the likely one: check where there are answers, else solve. */
  job: Job | null;
  against: Opened[];
  /** These two hold what the user has changed under Options. */
  task: Loose<Task>;
  reading: Loose<Request>;
}

export const DEFAULTS: Settings = { job: null, against: [], task: {}, reading: {} };

/** What the user has pointed at in one file. */
export type Pointing = Omit<Overrides, "job">;

/** All that a file's result depends on. */
export interface Source {
  upload: Opened;
  settings: Settings;
  pointing: Pointing;
  job: Job;
  language: Language;
  ratings: DeepRating[];
}

export const inputOf = ({ name, cells }: Opened): Input =>
  cells
    ? {
        cells: {
          sheet: name,
          cells,
          merges: [],
          hidden_rows: [],
          hidden_columns: [],
          is_protected: false,
          formulas: { here: [], elsewhere: [], names: [] },
          conditions: [],
        },
      }
    : { file: name };

export function errandOn(
  sources: Source[],
  more: Loose<Request>,
  // Where some files are checked and the others solved, checking has the more to tell.
  { settings, job }: Pick<Source, "settings" | "job"> = (sources.find(
    ({ job }) => job === "check",
  ) ?? sources[0]) as Source,
): Loose<Errand> {
  const uploads = sources.map(({ upload }) => upload);
  const overrides = sources.map(
    ({ upload, pointing, job }) => [upload.name, { ...pointing, job }] as const,
  );
  const request: Loose<Request> = {
    ...settings.reading,
    inputs: uploads.map(inputOf),
    task: { ...settings.task, job, deep_ratings: sources.flatMap(({ ratings }) => ratings) },
    overrides: Object.fromEntries(overrides),
    output: "none",
    ...more,
  };
  return { request, uploads, against: job === "check" || job === "reset" ? settings.against : [] };
}

/** The worker keeps its result: that of one file under its id, and an inspection under 0. */
export function keptErrand(sources: Source[], more: Loose<Request> = {}): Loose<Errand> {
  const { upload, job, language } = sources[0] as Source;
  const output = sources.length === 1 ? "beside" : "none";
  const errand = errandOn(sources, { output, language, records: true, ...more });
  return { ...errand, keep: [job === "inspect" ? 0 : upload.id, JSON.stringify(errand)] };
}

export const fileName = (path: string) => path.slice(path.lastIndexOf("/") + 1);
