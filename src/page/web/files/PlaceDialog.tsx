// Overruling where the grids are, by pointing at the sheet.

import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Plus, X } from "lucide-preact";
import { useState } from "preact/hooks";
import { hex } from "../board/clipboard";
import { useCall, useWork } from "../core/hooks";
import { quick } from "../core/lane";
import { run } from "../core/run";
import type { CellData, GridPlace, OutcomeView } from "../core/types";
import { text } from "../text";
import { CellGrid } from "../ui/CellGrid";
import { Button, Dialog, Problem, Select, TextField } from "../ui/controls";
import { inputOf } from "./errands";
import { lane, point, type Item } from "./store";

/** Enough for the largest grid with spacers. */
const WINDOW = 32;
const STRIDE = 10;

function Cell({ cell, isChosen }: { cell: CellData | undefined; isChosen: boolean }) {
  const style = cell && {
    color: cell.font === null ? undefined : hex(cell.font),
    background: cell.fill === null ? undefined : hex(cell.fill),
    fontWeight: cell.bold ? 700 : 400,
    borderWidth: [0, 3, 1, 2].map((side) => `${cell.borders[side] ?? 0}px`).join(" "),
  };
  // The colours are the user's own, and the text is in the cell's name, so this is only a picture.
  return <span class={isChosen ? "chosen" : undefined} style={style} data-text={cell?.text} />;
}

export function PlaceDialog({
  item,
  found,
  onClose,
}: {
  item: Item;
  found: OutcomeView[];
  onClose: () => void;
}) {
  const t = text.value.pointing;
  const [places, setPlaces] = useState(() =>
    item.pointing.places.length > 0
      ? item.pointing.places
      : found.flatMap(({ sheet, range }) => (range?.includes(":") ? [{ sheet, range }] : [])),
  );
  const [view, setView] = useState({ sheet: places[0]?.sheet ?? null, top: 0, left: 0 });
  const [active, setActive] = useState(0);
  const [firstCorner, setFirstCorner] = useState<number>();
  const [typed, setTyped] = useState("");
  const work = useWork();
  const request = {
    operation: { cells: { ...view, side: WINDOW, places } },
    inputs: [inputOf(item.upload)],
  };
  const { value, error } = useCall(
    (signal) => run(lane, { request, uploads: [item.upload] }, { signal }),
    [view, places],
  );
  const shown = value?.summary.cells;
  const cells = new Map(shown?.cells.map((cell) => [cell.row * WINDOW + cell.column, cell]));
  const chosen = new Set(shown?.covered);
  const address = (row: number, column: number) =>
    `${shown?.columns[column] ?? ""}${shown?.rows[row] ?? ""}`;

  const add = (range: string) =>
    work.start(async () => {
      setPlaces(await quick.call("addPlace", { places, sheet: shown?.sheet ?? null, range }));
      setTyped("");
    });
  const span = (...corners: number[]) => {
    const [rows, columns] = [
      corners.map((cell) => Math.floor(cell / WINDOW)),
      corners.map((cell) => cell % WINDOW),
    ];
    setFirstCorner(undefined);
    add(
      `${address(Math.min(...rows), Math.min(...columns))}:${address(Math.max(...rows), Math.max(...columns))}`,
    );
  };
  const move = (changes: Partial<typeof view>) => {
    setFirstCorner(undefined);
    setView({ ...view, ...changes });
  };
  const finish = (places: GridPlace[]) => {
    point(item, { places });
    onClose();
  };

  return (
    <Dialog title={t.placeTitle} onClose={onClose}>
      <p aria-live="polite">{firstCorner === undefined ? t.placeHelp : t.otherCorner}</p>
      <Problem error={error ?? work.error} />
      {shown && (
        <>
          <div class="row spread ends">
            {shown.sheets.length > 1 && (
              <Select<string | null>
                label={t.sheet}
                value={shown.sheet}
                options={shown.sheets.map((name) => [name, name] as const)}
                onChange={(sheet) => move({ sheet, top: 0, left: 0 })}
              />
            )}
            <div class="row tight">
              <Button
                look="icon"
                icon={ArrowLeft}
                label={t.left}
                disabled={view.left === 0}
                onClick={() => move({ left: view.left - STRIDE })}
              />
              <Button
                look="icon"
                icon={ArrowUp}
                label={t.up}
                disabled={view.top === 0}
                onClick={() => move({ top: view.top - STRIDE })}
              />
              <Button
                look="icon"
                icon={ArrowDown}
                label={t.down}
                onClick={() => move({ top: view.top + STRIDE })}
              />
              <Button
                look="icon"
                icon={ArrowRight}
                label={t.right}
                onClick={() => move({ left: view.left + STRIDE })}
              />
            </div>
          </div>
          <div class="sheet">
            <div class="sheet-columns" aria-hidden>
              {shown.columns.map((label) => (
                <span key={label}>{label}</span>
              ))}
            </div>
            <div class="sheet-rows" aria-hidden>
              {shown.rows.map((label) => (
                <span key={label}>{label}</span>
              ))}
            </div>
            <CellGrid
              label={shown.sheet ?? item.upload.name}
              class="sheet-cells"
              size={WINDOW}
              active={active}
              onMove={setActive}
              onPress={(cell) =>
                firstCorner === undefined ? setFirstCorner(cell) : span(firstCorner, cell)
              }
              onDrag={span}
              describe={(cell) =>
                `${address(Math.floor(cell / WINDOW), cell % WINDOW)} ${cells.get(cell)?.text ?? ""}`.trim()
              }
              draw={(cell) => (
                <Cell cell={cells.get(cell)} isChosen={chosen.has(cell) || cell === firstCorner} />
              )}
            />
          </div>
        </>
      )}
      <form
        class="row ends"
        onSubmit={(event) => {
          event.preventDefault();
          add(typed);
        }}
      >
        <TextField label={t.range} value={typed} placeholder="B2:J10" onChange={setTyped} />
        <Button submits icon={Plus} label={t.add} disabled={!typed.trim()} />
      </form>
      <div class="row">
        {places.map((place, index) => {
          const name = [place.sheet, place.range].filter(Boolean).join(" · ");
          return (
            <span key={index} class="chip">
              <span class="name">{name}</span>
              <Button
                look="icon"
                icon={X}
                label={t.remove({ place: name })}
                onClick={() => setPlaces(places.filter((other) => other !== place))}
              />
            </span>
          );
        })}
      </div>
      <div class="row spread">
        <Button label={t.automatic} onClick={() => finish([])} />
        <Button
          look="primary"
          label={t.apply}
          disabled={places.length === 0}
          onClick={() => finish(places)}
        />
      </div>
    </Dialog>
  );
}
