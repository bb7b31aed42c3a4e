import { Copy, Grid3x3 } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { copy } from "../board/clipboard";
import { Findings } from "../board/Findings";
import { Picture } from "../board/Picture";
import type { Scene } from "../board/scene";
import type { OutcomeView } from "../core/types";
import { play } from "../play/game";
import { say, text } from "../text";
import { Button } from "../ui/controls";
import { StatusBadge } from "../ui/StatusBadge";

export const GRIDS_ON_A_PAGE = 12;

interface Props {
  verdict: OutcomeView;
  scene: Scene;
  namesFile?: boolean;
  /** Further buttons. */
  children?: ComponentChildren;
}

export function GridCard({ verdict, scene, namesFile, children }: Props) {
  const { files: t, board } = text.value;
  const { file, sheet, range, line, puzzle, status } = verdict;
  const place = [namesFile && file, sheet, range ?? (line && t.line({ line }))]
    .filter(Boolean)
    .join(" · ");
  const { size, variant } = puzzle.shape;
  return (
    <article class={size > 12 ? "card grid-card large" : "card grid-card"}>
      <div class="row spread">
        <h3 class="name">{place || t.grid}</h3>
        <StatusBadge status={status} />
      </div>
      <Picture
        scene={scene}
        label={board.picture({
          size,
          variant: board.variants[variant],
          clues: puzzle.clues.filter(Boolean).length,
        })}
      />
      <div class="about">
        <Findings verdict={verdict} />
        <p class="muted">{say(verdict.reading)}</p>
      </div>
      <div class="row tight actions">
        <Button look="quiet" icon={Grid3x3} label={t.toBoard} onClick={() => play(puzzle)} />
        <Button look="quiet" icon={Copy} label={board.copy} onClick={() => copy(scene)} />
        {children}
      </div>
    </article>
  );
}
