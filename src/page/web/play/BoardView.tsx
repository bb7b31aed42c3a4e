import { FilePlus2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { freshBoard } from "../board/geometry";
import { useCall } from "../core/hooks";
import { quick } from "../core/lane";
import { text } from "../text";
import { Button, optionsOf, Segments } from "../ui/controls";
import { Explain } from "./Explain";
import { current } from "./game";
import { Macro } from "./Macro";
import { NewDialog } from "./NewDialog";
import { Play } from "./Play";

const MODES = { play: Play, explain: Explain, macro: Macro };

export function BoardView() {
  const t = text.value.play;
  const [mode, setMode] = useState<keyof typeof MODES>("play");
  const [isChoosing, setIsChoosing] = useState(false);
  // An empty board is not stored, so that merely looking at it takes no other tab's place.
  const empty = useCall(async () => freshBoard(await quick.call("shape", [9, null, ""])), []);
  const puzzle = current.value ?? empty.value;
  const Mode = MODES[mode];
  return (
    <div class="stack board-view">
      <div class="row spread">
        <div class="row">
          <h1 class="unseen">{text.value.views.board}</h1>
          <Segments
            label={t.mode}
            value={mode}
            options={optionsOf<keyof typeof MODES>(["play", "explain", "macro"], t.modes)}
            onChange={(next) => setMode(next)}
          />
        </div>
        <Button icon={FilePlus2} label={t.newGrid} onClick={() => setIsChoosing(true)} />
      </div>
      {puzzle && <Mode puzzle={puzzle} />}
      {isChoosing && <NewDialog onClose={() => setIsChoosing(false)} />}
    </div>
  );
}
