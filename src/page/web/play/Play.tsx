// Typing a grid and working on it.

import {
  Copy,
  ListChecks,
  Pencil,
  PencilOff,
  Redo2,
  RotateCcw,
  Sparkles,
  SquareDashedMousePointer,
  Undo2,
  ZoomIn,
} from "lucide-preact";
import { useState } from "preact/hooks";
import { copy } from "../board/clipboard";
import { Findings } from "../board/Findings";
import { isCell, sharingWith } from "../board/geometry";
import { Legend } from "../board/Picture";
import type { Scene } from "../board/scene";
import { sceneOf, StepDrawing, StepLegend } from "../board/StepDrawing";
import { useCall } from "../core/hooks";
import { Lane, quick } from "../core/lane";
import { judge, onBoard, run } from "../core/run";
import { text } from "../text";
import { Button, optionsOf, Problem, Progress, Segments } from "../ui/controls";
import { StatusBadge } from "../ui/StatusBadge";
import { useEditing } from "./editing";
import {
  canRedo,
  canUndo,
  commit,
  pen,
  PENS,
  standingMarks,
  withEveryMark,
  type Position,
} from "./game";
import { HintPanel, useHint } from "./Hint";
import { Keypad } from "./Keypad";
import { Rating } from "./Rating";
import { Stage } from "./Stage";
import { Timer } from "./Timer";

const lane = new Lane();

export function Play({ puzzle }: { puzzle: Position }) {
  const t = text.value.play;
  const size = puzzle.columns.length;
  const [asked, setAsked] = useState<{ puzzle: Position; job: "check" | "solve" }>();
  const [isZoomed, setIsZoomed] = useState(false);
  const glance = (signal: AbortSignal) =>
    run(quick, onBoard(puzzle, { operation: "glance" }), { signal });
  const look = useCall(glance, [puzzle]).value?.summary.glance;
  const judged = useCall(
    asked?.puzzle === puzzle
      ? (signal) => judge(lane, puzzle, { job: asked.job }, { signal })
      : null,
    [asked],
  );
  const verdict = judged.isStale ? undefined : judged.value;
  const hint = useHint(puzzle);
  const editing = useEditing(puzzle, look?.candidates);
  const { active, selected } = editing.cells;

  const digits = puzzle.clues.map((clue, cell) => clue || (puzzle.entries[cell] ?? 0));
  const cellsWhere = (test: (cell: number) => boolean) =>
    [...digits.keys()].filter((cell) => isCell(puzzle.shape, cell) && test(cell));
  const around = {
    peer: cellsWhere(sharingWith(puzzle.shape, active)),
    same: cellsWhere((cell) => digits[cell] !== 0 && digits[cell] === digits[active]),
  };
  const own: Scene = {
    puzzle,
    answers: verdict?.answers,
    marks: standingMarks(puzzle, look?.candidates ?? []),
    colours: puzzle.colours,
    faults: (verdict ?? hint.lesson ?? look)?.faults,
    tints: hint.step
      ? { backdrop: hint.step.area_cells }
      : selected.length > 1
        ? { same: selected }
        : around,
  };
  const drawn = hint.isWhole ? hint.step : undefined;
  const hasMarks = own.marks?.some(Boolean);
  const none = digits.map(() => 0);
  const ask = (job: "check" | "solve") => {
    hint.dismiss();
    setAsked({ puzzle, job });
  };

  return (
    <Stage
      scene={drawn ? sceneOf(puzzle, drawn) : own}
      drawing={drawn && <StepDrawing puzzle={puzzle} step={drawn} />}
      legend={drawn ? <StepLegend step={drawn} /> : <Legend scenes={[own]} />}
      editing={editing.cells}
      isZoomed={isZoomed && size > 9}
    >
      <div class="card stack pens">
        <Keypad
          puzzle={puzzle}
          hasColours={pen.value === "colours"}
          marks={selected.length === 1 && !digits[active] ? own.marks?.[active] : 0}
          onDigit={editing.onDigit}
        />
        <div class="row tight unbroken">
          <Segments
            label={t.pen}
            value={pen.value}
            options={optionsOf(PENS, t.pens)}
            onChange={(next) => (pen.value = next)}
          />
          <Button
            look="icon"
            icon={Undo2}
            label={t.undo}
            disabled={!canUndo.value}
            onClick={() => editing.undo(-1)}
          />
          <Button
            look="icon"
            icon={Redo2}
            label={t.redo}
            disabled={!canRedo.value}
            onClick={() => editing.undo(1)}
          />
        </div>
        <p class="muted keys-help">{t.keys[pen.value]}</p>
      </div>
      {look?.is_done && (
        <p class="card finished" role="status">
          <Sparkles size={22} />
          {t.finished}
        </p>
      )}
      <HintPanel
        puzzle={puzzle}
        hint={hint}
        blank={digits[active] ? undefined : active}
        onAsk={() => setAsked(undefined)}
      />
      <div class="board-actions">
        <Button icon={ListChecks} label={t.check} onClick={() => ask("check")} />
        <Button icon={Sparkles} label={t.solve} onClick={() => ask("solve")} />
        <Button icon={Copy} label={text.value.board.copy} onClick={() => copy(own)} />
      </div>
      <div aria-live="polite" class="live">
        {judged.isStale && <Progress label={t.thinking} onStop={() => setAsked(undefined)} />}
        <Problem error={judged.error} />
        {verdict && (
          <div class="card stack">
            <div class="row spread">
              <StatusBadge status={verdict.status} />
              <Button
                look="quiet"
                label={text.value.ui.close}
                onClick={() => setAsked(undefined)}
              />
            </div>
            <Findings verdict={verdict} />
          </div>
        )}
      </div>
      <div class="row tight spread">
        <div class="row tight">
          <Button
            look="quiet"
            icon={hasMarks ? PencilOff : Pencil}
            label={hasMarks ? t.clearMarks : t.fillMarks}
            onClick={() => commit(hasMarks ? { ...puzzle, marks: none } : withEveryMark(puzzle))}
          />
          <Button
            look="icon"
            icon={RotateCcw}
            label={t.restart}
            onClick={() => commit({ ...puzzle, entries: none, marks: none, colours: none })}
          />
          <Button
            look="icon"
            icon={SquareDashedMousePointer}
            label={t.several}
            pressed={editing.isGathering}
            onClick={editing.toggleGathering}
          />
          {size > 9 && (
            <Button
              look="icon"
              icon={ZoomIn}
              label={t.zoom}
              pressed={isZoomed}
              onClick={() => setIsZoomed(!isZoomed)}
            />
          )}
        </div>
        <Timer puzzle={puzzle} isRunning={pen.value !== "clues" && look?.is_done === false} />
      </div>
      <Rating puzzle={puzzle} />
    </Stage>
  );
}
