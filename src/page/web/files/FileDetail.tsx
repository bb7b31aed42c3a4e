// One file: its messages, and a page of its grids.

import { Copy, Crosshair, Download, Grid3x3, Highlighter, X } from "lucide-preact";
import { useState } from "preact/hooks";
import { copy } from "../board/clipboard";
import { Legend, Picture } from "../board/Picture";
import type { Scene } from "../board/scene";
import { Findings } from "../board/Findings";
import { useCall, useWork } from "../core/hooks";
import type { Status, Verdict } from "../core/protocol";
import { play } from "../play/game";
import { say, text } from "../text";
import { Button, Notice, Pager, Problem, Segments } from "../ui/controls";
import { StatusBadge } from "../ui/StatusBadge";
import { save } from "../ui/transfer";
import { PlaceDialog } from "./PlaceDialog";
import { RolesDialog } from "./RolesDialog";
import { gridsIn, items, lane, remove, type Item } from "./store";

const GRIDS_ON_A_PAGE = 12;
const MOST_WARNINGS = 5;

function GridCard({
  verdict,
  scene,
  onRoles,
}: {
  verdict: Verdict;
  scene: Scene;
  onRoles: () => void;
}) {
  const { files: t, board } = text.value;
  const { sheet, range, line, puzzle, status } = verdict;
  const place = [sheet, range ?? (line === null ? null : t.line(line))].filter(Boolean).join(" · ");
  const { size, variant } = puzzle.shape;
  return (
    <article class={size > 12 ? "card grid-card large" : "card grid-card"}>
      <div class="row spread">
        <h3 class="name">{place || t.grid}</h3>
        <StatusBadge status={status} />
      </div>
      <Picture
        scene={scene}
        label={board.picture(size, board.variants[variant], puzzle.clues.filter(Boolean).length)}
      />
      <div class="about">
        <Findings verdict={verdict} />
        <p class="muted">{say(verdict.reading)}</p>
      </div>
      <div class="row tight actions">
        <Button look="quiet" icon={Grid3x3} label={t.toBoard} onClick={() => play(puzzle)} />
        <Button look="quiet" icon={Copy} label={board.copy} onClick={() => copy(scene)} />
        <Button look="quiet" icon={Highlighter} label={t.roles} onClick={onRoles} />
      </div>
    </article>
  );
}

export function FileDetail({ item, status }: { item: Item; status: Status | null }) {
  const t = text.value.files;
  const [wanted, setPage] = useState(0);
  const [isAsRead, setIsAsRead] = useState(false);
  const [dialog, setDialog] = useState<Verdict | "place">();
  const work = useWork();
  const { source, summary, error } = item.result.value ?? {};
  const total = status ? (summary?.counts[status] ?? 0) : gridsIn(summary?.counts ?? {});
  const page = wanted * GRIDS_ON_A_PAGE < total ? wanted : 0;
  const ask =
    source && summary
      ? { source, status, skip: page * GRIDS_ON_A_PAGE, take: GRIDS_ON_A_PAGE }
      : null;
  const answer = useCall(lane, "verdicts", ask, [source, status, page]);
  const verdicts = answer.value ?? [];
  const sceneOf = ({ puzzle, solution, faults }: Verdict): Scene =>
    isAsRead ? { puzzle } : { puzzle, answers: solution, faults };
  const warnings = summary?.warnings ?? [];
  const download = () =>
    work.start(async () => {
      if (source)
        save(
          await lane.call("download", {
            sources: [source],
            kind: "copies",
          }),
        );
    });
  const close = () => setDialog(undefined);
  return (
    <section class="stack file-detail" aria-label={item.upload.name} aria-busy={answer.isStale}>
      <div class="row spread">
        <h2 class="name">{item.upload.name}</h2>
        <div class="row tight">
          {summary && (
            <Segments
              label={t.show}
              value={isAsRead}
              options={[
                [true, t.asRead],
                [false, t.result],
              ]}
              onChange={setIsAsRead}
            />
          )}
          <Button
            look="quiet"
            icon={Crosshair}
            label={t.place}
            onClick={() => setDialog("place")}
          />
          {summary?.copy && items.value.length > 1 && (
            <Button
              look="icon"
              icon={Download}
              label={t.download(summary.copy)}
              onClick={download}
            />
          )}
          <Button look="icon" icon={X} label={t.closeFile} onClick={() => remove([item])} />
        </div>
      </div>
      <Problem error={error ?? answer.error ?? work.error} />
      {warnings.slice(0, MOST_WARNINGS).map((warning, index) => (
        <Notice key={index} kind="warning">
          {say(warning)}
        </Notice>
      ))}
      {warnings.length > MOST_WARNINGS && (
        <details>
          <summary>{text.value.ui.more(warnings.length - MOST_WARNINGS)}</summary>
          <ul class="findings">
            {warnings.slice(MOST_WARNINGS).map((warning, index) => (
              <li key={index}>{say(warning)}</li>
            ))}
          </ul>
        </details>
      )}
      <Legend scenes={verdicts.map(sceneOf)} />
      <div class={verdicts.length === 1 ? "grid-cards single" : "grid-cards"}>
        {verdicts.map((verdict, index) => (
          <GridCard
            key={index}
            verdict={verdict}
            scene={sceneOf(verdict)}
            onRoles={() => setDialog(verdict)}
          />
        ))}
      </div>
      <Pager label={t.grids} page={page} size={GRIDS_ON_A_PAGE} total={total} onChange={setPage} />
      {dialog === "place" && (
        <PlaceDialog
          item={item}
          found={total === verdicts.length && !status ? verdicts : []}
          onClose={close}
        />
      )}
      {typeof dialog === "object" && <RolesDialog item={item} verdict={dialog} onClose={close} />}
    </section>
  );
}
