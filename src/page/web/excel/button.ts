// The commands of the ribbon and the pane.

import { signal } from "@preact/signals";
import type { Loose } from "../core/calls";
import { Failure, quick } from "../core/lane";
import { required, run } from "../core/run";
import type { CellBlock, Next, Press, Reaction } from "../core/types";
import { say, text } from "../text";
import { rangeAt, type Corners } from "./places";
import { blockOf, selectionOf } from "./reading";
import { makeSquare, prepare, write } from "./writing";

/** What the pane says, and what may follow. */
export const said = signal<Pick<Reaction, "text" | "is_warning" | "next">>({
  text: "",
  is_warning: false,
  next: null,
});
export const isBusy = signal(false);

async function ask(press: Loose<Press>, cells?: CellBlock): Promise<Reaction> {
  const reply = await run(quick, {
    request: { operation: { press }, inputs: cells ? [{ cells }] : [] },
  });
  return required(reply.summary.reaction, reply);
}

/** Plays the macro's frames until it ends or is stopped, or someone types in its cells. */
async function watch(sheet: Excel.Worksheet, { changes, next: first }: Reaction) {
  const lines = (pick: typeof Math.min) => [
    pick(...changes.map((it) => it.row)),
    pick(...changes.map((it) => it.column)),
  ];
  const held = async () => {
    const range = rangeAt(sheet, [...lines(Math.min), ...lines(Math.max)] as Corners).load(
      "values",
    );
    await sheet.context.sync();
    return JSON.stringify(range.values);
  };
  const shown = said.value;
  for (let next: Next | null = first; next;) {
    const [before, { delay, press }] = [await held(), next];
    await new Promise((resolve) => setTimeout(resolve, delay ?? 0));
    if ((await held()) !== before && said.value === shown) stop();
    if (said.value !== shown) return;
    const frame: Reaction = await ask(press);
    frame.changes.forEach((change) => write(sheet, change));
    next = frame.next;
    if (!next) said.value = frame;
  }
  await sheet.context.sync();
}

export function stop() {
  said.value = { text: "", is_warning: false, next: null };
}

let last = Promise.resolve();

/** Presses wait their turn. A new one stops the macro. */
export function obey(terms: Loose<Press>): Promise<void> {
  const hinted = said.value.next?.press.hinted ?? null;
  if (said.value.next?.delay != null) stop();
  let hasBegun = false;
  const work = async (context: Excel.RequestContext) => {
    const [sheet, selection] = [
      context.workbook.worksheets.getActiveWorksheet(),
      await selectionOf(context),
    ];
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    const reaction = await ask(
      { hinted, ...terms, selection, seed },
      await blockOf(sheet, selection),
    );
    const queue = await prepare(sheet, reaction.changes);
    hasBegun = reaction.changes.length > 0;
    queue();
    if (reaction.square) makeSquare(sheet, reaction.square);
    if (reaction.select) rangeAt(sheet, reaction.select).select();
    await context.sync();
    [said.value, isBusy.value] = [reaction, false];
    if (reaction.next?.delay != null && hasBegun) await watch(sheet, reaction);
  };
  const complain = (thrown: unknown) => {
    const t = text.value.addIn;
    const fault = `${hasBegun ? t.halfDone : t.failed} (${String(thrown)})`;
    said.value = {
      text: thrown instanceof Failure ? say(thrown.said) : fault,
      is_warning: true,
      next: null,
    };
    isBusy.value = false;
  };
  // Older versions of Excel cannot undo what an add-in does.
  const canMerge = Office.context.requirements.isSetSupported("ExcelApi", "1.20");
  return (last = last.then(() => {
    isBusy.value = true;
    return Excel.run(
      { delayForCellEdit: true, ...(canMerge && { mergeUndoGroup: true }) },
      work,
    ).catch(complain);
  }));
}
