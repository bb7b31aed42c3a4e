// The gradebook of the open files.

import { Download, FolderOpen, ListChecks, Upload } from "lucide-preact";
import { useState } from "preact/hooks";
import { Warnings } from "../board/Findings";
import { useCall, useWork } from "../core/hooks";
import type { Grade } from "../core/protocol";
import { Activity } from "../files/Activity";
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

function Row({ grade: { name, files, standing, cells, percent, notes } }: { grade: Grade }) {
  const [file] = files;
  return (
    <tr>
      <th scope="row" class="name">
        {file === undefined ? (
          name
        ) : (
          <button type="button" title={file} onClick={() => show(file)}>
            {name}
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
  const answer = useCall(lane, "gradebook", { sources, passedOver: passedOver.value }, [
    totals.value,
    language.value,
  ]);
  const graded = answer.value;
  if (!graded) return <Problem error={answer.error} />;
  const copies = () =>
    work.start(async () => save(await lane.call("download", { sources, kind: "copies" })));
  return (
    <section class="card stack" aria-label={t.gradebook} aria-busy={answer.isStale}>
      <div class="row spread">
        <div class="row">
          <h2>{t.gradebook}</h2>
          {graded.mean !== null && (
            <span class="badge neutral">{t.mean(Math.floor(graded.mean))}</span>
          )}
        </div>
        <div class="row">
          <Button icon={Download} label={t.copies} disabled={work.isBusy} onClick={copies} />
          <Button icon={Download} label={t.csv} onClick={() => save(graded.csv)} />
          <Button
            look="primary"
            icon={Download}
            label={t.workbook}
            onClick={() => save(graded.workbook)}
          />
        </div>
      </div>
      <Problem error={work.error} />
      <Warnings all={graded.notes} />
      <table class="grades">
        <thead>
          <tr>
            {t.columns.map((column) => (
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
        <p class="muted">{count > 0 ? t.open(count) : t.aboutAnswers}</p>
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
