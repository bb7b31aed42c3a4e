// The marks of the open files and of what was typed in, as they go into the gradebook.

import { signal } from "@preact/signals";
import { Download } from "lucide-preact";
import { useState } from "preact/hooks";
import { Notices } from "../board/Findings";
import { useCall, useWork } from "../core/hooks";
import { Lane } from "../core/lane";
import { filesIn, OUT, required, run } from "../core/run";
import type { BoardState, GradeView, Upload } from "../core/types";
import { saveCopies, stemOf } from "../files/downloads";
import { errandOn } from "../files/errands";
import { inForce, items, passedOver, show, totals } from "../files/store";
import { language, say, text } from "../text";
import { Button, Pager, Problem } from "../ui/controls";
import { go } from "../ui/route";
import { StatusBadge } from "../ui/StatusBadge";
import { save, uploadOf } from "../ui/transfer";

const lane = new Lane();

/** The gradebook that is added to: one that was chosen, or the last that was saved. */
export const book = signal<Upload>();

const ROWS_ON_A_PAGE = 50;

function showFile(file: string) {
  show(items.value.find(({ upload }) => upload.name === file));
  go("files");
}

function Row({
  grade: { name, files, standing, cells, percent, notes, look_again },
}: {
  grade: GradeView;
}) {
  const file = files.find((file) => items.value.some(({ upload }) => upload.name === file));
  return (
    <tr>
      <th scope="row" class="name">
        {file === undefined ? (
          name
        ) : (
          <button type="button" title={file} onClick={() => showFile(file)}>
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
        {[...notes, ...(look_again ? [look_again] : [])].map((note, index) => (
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

export function Gradebook({ boards }: { boards: BoardState[] }) {
  const t = text.value.class;
  const [wanted, setPage] = useState(0);
  const work = useWork([totals.value]);
  const { sources } = totals.value;
  const isSample = sources.some(({ upload }) => upload.isSample);
  const grade = async (extension: string, signal: AbortSignal) => {
    const gradebook = `${OUT}${stemOf(book.value?.name ?? "gradebook")}.${extension}`;
    const {
      request,
      uploads = [],
      against,
    } = errandOn(
      sources,
      { gradebook, passed_over: passedOver.value },
      { settings: inForce.value, job: "check" },
    );
    const errand = {
      request: {
        ...request,
        inputs: [...(request?.inputs ?? []), ...boards.map((board) => ({ board }))],
      },
      uploads: book.value && !isSample ? [...uploads, { ...book.value, name: gradebook }] : uploads,
      against,
      downloads: true,
    };
    const reply = await run(lane, errand, { signal });
    return { ...required(reply.summary.grades, reply), file: required(filesIn(reply)[0], reply) };
  };
  const answer = useCall(
    (signal) => grade("xlsx", signal),
    [totals.value, inForce.value, language.value, boards, book.value],
  );
  const graded = answer.value;
  if (!graded) return <Problem error={answer.error} />;
  const page = wanted * ROWS_ON_A_PAGE < graded.rows.length ? wanted : 0;
  const saveAs = (extension: string) =>
    work.start(async (signal) => {
      const { file } = await grade(extension, signal);
      save(file);
      // A CSV of a workbook lacks the teacher's own sheets.
      const isWhole = extension === "xlsx" || !book.value?.name.endsWith(".xlsx");
      if (isWhole && !isSample) book.value = uploadOf(file.name, file.bytes);
    });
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
          {totals.value.done.length > 0 && (
            <Button
              icon={Download}
              label={t.copies}
              disabled={work.isBusy}
              onClick={() => work.start((signal) => saveCopies(sources, { signal }))}
            />
          )}
          <Button icon={Download} label={t.csv} onClick={() => saveAs("csv")} />
          <Button
            look="primary"
            icon={Download}
            label={t.workbook}
            onClick={() => saveAs("xlsx")}
          />
        </div>
      </div>
      <Problem error={work.error} />
      <Notices all={graded.notes.map((message) => ({ about: null, message, is_note: false }))} />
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
