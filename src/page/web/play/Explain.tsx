// Every step from the board's position to the end, forwards and back.

import { signal } from "@preact/signals";
import { ChevronLeft, ChevronRight, ChevronsRight, Download } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Findings } from "../board/Findings";
import { Legend } from "../board/Picture";
import { sceneOf, StepDrawing, StepLegend } from "../board/StepDrawing";
import { useCall, useWork } from "../core/hooks";
import { Lane } from "../core/lane";
import { filesIn, judge, onBoard, OUT, required, run } from "../core/run";
import type { BoardState, StepView } from "../core/types";
import { say, text } from "../text";
import { Button, Checkbox, Problem, Progress } from "../ui/controls";
import { save } from "../ui/transfer";
import { Stage } from "./Stage";
import { StepList } from "./StepList";
import { StepTitle } from "./StepTitle";

const lane = new Lane();

/** How far the user has read, which outlasts a visit to another mode. */
const place = signal({ of: "", at: 0 });
const byRating = signal(false);

function Walk({
  puzzle,
  steps,
  children,
}: {
  puzzle: BoardState;
  steps: StepView[];
  children: ComponentChildren;
}) {
  const { learn: t, ui } = text.value;
  const of = JSON.stringify(
    steps.map(({ placements, eliminations }) => [placements, eliminations]),
  );
  const at = place.value.of === of ? place.value.at : 0;
  const setAt = (at: number) => (place.value = { of, at });
  const step = steps[at];
  if (!step) return null;
  const nextRemoval = steps.findIndex(
    (later, index) => index > at && later.eliminations.length > 0,
  );
  return (
    <Stage
      scene={sceneOf(puzzle, step)}
      drawing={<StepDrawing puzzle={puzzle} step={step} />}
      legend={<StepLegend step={step} />}
    >
      <div class="card stack">
        <div class="row spread">
          <strong>{t.stepOf({ step: at + 1, steps: steps.length })}</strong>
          <div class="row tight">
            <Button
              icon={ChevronLeft}
              look="icon"
              label={ui.previous}
              disabled={at === 0}
              onClick={() => setAt(at - 1)}
            />
            <Button
              icon={ChevronRight}
              look="primary"
              label={ui.next}
              disabled={at + 1 === steps.length}
              onClick={() => setAt(at + 1)}
            />
            <Button
              icon={ChevronsRight}
              look="icon"
              label={t.skipSingles}
              disabled={nextRemoval < 0}
              onClick={() => setAt(nextRemoval)}
            />
          </div>
        </div>
        <input
          type="range"
          aria-label={t.step}
          min={1}
          max={steps.length}
          value={at + 1}
          onInput={({ currentTarget }) => setAt(Number(currentTarget.value) - 1)}
        />
        <div class="stack" aria-live="polite">
          <StepTitle step={step} />
          <p class="argument">{say(step.text)}</p>
        </div>
      </div>
      <StepList label={t.steps} puzzle={puzzle} steps={steps} at={at} onChoose={setAt} />
      {children}
    </Stage>
  );
}

export function Explain({ puzzle }: { puzzle: BoardState }) {
  const t = text.value;
  const [stopped, setStopped] = useState<BoardState>();
  const limits = { order: byRating.value ? "rating" : "human", deep: true } as const;
  const answer = useCall(
    stopped === puzzle
      ? null
      : (signal) => judge(lane, puzzle, { job: "explain", ...limits }, { signal }),
    [puzzle, limits.order],
  );
  const work = useWork([puzzle]);
  const lesson =
    answer.value?.puzzle.clues.join() === puzzle.clues.join() ? answer.value : undefined;
  const download = () =>
    work.start(async (signal) => {
      const errand = onBoard(puzzle, {
        task: { job: "explain", limits },
        output: { path: `${OUT}steps.xlsx` },
      });
      const reply = await run(lane, { ...errand, downloads: true }, { signal });
      save(required(filesIn(reply)[0], reply));
    });
  if (lesson?.steps.length)
    return (
      <Walk puzzle={puzzle} steps={lesson.steps}>
        <Findings verdict={{ facts: [], findings: lesson.findings }} />
        <Checkbox
          label={t.learn.byRating}
          value={byRating.value}
          onChange={(isOn) => (byRating.value = isOn)}
        />
        <Button
          icon={Download}
          label={t.learn.workbook}
          disabled={work.isBusy}
          onClick={download}
        />
        <Problem error={work.error} />
      </Walk>
    );
  const scene = { puzzle, faults: lesson?.faults };
  return (
    <Stage scene={scene} legend={<Legend scenes={[scene]} />}>
      {answer.isStale && <Progress label={t.play.thinking} onStop={() => setStopped(puzzle)} />}
      {stopped === puzzle && (
        <Button look="primary" label={t.learn.again} onClick={() => setStopped(undefined)} />
      )}
      <Problem error={answer.error} />
      {lesson && (
        <div class="card stack">
          <p>{t.learn.noSteps}</p>
          <Findings verdict={lesson} />
        </div>
      )}
    </Stage>
  );
}
