// One file: its messages, and a page of its grids.

import { Crosshair, Download, Highlighter, X } from "lucide-preact";
import { useState } from "preact/hooks";

import { Legend } from "../board/Picture";
import type { Scene } from "../board/scene";
import { Warnings } from "../board/Findings";
import { useCall, useWork } from "../core/hooks";
import type { Status, OutcomeView } from "../core/types";

import { text } from "../text";
import { Button, Pager, Problem, Segments } from "../ui/controls";

import { download, viewsOf } from "./errands";
import { GridCard, GRIDS_ON_A_PAGE } from "./GridCard";
import { PlaceDialog } from "./PlaceDialog";
import { RolesDialog } from "./RolesDialog";
import { gridsIn, items, lane, remove, type Item } from "./store";

export function FileDetail({ item, status }: { item: Item; status: Status | null }) {
  const t = text.value.files;
  const [wanted, setPage] = useState(0);
  const [isAsRead, setIsAsRead] = useState(false);
  const [dialog, setDialog] = useState<OutcomeView | "place">();
  const work = useWork();
  const { source, summary, error } = item.result.value ?? {};
  const total = status ? (summary?.counts[status] ?? 0) : gridsIn(summary?.counts ?? {});
  const page = wanted * GRIDS_ON_A_PAGE < total ? wanted : 0;
  const answer = useCall(
    source && summary
      ? (signal) => viewsOf(lane, [source], status, page, GRIDS_ON_A_PAGE, { signal })
      : null,
    [source, status, page],
  );
  const verdicts = answer.value ?? [];
  const sceneOf = ({ puzzle, answers, faults }: OutcomeView): Scene =>
    isAsRead ? { puzzle } : { puzzle, answers, faults };

  const saveCopy = () => work.start(async () => source && download(lane, [source], "copies"));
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
              label={t.download({ name: summary.copy })}
              onClick={saveCopy}
            />
          )}
          <Button look="icon" icon={X} label={t.closeFile} onClick={() => remove([item])} />
        </div>
      </div>
      <Problem error={error ?? answer.error ?? work.error} />
      <Warnings all={summary?.warnings ?? []} />
      <Legend scenes={verdicts.map(sceneOf)} />
      <div class={verdicts.length === 1 ? "grid-cards single" : "grid-cards"}>
        {verdicts.map((verdict, index) => (
          <GridCard key={index} verdict={verdict} scene={sceneOf(verdict)}>
            <Button
              look="quiet"
              icon={Highlighter}
              label={t.roles}
              onClick={() => setDialog(verdict)}
            />
          </GridCard>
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
