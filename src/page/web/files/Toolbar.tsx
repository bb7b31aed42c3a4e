// The job, and what can be downloaded.

import { Download, KeyRound } from "lucide-preact";
import { useState } from "preact/hooks";
import { Notices } from "../board/Findings";
import { useWork } from "../core/hooks";
import { reasonOf } from "../core/lane";
import type { Job, Reply } from "../core/types";
import { text } from "../text";
import { Button, Chip, optionsOf, Problem, Progress, Segments } from "../ui/controls";
import { choose } from "../ui/transfer";
import { saveAs, saveCopies, saveCopy, saveTable, stemOf, type Table } from "./downloads";
import { uploadsOf } from "./intake";
import { Options, OptionsButton } from "./Options";
import { change, checkAgainst, inForce, items, keys, remove, settings, totals } from "./store";

const JOBS = ["check", "solve", "hint", "explain", "pencil", "rate", "reset"] as const;
const COPY_FORMATS = ["xlsx", "csv", "txt"];

export function Against() {
  const t = text.value.files;
  const { against } = inForce.value;
  const drop = () =>
    settings.value.against.length > 0 ? change({ against: [] }) : remove(keys.value);
  const pick = () =>
    choose("files", (files) => void uploadsOf(files, false).then(checkAgainst, reasonOf));
  if (against.length === 0) return <Button icon={KeyRound} label={t.against} onClick={pick} />;
  return (
    <Chip
      name={t.againstFile({ name: against[0]?.name ?? "", others: against.length - 1 })}
      label={t.dropAgainst}
      onRemove={drop}
    />
  );
}

export function Toolbar() {
  const { files: t, options } = text.value;
  const [hasOptions, setHasOptions] = useState(false);
  const { done, waiting, sources } = totals.value;
  const work = useWork<Reply>([items.value, settings.value]);
  const jobs = new Set(done.map(({ source }) => source.job));
  // Files with answers are checked and others solved, so no one job may stand for all,
  // least of all for those that still wait.
  const job = settings.value.job ?? (jobs.size === 1 && waiting === 0 ? [...jobs][0] : undefined);
  const only = items.value.length === 1 ? done[0] : undefined;
  const hasSteps = job === "hint" || job === "explain";
  const copies = done.filter(({ digest }) => hasSteps || digest.copy).length;
  const name = hasSteps
    ? `${stemOf(only?.source.upload.name ?? "")}.${job}.xlsx`
    : (only?.digest.copy ?? "");
  const isUnready = done.length === 0 || waiting > 0 || work.isBusy;
  const offer = (label: string, save: Parameters<typeof work.start>[0], isMain = false) => (
    <Button
      key={label}
      look={isMain ? "primary" : "plain"}
      icon={Download}
      label={label}
      disabled={isUnready}
      onClick={() => work.start(save)}
    />
  );
  const table = (label: string, name: Table, isMain = false) =>
    offer(label, (signal, onShare) => saveTable(sources, name, { signal, onShare }), isMain);
  const copyAs = (label: string, name: string, isMain = false) =>
    only &&
    offer(label, (signal, onShare) => saveAs(only.source, name, { signal, onShare }), isMain);
  const main = () => {
    if (!only)
      return offer(
        t.downloadAll({ files: copies }),
        (signal, onShare) => saveCopies(sources, { signal, onShare }),
        true,
      );
    if (hasSteps) return copyAs(t.download({ name }), name, true);
    return offer(
      t.download({ name }),
      (signal, onShare) => saveCopy(only.digest, { signal, onShare }),
      true,
    );
  };
  // Whatever is said of the file itself is on the screen already.
  const known = new Set(
    done.flatMap(({ digest }) => digest.notices.map(({ message }) => message.en)),
  );
  return (
    <div class="card stack">
      <div class="row spread">
        <div class="row">
          <Segments<Job | undefined>
            label={t.job}
            value={job}
            options={optionsOf(JOBS, t.jobs)}
            onChange={(job) => change({ job })}
          />
          {[undefined, "check", "solve", "reset"].includes(job) && <Against />}
          <OptionsButton isOpen={hasOptions} onChange={setHasOptions} />
        </div>
        <div class="row">
          {job === "check" && items.value.length > 1 && (
            <a class="button quiet" href="#class">
              {text.value.class.gradebook}
            </a>
          )}
          {table(t.report, "report.xlsx", copies === 0)}
          {copies > 0 && main()}
        </div>
      </div>
      {hasOptions && (
        <>
          <Options job={job} />
          <div class="row divided">
            {only?.digest.copy &&
              COPY_FORMATS.filter((extension) => !name.endsWith(`.${extension}`)).map((extension) =>
                copyAs(options.copyAs({ extension }), `${stemOf(name)}.${extension}`),
              )}
            {table(options.reportCsv, "report.csv")}
            {table(options.records, "records.jsonl")}
            {table(options.recordsCsv, "records.csv")}
            {job === "check" && [
              table(options.summary, "summary.xlsx"),
              table(options.summaryCsv, "summary.csv"),
            ]}
          </div>
        </>
      )}
      {work.isBusy && <Progress label={t.writing} share={work.share} onStop={work.stop} />}
      <Problem error={work.error} />
      {only && (
        <Notices all={work.value?.notices.filter(({ message }) => !known.has(message.en))} />
      )}
    </div>
  );
}
