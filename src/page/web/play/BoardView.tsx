import { FilePlus2 } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { freshBoard } from "../board/geometry";
import { quick, reasonOf } from "../core/lane";
import { text } from "../text";
import { Button, optionsOf, Segments } from "../ui/controls";
import { Explain } from "./Explain";
import { commit, current } from "./game";
import { Macro } from "./Macro";
import { NewDialog } from "./NewDialog";
import { Play } from "./Play";

const MODES = { play: Play, explain: Explain, macro: Macro };

export function BoardView() {
  const t = text.value.play;
  const [mode, setMode] = useState<keyof typeof MODES>("play");
  const [isChoosing, setIsChoosing] = useState(false);
  const puzzle = current.value;
  useEffect(() => {
    if (puzzle) return;
    quick
      .call("shape", [9, "classic", ""])
      .then((shape) => current.value ?? commit(freshBoard(shape)), reasonOf);
  }, []);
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
