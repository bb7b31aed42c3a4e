// Typing a grid and working on it.

import {
  Copy,
  Eraser,
  ListChecks,
  Pencil,
  PencilOff,
  Redo2,
  RotateCcw,
  Sparkles,
  Undo2,
} from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { copy } from "../board/clipboard";
import { Findings } from "../board/Findings";
import { bit } from "../board/geometry";
import { Legend } from "../board/Picture";
import type { Scene } from "../board/scene";
import { sceneOf, StepDrawing, StepLegend } from "../board/StepDrawing";
import { useCall } from "../core/hooks";
import { Lane, quick } from "../core/lane";
import { judge, onBoard, run } from "../core/run";
import type { BoardState } from "../core/types";
import { text } from "../text";
import { Button, optionsOf, Problem, Progress, Segments } from "../ui/controls";
import { route } from "../ui/route";
import { StatusBadge } from "../ui/StatusBadge";
import { toast } from "../ui/toast";
import {
  canRedo,
  canUndo,
  commit,
  current,
  PENS,
  standingMarks,
  travel,
  withEveryMark,
  written,
  type Pen,
} from "./game";
import { HintPanel, useHint } from "./Hint";
import { strokeOf } from "./keys";
import { Rating } from "./Rating";
import { Stage } from "./Stage";

const lane = new Lane(true);

function undoByKey(event: KeyboardEvent) {
  const key = event.key.toLowerCase();
  const isInField = event.target instanceof Element && event.target.closest("dialog");
  if (
    route.value !== "board" ||
    isInField ||
    !(event.ctrlKey || event.metaKey) ||
    !["z", "y"].includes(key)
  )
    return;
  event.preventDefault();
  travel(key === "y" || event.shiftKey ? 1 : -1);
}

function Keypad({ puzzle, onDigit }: { puzzle: BoardState; onDigit: (digit: number) => void }) {
  const t = text.value.play;
  const digits = [...puzzle.clues, ...puzzle.entries];
  const isUsedUp = (digit: number) =>
    digits.filter((other) => other === digit).length >= puzzle.shape.size;
  return (
    // The focus stays on the board, so that the keys go on working after a click here.
    <div
      class="keypad"
      role="group"
      aria-label={t.keypad}
      onMouseDown={(event) => event.preventDefault()}
    >
      {puzzle.symbols.map((symbol, index) => (
        <button
          key={index}
          type="button"
          class={isUsedUp(index + 1) ? "used-up" : undefined}
          onClick={() => onDigit(index + 1)}
        >
          {symbol}
        </button>
      ))}
      <button type="button" aria-label={t.erase} title={t.erase} onClick={() => onDigit(0)}>
        <Eraser size={22} />
      </button>
    </div>
  );
}

export function Play({ puzzle }: { puzzle: BoardState }) {
  const t = text.value.play;
  const { size, regions } = puzzle.shape;
  const [pointed, setActive] = useState(0);
  const active = Math.min(pointed, size * size - 1);
  // The pen is chosen for a puzzle: a new one begins with clues if it has none, and else with answers.
  const [choice, setChoice] = useState<{ pen: Pen; shape: BoardState["shape"] }>();
  const pen =
    choice?.shape === puzzle.shape ? choice.pen : puzzle.clues.some(Boolean) ? "entries" : "clues";
  const setPen = (pen: Pen) => setChoice({ pen, shape: puzzle.shape });
  const [asked, setAsked] = useState<{ puzzle: BoardState; job: "check" | "solve" }>();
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
  useEffect(() => {
    addEventListener("keydown", undoByKey);
    return () => removeEventListener("keydown", undoByKey);
  }, []);

  const write = (pen: Pen, digit: number, amends = false) => {
    const isRuledOut =
      pen === "marks" && digit > 0 && look && !((look.candidates[active] ?? 0) & bit(digit));
    if (puzzle.clues[active] && pen !== "clues") toast(t.isClue);
    else if (isRuledOut) toast(t.ruledOut);
    else {
      if (amends) travel(-1);
      commit(written(current.value ?? puzzle, pen, active, digit));
    }
  };
  const onKey = (event: KeyboardEvent) => {
    const stroke =
      event.ctrlKey || event.metaKey || event.altKey
        ? undefined
        : strokeOf(event, puzzle.symbols, active);
    if (!stroke) return false;
    setPen(pen);
    // Clues are typed as text is, in reading order, unless a number may take two keys.
    const flows = pen === "clues" && puzzle.symbols.every((symbol) => symbol.length === 1);
    if (flows && event.key === "Backspace") {
      const cell = puzzle.clues[active] ? active : Math.max(active - 1, 0);
      commit(written(puzzle, pen, cell, 0));
      setActive(cell);
      return true;
    }
    write(
      event.shiftKey && pen === "entries" && /\d$/.test(event.code) ? "marks" : pen,
      stroke.digit,
      stroke.amends,
    );
    if (flows && event.key !== "Delete") setActive(active + 1);
    return true;
  };

  const digits = puzzle.clues.map((clue, cell) => clue || (puzzle.entries[cell] ?? 0));
  const cellsWhere = (test: (cell: number) => boolean) =>
    digits.flatMap((_, cell) => (test(cell) ? [cell] : []));
  const isNear = (cell: number) =>
    cell % size === active % size ||
    Math.floor(cell / size) === Math.floor(active / size) ||
    regions[cell] === regions[active];
  const own: Scene = {
    puzzle,
    answers: verdict?.answers,
    marks: standingMarks(puzzle, look?.candidates ?? []),
    faults: (verdict ?? hint.refusal ?? look)?.faults,
    tints: hint.step
      ? { backdrop: hint.step.area_cells }
      : {
          peer: cellsWhere(isNear),
          same: cellsWhere((cell) => digits[cell] !== 0 && digits[cell] === digits[active]),
        },
  };
  const drawn = hint.isWhole && hint.step ? hint.step : undefined;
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
      editing={{ active, onMove: setActive, onKey }}
    >
      <div class="card stack">
        <Segments label={t.pen} value={pen} options={optionsOf(PENS, t.pens)} onChange={setPen} />
        <Keypad
          puzzle={puzzle}
          onDigit={(digit) => {
            setPen(pen);
            write(pen, digit);
          }}
        />
        <div class="row tight spread">
          <div class="row tight">
            <Button
              look="icon"
              icon={Undo2}
              label={t.undo}
              disabled={!canUndo.value}
              onClick={() => travel(-1)}
            />
            <Button
              look="icon"
              icon={Redo2}
              label={t.redo}
              disabled={!canRedo.value}
              onClick={() => travel(1)}
            />
            <Button
              look="icon"
              icon={RotateCcw}
              label={t.restart}
              onClick={() => commit({ ...puzzle, entries: none, marks: none })}
            />
          </div>
          <Button
            look="quiet"
            icon={hasMarks ? PencilOff : Pencil}
            label={hasMarks ? t.clearMarks : t.fillMarks}
            onClick={() => commit(hasMarks ? { ...puzzle, marks: none } : withEveryMark(puzzle))}
          />
        </div>
        <p class="muted keys-help">{t.keys[pen]}</p>
      </div>
      {look?.is_done && (
        <p class="card finished" role="status">
          <Sparkles size={22} />
          {t.finished}
        </p>
      )}
      <HintPanel puzzle={puzzle} hint={hint} onAsk={() => setAsked(undefined)}>
        <Button icon={ListChecks} label={t.check} onClick={() => ask("check")} />
        <Button icon={Sparkles} label={t.solve} onClick={() => ask("solve")} />
        <Button icon={Copy} label={text.value.board.copy} onClick={() => copy(own)} />
      </HintPanel>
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
      <Rating puzzle={puzzle} />
    </Stage>
  );
}
