// The macro's search, move by move.

import { Pause, Play, RotateCcw, StepBack, StepForward } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { address } from "../board/geometry";
import { Legend } from "../board/Picture";
import { useCall } from "../core/hooks";
import { quick } from "../core/lane";
import { onBoard, run } from "../core/run";
import type { BoardState, ReplayFrame } from "../core/types";
import { text } from "../text";
import { Button, Problem } from "../ui/controls";
import { Stage } from "./Stage";

/** Moves a second. */
const SPEEDS = [1, 2, 5, 10, 20, 50, 200, 1_000, 10_000, 100_000];
const FRAMES_A_SECOND = 50;

function news(puzzle: BoardState, { last, end, tries }: ReplayFrame): string {
  const t = text.value.macro;
  if (end) return t.ends[end === "solved" ? end : "unsolvable"]({ tries });
  if (!last) return t.ready;
  return (last.is_written ? t.wrote : t.tookBack)({
    digit: last.digit,
    cell: address(puzzle, last.cell),
  });
}

function Search({ puzzle }: { puzzle: BoardState }) {
  const { macro: t, ui } = text.value;
  const [moves, setMoves] = useState(0);
  const [gear, setGear] = useState(3);
  const [isWanted, setIsWanted] = useState(false);
  const errand = onBoard(puzzle, { operation: { replay: moves } });
  const { value, error } = useCall((signal) => run(quick, errand, { signal }), [moves]);
  const replay = value?.summary.replay;
  const speed = SPEEDS[gear] ?? 1;
  const made = replay?.moves ?? 0;
  const isRunning = isWanted && !replay?.end;
  useEffect(() => {
    if (!isRunning) return;
    const stride = Math.ceil(speed / FRAMES_A_SECOND);
    const timer = setTimeout(() => setMoves(made + stride), (1000 * stride) / speed);
    return () => clearTimeout(timer);
  }, [isRunning, made, speed]);
  const jump = (moves: number) => {
    setIsWanted(false);
    setMoves(moves);
  };
  const none = puzzle.clues.map(() => 0);
  const last = replay?.end ? null : replay?.last;
  const scene = {
    puzzle: { ...puzzle, entries: none, marks: none },
    answers: replay?.digits,
    tints: { [last?.is_written ? "target" : "taken-back"]: last ? [last.cell] : [] },
  };
  return (
    <Stage scene={scene} legend={<Legend scenes={[scene]} />}>
      <Problem error={error} />
      {replay && (
        <div class="card stack">
          <dl class="figures">
            <div>
              <dt>{t.tries}</dt>
              <dd>{ui.number({ amount: replay.tries })}</dd>
            </div>
            <div>
              <dt>{t.takenBack}</dt>
              <dd>{ui.number({ amount: replay.moves - replay.tries })}</dd>
            </div>
          </dl>
          <p aria-live={isRunning ? "off" : "polite"}>{news(puzzle, replay)}</p>
          <div class="row tight">
            <Button
              look="primary"
              icon={isRunning ? Pause : Play}
              label={isRunning ? t.pause : t.run}
              disabled={replay.end !== null}
              onClick={() => setIsWanted(!isRunning)}
            />
            <Button
              look="icon"
              icon={StepBack}
              label={t.back}
              disabled={made === 0}
              onClick={() => jump(made - 1)}
            />
            <Button
              look="icon"
              icon={StepForward}
              label={t.step}
              disabled={replay.end !== null}
              onClick={() => jump(made + 1)}
            />
            <Button
              look="icon"
              icon={RotateCcw}
              label={t.restart}
              disabled={made === 0}
              onClick={() => jump(0)}
            />
          </div>
          <label class="field">
            {t.speed({ moves: speed })}
            <input
              type="range"
              min={0}
              max={SPEEDS.length - 1}
              value={gear}
              aria-valuetext={ui.number({ amount: speed })}
              onInput={({ currentTarget }) => setGear(Number(currentTarget.value))}
            />
          </label>
        </div>
      )}
      <p class="muted">{t.about}</p>
    </Stage>
  );
}

export const Macro = ({ puzzle }: { puzzle: BoardState }) => (
  <Search key={puzzle.clues.join()} puzzle={puzzle} />
);
