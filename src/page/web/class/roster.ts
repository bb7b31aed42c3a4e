// The class list as it is typed: a name on each line, then perhaps a level and a size after semicolons.

import { signal } from "@preact/signals";
import { levelName } from "../core/choices";
import type { Lane } from "../core/lane";
import { run } from "../core/run";
import type { Pupil, Upload } from "../core/types";
import { text } from "../text";
import { store, stored } from "../ui/kept";
import { uploadOf } from "../ui/transfer";

/** Any local page can read this storage, so names go there only if the teacher asks. */
const REMEMBERED = "remembered-roster";
/** Format 2 stored the names unasked. They are shown once more, and then are gone. */
const UNASKED = "roster";

const textIn = (name: string) => [stored(name)].find((value) => typeof value === "string");

export const roster = signal(textIn(REMEMBERED) ?? textIn(UNASKED) ?? "");
export const isRemembered = signal(textIn(REMEMBERED) !== undefined);

export function setRoster(lines: string, remembers = isRemembered.value) {
  if (remembers || isRemembered.value) store(REMEMBERED, remembers ? lines : null);
  store(UNASKED, null);
  [roster.value, isRemembered.value] = [lines, remembers];
}

export const linesOf = (typed: string) => typed.split("\n").filter((line) => line.trim());

/** So that the core reads it as it would a file. */
export function asTable(typed: string): Upload {
  const field = (written = "") =>
    `"${written
      .replace(/\s*\t\s*/g, " ")
      .trim()
      .replaceAll('"', '""')}"`;
  const row = (line: string) =>
    [0, 1, 2].map((index) => field(line.split(/[;；]/)[index])).join("\t");
  // A size may follow the name with no level between.
  const lines = linesOf(typed).map((line) =>
    line.replace(/^([^;；]*)[;；](?=\s*[\d０-９])/, "$1;;"),
  );
  return uploadOf(text.value.class.list, ["name\tlevel\tsize", ...lines.map(row)].join("\n"));
}

export async function readRoster(
  lane: Lane,
  upload: Upload,
  column: string | null,
  signal: AbortSignal,
) {
  const request = { operation: { roster: column }, inputs: [{ file: upload.name }] };
  const { summary, notices } = await run(lane, { request, uploads: [upload] }, { signal });
  return { pupils: summary.pupils, notices };
}

export const asLines = (pupils: Pupil[]) =>
  pupils
    .map(({ name, level, size }) =>
      [name.replace(/[;；]/g, ","), level && levelName(level), size].filter(Boolean).join("; "),
    )
    .join("\n");
