// The files that can be had of the open ones.

import type { Loose } from "../core/calls";
import { Failure, worded } from "../core/lane";
import { pooled } from "../core/pool";
import { filesIn, OUT, required, run, type Listener } from "../core/run";
import type { Reply, Request } from "../core/types";
import { language } from "../text";
import { save } from "../ui/transfer";
import { errandOn, fileName, type Source } from "./errands";
import { askAll, type Digest } from "./results";

type Watched = Listener & { signal: AbortSignal };

/** A table of all the files, by the name that it is saved under. */
export const TABLES = {
  "report.xlsx": { report: `${OUT}report.xlsx` },
  "report.csv": { report: `${OUT}report.csv` },
  "summary.xlsx": { summary: `${OUT}summary.xlsx` },
  "summary.csv": { summary: `${OUT}summary.csv` },
  "records.jsonl": { print: "jsonl" },
  "records.csv": { print: "csv" },
} satisfies Record<string, Loose<Request>>;

export type Table = keyof typeof TABLES;

const made = (sources: Source[], request: Loose<Request>, listener: Watched) =>
  pooled(
    (lane) => run(lane, { ...errandOn(sources, request), downloads: true }, listener),
    listener.signal,
  );

/** What is saved may still lack something, and the user must hear of it. */
function complain(replies: Reply[]) {
  const refusal = replies
    .flatMap(({ notices }) => notices)
    .find(({ failure }) => failure === "refused");
  if (refusal) throw new Failure(worded(refusal));
}

export async function saveTable(sources: Source[], name: Table, listener: Watched) {
  const reply = await made(sources, TABLES[name], listener);
  save({ name, bytes: required(reply.downloads[0], reply).bytes });
  return reply;
}

/** The copy that the job has written already, unless the language has changed since. */
export async function saveCopy({ parts, copy = "" }: Digest, listener: Listener) {
  const inLanguage = parts.map((part) => {
    const { request, keep } = part.errand;
    if (!keep || request?.language === language.value) return part;
    const errand = { ...part.errand, request: { ...request, language: language.value } };
    return {
      ...part,
      errand: { ...errand, keep: [keep[0], keep[1] + language.value] as typeof keep },
    };
  });
  const replies = await askAll(inLanguage, { downloads: true }, listener);
  const pieces = replies.map((reply) => required(reply.downloads[0], reply).bytes);
  save({ name: copy, bytes: new Blob(pieces) });
}

/** One file's copy or steps, in the format that the name has. */
export async function saveAs(source: Source, name: string, listener: Watched) {
  const reply = await made([source], { output: { path: OUT + name } }, listener);
  save(required(filesIn(reply)[0], reply));
  return reply;
}

export const stemOf = (path: string) => fileName(path).replace(/\.\w+$/, "");

/** Copies are laid out from the folder that holds all the files, and that goes into the zip too. */
function commonFolder(sources: Source[]): string {
  const names = sources.map(({ upload }) => upload.name);
  const folders = (names[0] ?? "").match(/[^/]*\//g) ?? [];
  while (!names.every((name) => name.startsWith(folders.join("")))) folders.pop();
  return folders.join("");
}

/** Every copy: one by itself, and several in a zip with the report. */
export async function saveCopies(sources: Source[], listener: Watched) {
  const report = sources.length > 1 ? TABLES["report.xlsx"] : {};
  const reply = await made(
    sources,
    { ...report, output: { path: OUT + commonFolder(sources) } },
    listener,
  );
  const files = filesIn(reply);
  const { name, bytes } = required(files[0], reply);
  if (sources.length === 1) save({ name: fileName(name), bytes });
  else
    save(await pooled((lane) => lane.call("zip", ["sudoku-sheets.zip", files]), listener.signal));
  complain([reply]);
}
