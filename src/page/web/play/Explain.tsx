// Every step from the board's position to the end, forwards and back.

import { ChevronLeft, ChevronRight, ChevronsRight } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Findings } from "../board/Findings";
import { Legend } from "../board/Picture";
import { sceneOf, StepDrawing, StepLegend } from "../board/StepDrawing";
import { useCall } from "../core/hooks";
import { Lane } from "../core/lane";
import { judge } from "../core/run";
import type { BoardState, StepView } from "../core/types";
import { say, text } from "../text";
import { Button, Checkbox, Problem, Progress } from "../ui/controls";
import { Stage } from "./Stage";
import { StepTitle } from "./StepTitle";

const lane = new Lane(true);

function StepList({
  steps,
  at,
  onChoose,
}: {
  steps: StepView[];
  at: number;
  onChoose: (at: number) => void;
}) {
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    // Not scrollIntoView, which would scroll the board out of sight too.
    const item = list.current?.children[at];
    if (list.current && item instanceof HTMLElement)
      list.current.scrollTop = item.offsetTop - list.current.clientHeight / 2;
  }, [at]);
  return (
    <ol ref={list} class="card step-list" aria-label={text.value.learn.steps}>
      {steps.map((step, index) => (
        <li key={index}>
          <button
            type="button"
            tabIndex={index === at ? 0 : -1}
            aria-current={index === at}
            onClick={() => onChoose(index)}
          >
            <span class="muted">{index + 1}</span>
            <span>{say(step.technique)}</span>
            <span class="muted">{step.rating}</span>
          </button>
        </li>
      ))}
    </ol>
  );
}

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
  const [place, setPlace] = useState({ steps, at: 0 });
  const at = place.steps === steps ? place.at : 0;
  const setAt = (at: number) => setPlace({ steps, at });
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
      <StepList steps={steps} at={at} onChoose={setAt} />
      {children}
    </Stage>
  );
}

export function Explain({ puzzle }: { puzzle: BoardState }) {
  const t = text.value;
  const [byRating, setByRating] = useState(false);
  const task = { job: "explain", order: byRating ? "rating" : "human", deep: true } as const;
  const answer = useCall((signal) => judge(lane, puzzle, task, { signal }), [puzzle, byRating]);
  const lesson =
    answer.value?.puzzle.clues.join() === puzzle.clues.join() ? answer.value : undefined;
  const order = <Checkbox label={t.learn.byRating} value={byRating} onChange={setByRating} />;
  if (lesson?.steps.length)
    return (
      <Walk puzzle={puzzle} steps={lesson.steps}>
        {order}
      </Walk>
    );
  const scene = { puzzle, faults: lesson?.faults };
  return (
    <Stage scene={scene} legend={<Legend scenes={[scene]} />}>
      {answer.isStale && <Progress label={t.play.thinking} onStop={() => lane.stop()} />}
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
