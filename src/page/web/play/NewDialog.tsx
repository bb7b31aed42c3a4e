// A new grid for the board: a puzzle made on the spot, or an empty one to type into.

import { useState } from "preact/hooks";
import { freshBoard } from "../board/geometry";
import { useWork } from "../core/hooks";
import { Lane, quick } from "../core/lane";
import { run } from "../core/run";
import type { OutcomeView } from "../core/types";
import { generating, LevelField, newOrder, seeded, ShapeFields, unbegun } from "../make/order";
import { text } from "../text";
import { Button, Dialog, Problem, Progress, TextField } from "../ui/controls";
import { commit } from "./game";

const lane = new Lane(true);

export function NewDialog({ onClose }: { onClose: () => void }) {
  const t = text.value.play;
  const [order, setOrder] = useState(newOrder);
  const [regions, setRegions] = useState("");
  const work = useWork();
  const update = (changes: Partial<typeof order>) => setOrder({ ...order, ...changes });
  const make = () =>
    work.start(async (signal) => {
      const onViews = ([made]: OutcomeView[]) => made && commit(unbegun(made).puzzle);
      await run(lane, { request: generating(seeded(order), {}) }, { signal, onViews });
      onClose();
    });
  const blank = () =>
    work.start(async () => {
      commit(freshBoard(await quick.call("shape", [order.size, order.variant, regions])));
      onClose();
    });
  const close = () => {
    work.stop();
    onClose();
  };
  return (
    <Dialog title={t.newGrid} onClose={close}>
      <div class="fields">
        <ShapeFields order={order} update={update} />
      </div>
      <div class="fields divided">
        <LevelField order={order} update={update} />
        <Button look="primary" label={t.makeOne} disabled={work.isBusy} onClick={make} />
      </div>
      <div class="fields divided">
        {order.variant === "jigsaw" ? (
          <TextField label={t.regions} value={regions} onChange={setRegions} />
        ) : (
          <p class="muted">{t.blankHelp}</p>
        )}
        <Button label={t.blank} onClick={blank} />
      </div>
      {work.isBusy && <Progress label={text.value.make.making} onStop={work.stop} />}
      <Problem error={work.error} />
    </Dialog>
  );
}
