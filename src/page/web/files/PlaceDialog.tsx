// Overruling where the grids are, by pointing at the sheet.

import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Plus } from "lucide-preact";
import { useState } from "preact/hooks";
import { useCall, useWork } from "../core/hooks";
import { Failure, Lane, quick } from "../core/lane";
import { required, run } from "../core/run";
import type { GridPlace, Viewport } from "../core/types";
import { inEachLanguage, text } from "../text";
import { Button, Chip, Dialog, Problem, Select, TextField } from "../ui/controls";
import { inputOf } from "./errands";
import { placeName, positionOf } from "./places";
import { askAll } from "./results";
import { SheetWindow, WINDOW } from "./SheetWindow";
import { point, type Item } from "./store";

const lane = new Lane();

const STRIDE = 10;
const MOST_CHIPS = 40;

type View = Pick<Viewport, "sheet" | "top" | "left">;

/** With a margin, so that the user can see that the place is right. */
function viewOf(place: GridPlace | undefined, margin = 2): View {
  const { row, column } = positionOf(place?.range ?? "");
  return {
    sheet: place?.sheet ?? null,
    top: Math.max(row - margin, 0),
    left: Math.max(column - margin, 0),
  };
}

async function cellsAt({ upload }: Item, view: View, places: GridPlace[], signal: AbortSignal) {
  const request = {
    operation: { cells: { ...view, side: WINDOW, places } },
    inputs: [inputOf(upload)],
  };
  const reply = await run(lane, { request, uploads: [upload] }, { signal });
  return required(reply.summary.cells, reply);
}

/** The places with one more, which must have something in it, or a solution would be invented there. */
async function added(item: Item, places: GridPlace[], place: GridPlace, signal: AbortSignal) {
  const all = await quick.call("addPlace", { places, ...place });
  const { cells, covered } = await cellsAt(item, viewOf(all.at(-1), 0), all.slice(-1), signal);
  if (cells.some(({ row, column, text }) => text && covered.includes(row * WINDOW + column)))
    return all;
  throw new Failure(inEachLanguage((text) => text.pointing.empty({ place: placeName(place) })));
}

interface Props {
  item: Item;
  /** Where a message has said that a grid may be. */
  offered: GridPlace | undefined;
  onClose: () => void;
}

function Pointer({
  item,
  offered,
  onClose,
  found,
  first,
}: Props & { found: GridPlace[]; first: GridPlace[] }) {
  const t = text.value.pointing;
  const [places, setPlaces] = useState(first);
  const [view, setView] = useState(() => viewOf(offered ?? first[0]));
  const [typed, setTyped] = useState("");
  const work = useWork();
  const { value: shown, error } = useCall(
    (signal) => cellsAt(item, view, places, signal),
    [view, places],
  );
  const sheet = shown?.sheet ?? null;
  const withTyped = (signal: AbortSignal) => {
    // A range may name its sheet, as in a formula.
    const [, name, range = ""] = /^(?:'?(.*?)'?[!！])?([^!！]*)$/.exec(typed.trim()) ?? [];
    return added(item, places, { sheet: name ?? sheet, range }, signal);
  };
  const addTyped = (event: Event) => {
    event.preventDefault();
    work.start(async (signal) => {
      const all = await withTyped(signal);
      setPlaces(all);
      setView(viewOf(all.at(-1)));
      setTyped("");
    });
  };
  // A sheet that the user has left alone is still read as it is found, with any lists on it.
  const finish = (all: GridPlace[]) => {
    const on = (some: GridPlace[], sheet: string | null) =>
      some
        .filter((it) => it.sheet === sheet)
        .map(placeName)
        .join();
    const isPointed = (sheet: string | null) =>
      on(item.pointing.places, sheet) || on(all, sheet) !== on(found, sheet);
    const pointed = [...new Set(all.map(({ sheet }) => sheet))].filter(isPointed);
    point(item, { places: all.filter(({ sheet }) => pointed.includes(sheet)) });
    onClose();
  };
  const moves = [
    [ArrowLeft, t.left, 0, -STRIDE],
    [ArrowUp, t.up, -STRIDE, 0],
    [ArrowDown, t.down, STRIDE, 0],
    [ArrowRight, t.right, 0, STRIDE],
  ] as const;
  const here = places.filter((place) => place.sheet === sheet);
  const listed =
    here.length > MOST_CHIPS
      ? here.filter(({ range }) => Math.abs(positionOf(range).row - view.top) < WINDOW)
      : here;
  return (
    <>
      <Problem error={error ?? work.error} />
      {shown && (
        <>
          <div class="row spread ends">
            {shown.sheets.length > 1 && (
              <Select<string | null>
                label={t.sheet}
                value={sheet}
                options={shown.sheets.map((name) => [name, name] as const)}
                onChange={(sheet) =>
                  setView({ ...viewOf(places.find((it) => it.sheet === sheet)), sheet })
                }
              />
            )}
            <div class="row tight">
              {moves.map(([icon, label, down, across]) => {
                const [top, left] = [Math.max(view.top + down, 0), Math.max(view.left + across, 0)];
                return (
                  <Button
                    key={label}
                    look="icon"
                    icon={icon}
                    label={label}
                    disabled={top === view.top && left === view.left}
                    onClick={() => setView({ ...view, top, left })}
                  />
                );
              })}
            </div>
          </div>
          <SheetWindow
            key={[sheet, shown.rows[0], shown.columns[0]].join()}
            shown={shown}
            label={sheet ?? item.upload.name}
            onRange={(range) =>
              work.start(async (signal) =>
                setPlaces(await added(item, places, { sheet, range }, signal)),
              )
            }
          />
        </>
      )}
      <form class="row ends" onSubmit={addTyped}>
        <TextField label={t.range} value={typed} placeholder="B2:J10" onChange={setTyped} />
        <Button submits icon={Plus} label={t.add} disabled={!typed.trim()} />
      </form>
      <div class="row">
        {listed.map((place) => (
          <Chip
            key={place.range}
            name={placeName(place)}
            label={t.remove({ place: placeName(place) })}
            onRemove={() => setPlaces(places.filter((other) => other !== place))}
          />
        ))}
        {places.length > listed.length && (
          <span class="muted">{text.value.ui.more({ count: places.length - listed.length })}</span>
        )}
      </div>
      <div class="row spread">
        <Button label={t.automatic} onClick={() => finish([])} />
        <Button
          look="primary"
          label={t.apply}
          disabled={places.length === 0 && !typed.trim()}
          onClick={() =>
            work.start(async (signal) => finish(typed.trim() ? await withTyped(signal) : places))
          }
        />
      </div>
    </>
  );
}

export function PlaceDialog(props: Props) {
  const { item, offered, onClose } = props;
  const { value, error } = useCall(async (signal) => {
    const replies = await askAll(
      item.result.peek()?.digest?.parts ?? [],
      { lists: "places" },
      { signal },
    );
    const found = replies.flatMap(({ places }) => places);
    return {
      found,
      first: offered ? await quick.call("addPlace", { places: found, ...offered }) : found,
    };
  }, []);
  return (
    <Dialog title={text.value.pointing.placeTitle} onClose={onClose}>
      <Problem error={error} />
      {value && <Pointer {...props} {...value} />}
    </Dialog>
  );
}
