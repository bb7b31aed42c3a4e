// The gradebook of the open files.

import { Download, FolderOpen, ListChecks, Upload } from "lucide-preact";
import { useState } from "preact/hooks";
import { Warnings } from "../board/Findings";
import { useCall, useWork } from "../core/hooks";
import { filesIn, OUT, required, run } from "../core/run";
import type { GradeView } from "../core/types";
import { Activity } from "../files/Activity";
import { download, errandOn } from "../files/errands";
import { openFiles } from "../files/intake";
import { SAMPLES } from "../files/samples";
import { change, chosen, items, lane, passedOver, totals } from "../files/store";
import { Against } from "../files/Toolbar";
import { language, say, text } from "../text";
import { Button, Pager, Problem } from "../ui/controls";
import { go } from "../ui/route";
import { StatusBadge } from "../ui/StatusBadge";
import { choose, save } from "../ui/transfer";

const ROWS_ON_A_PAGE = 50;

function show(file: string) {
  chosen.value = items.value.find(({ upload }) => upload.name === file);
  go("files");
}

function Row({ grade: { name, files, standing, cells, percent, notes } }: { grade: GradeView }) {
  const [file] = files;
  return (
    <tr>
      <th scope="row" class="name">
        {file === undefined ? (
          name
        ) : (
          <button type="button" title={file} onClick={() => show(file)}>
            {" "}
            {name || file}
          </button>
        )}
        {standing !== "marked" && (
          <StatusBadge
            status={
              standing === "duplicate" ? "twice" : standing === "missing" ? standing : "failed"
            }
          />
        )}
        {notes.map((note, index) => (
          <p key={index} class="muted">
            {say(note)}
          </p>
        ))}
      </th>
      {[0, 1, 2].map((index) => (
        <td key={index}>{cells?.[index] ?? "–"}</td>
      ))}
      <td class="track">
        {percent === null ? "–" : `${Math.floor(percent)}%`}
        {percent !== null && <span class="bar" style={{ width: `${percent}%` }} />}
      </td>
    </tr>
  );
}

function Gradebook() {
  const t = text.value.class;
  const [page, setPage] = useState(0);
  const work = useWork();
  const sources = items.value.flatMap((item) => item.result.value?.source ?? []);
  const grade = async (extension: string, signal: AbortSignal) => {
    const request = { gradebook: `${OUT}gradebook.${extension}`, passed_over: passedOver.value };
    const checked = sources.map((source) => ({ ...source, job: "check" as const }));
    const reply = await run(lane, { ...errandOn(checked, request), downloads: true }, { signal });
    return { ...required(reply.summary.grades, reply), file: required(filesIn(reply)[0], reply) };
  };
  const answer = useCall((signal) => grade("xlsx", signal), [totals.value, language.value]);
  const graded = answer.value;
  if (!graded) return <Problem error={answer.error} />;
  const copies = () => work.start(() => download(lane, sources, "copies"));
  const csv = () => work.start(async (signal) => save((await grade("csv", signal)).file));
  return (
    <section class="card stack" aria-label={t.gradebook} aria-busy={answer.isStale}>
      <div class="row spread">
        <div class="row">
          <h2>{t.gradebook}</h2>
          {graded.mean !== null && (
            <span class="badge neutral">{t.mean({ percent: Math.floor(graded.mean) })}</span>
          )}
        </div>
        <div class="row">
          <Button icon={Download} label={t.copies} disabled={work.isBusy} onClick={copies} />
          <Button icon={Download} label={t.csv} onClick={csv} />
          <Button
            look="primary"
            icon={Download}
            label={t.workbook}
            onClick={() => save(graded.file)}
          />
        </div>
      </div>
      <Problem error={work.error} />
      <Warnings all={graded.notes} />
      <table class="grades">
        <thead>
          <tr>
            {Object.values(t.columns).map((column) => (
              <th key={column} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {graded.rows
            .slice(page * ROWS_ON_A_PAGE, (page + 1) * ROWS_ON_A_PAGE)
            .map((grade, index) => (
              <Row key={index} grade={grade} />
            ))}
        </tbody>
      </table>
      <Pager
        label={t.gradebook}
        page={page}
        size={ROWS_ON_A_PAGE}
        total={graded.rows.length}
        onChange={setPage}
      />
    </section>
  );
}

export function Mark() {
  const { class: t, files } = text.value;
  const { done, waiting } = totals.value;
  const isChecked = done.every(({ summary }) => summary.job === "check");
  const count = items.value.length;
  return (
    <div class="with-form">
      <div class="card stack">
        <h2>{t.keyTitle}</h2>
        <p class="muted">{t.aboutKey}</p>
        <Against />
        <h2 class="divided">{t.answersTitle}</h2>
        <p class="muted">{count > 0 ? t.open({ files: count }) : t.aboutAnswers}</p>
        <Button
          icon={Upload}
          label={files.chooseFiles}
          onClick={() => choose("files", openFiles)}
        />
        <Button
          icon={FolderOpen}
          label={files.chooseFolder}
          onClick={() => choose("folder", openFiles)}
        />
      </div>
      {count === 0 && (
        <div class="placeholder">
          <Button label={t.sample} onClick={SAMPLES.mark} />
        </div>
      )}
      {waiting > 0 && <Activity />}
      {count > 0 &&
        waiting === 0 &&
        (isChecked ? (
          <Gradebook />
        ) : (
          <div class="placeholder">
            <Button
              look="primary"
              icon={ListChecks}
              label={t.markThem}
              onClick={() => change({ job: "check" })}
            />
          </div>
        ))}
    </div>
  );
}
