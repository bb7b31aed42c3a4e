// One file: its messages, and a page of its grids.

import { Crosshair, Download, Highlighter, X } from "lucide-preact";
import { useState } from "preact/hooks";
import { Notices } from "../board/Findings";
import { address } from "../board/geometry";
import { Legend } from "../board/Picture";
import type { Scene } from "../board/scene";
import { useCall, useWork } from "../core/hooks";
import type { GridPlace, OutcomeView, Status } from "../core/types";
import { text } from "../text";
import { Button, Notice, Pager, Problem, Segments } from "../ui/controls";
import { saveCopy } from "./downloads";
import { GridCard, GRIDS_ON_A_PAGE } from "./GridCard";
import { PlaceDialog } from "./PlaceDialog";
import { placeName, positionOf } from "./places";
import { gridsIn, viewsOf } from "./results";
import { RolesDialog } from "./RolesDialog";
import { items, remove, type Item } from "./store";

/** The core keeps only the start of a long text, and a paste has all of it. */
function typedIn({ upload: { cells } }: Item, { puzzle, typed }: OutcomeView): Map<number, string> {
  const pasted = (cell: number) => {
    const { row, column } = positionOf(address(puzzle, cell));
    return cells?.find((it) => it.row === row && it.column === column)?.text;
  };
  return new Map(typed.map(([cell, start]) => [cell, pasted(cell) ?? start]));
}

export function FileDetail({ item, status }: { item: Item; status: Status | null }) {
  const t = text.value.files;
  const { source, digest, error, isKey, doubts = [] } = item.result.value ?? {};
  const [wanted, setWanted] = useState({ status, page: 0 });
  const [isAsRead, setIsAsRead] = useState(false);
  const [dialog, setDialog] = useState<{ roles: OutcomeView } | { offered?: GridPlace }>();
  const work = useWork([digest]);
  const total = gridsIn(digest?.counts ?? {}, status);
  const page = wanted.status === status && wanted.page * GRIDS_ON_A_PAGE < total ? wanted.page : 0;
  const answer = useCall(
    digest ? (signal) => viewsOf(digest.parts, status, page, GRIDS_ON_A_PAGE, signal) : null,
    [digest, status, page],
  );
  const verdicts = answer.value ?? [];
  const sceneOf = (verdict: OutcomeView): Scene => {
    const { puzzle, answers, faults, pencilled } = verdict;
    const asRead = { puzzle, typed: typedIn(item, verdict) };
    if (isAsRead) return asRead;
    return pencilled
      ? {
          puzzle,
          faults,
          marks: pencilled,
          typed: new Map([...asRead.typed].filter(([cell]) => !pencilled[cell])),
        }
      : { ...asRead, answers, faults };
  };
  const close = () => setDialog(undefined);
  const { reveal } = source?.settings.reading ?? {};
  return (
    <section class="stack file-detail" aria-label={item.upload.name} aria-busy={answer.isStale}>
      <div class="row spread">
        <h2 class="name">{item.upload.name}</h2>
        <div class="row tight">
          {digest && (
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
            disabled={!source}
            onClick={() => setDialog({ offered: doubts[0] })}
          />
          {digest?.copy && items.value.length > 1 && (
            <Button
              look="icon"
              icon={Download}
              label={t.download({ name: digest.copy })}
              onClick={() => work.start((signal) => saveCopy(digest, { signal }))}
            />
          )}
          <Button look="icon" icon={X} label={t.closeFile} onClick={() => remove([item])} />
        </div>
      </div>
      <Problem error={error ?? answer.error ?? work.error} />
      {isKey && <Notice kind="note">{t.isKey}</Notice>} <Notices all={digest?.notices} />
      {doubts.length > 0 && (
        <div class="row">
          {doubts.slice(0, GRIDS_ON_A_PAGE).map((offered, index) => (
            <Button
              key={index}
              icon={Crosshair}
              label={t.lookAt({ place: placeName(offered) })}
              onClick={() => setDialog({ offered })}
            />
          ))}
        </div>
      )}
      <Legend scenes={verdicts.map(sceneOf)} />
      <div class={verdicts.length === 1 ? "grid-cards single" : "grid-cards"}>
        {verdicts.map((verdict, index) => (
          <GridCard
            key={index}
            verdict={verdict}
            scene={sceneOf(verdict)}
            showsOnlyWhere={reveal === "where"}
          >
            <Button
              look="quiet"
              icon={Highlighter}
              label={t.roles}
              onClick={() => setDialog({ roles: verdict })}
            />
          </GridCard>
        ))}
      </div>
      <Pager
        label={t.grids}
        page={page}
        size={GRIDS_ON_A_PAGE}
        total={total}
        onChange={(page) => setWanted({ status, page })}
      />
      {dialog &&
        ("roles" in dialog ? (
          <RolesDialog item={item} verdict={dialog.roles} onClose={close} />
        ) : (
          <PlaceDialog item={item} offered={dialog.offered} onClose={close} />
        ))}
    </section>
  );
}
