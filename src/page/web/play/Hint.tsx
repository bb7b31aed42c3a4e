// A hint in three stages: where to look, which technique, and the whole step.

import { Check, Lightbulb } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Findings } from "../board/Findings";
import { useCall } from "../core/hooks";
import { Lane } from "../core/lane";
import { judge } from "../core/run";
import type { BoardState } from "../core/types";
import { say, text } from "../text";
import { Button, Problem, Progress } from "../ui/controls";
import { afterStep, commit } from "./game";
import { StepTitle } from "./StepTitle";

const lane = new Lane(true);

/** What the button goes on to at each stage. */
const STAGES = ["area", "technique", "step", "move"] as const;
const WHOLE = 3;

/** A hint holds for one position, and goes when that changes. */
export function useHint(puzzle: BoardState) {
  const [asked, setAsked] = useState<{ puzzle: BoardState; stage: number }>();
  const stage = asked?.puzzle === puzzle ? asked.stage : 0;
  const answer = useCall(
    stage > 0
      ? (signal) => judge(lane, puzzle, { job: "hint", next: true, deep: true }, { signal })
      : null,
    [puzzle],
  );
  const lesson = answer.isStale ? undefined : answer.value;
  const step = lesson?.steps[0];
  return {
    stage,
    step,
    isWhole: stage >= WHOLE,
    isThinking: answer.isStale,
    error: answer.error,
    refusal: step ? undefined : lesson,
    advance: () => setAsked({ puzzle, stage: step ? stage + 1 : 1 }),
    dismiss: () => setAsked(undefined),
  };
}

interface Props {
  puzzle: BoardState;
  hint: ReturnType<typeof useHint>;
  onAsk: () => void;
  /** Further buttons for the same row. */
  children: ComponentChildren;
}

export function HintPanel({ puzzle, hint, onAsk, children }: Props) {
  const t = text.value.learn;
  const { stage, step, refusal } = hint;
  const next = () => {
    onAsk();
    if (step && hint.isWhole) commit(afterStep(puzzle, step));
    else hint.advance();
  };
  return (
    <>
      <div class="board-actions">
        <Button
          look="primary"
          icon={step && hint.isWhole ? Check : Lightbulb}
          label={t.stages[STAGES[step ? stage : 0] ?? "move"]}
          onClick={next}
        />
        {children}
      </div>
      <div aria-live="polite" class="live">
        {hint.isThinking && <Progress label={text.value.play.thinking} onStop={hint.dismiss} />}
        <Problem error={hint.error} />
        {step && (
          <div class="card stack hint">
            <p>{t.lookAt({ area: say(step.area) })}</p>
            {stage > 1 && <StepTitle step={step} />}
            {hint.isWhole && <p class="argument">{say(step.text)}</p>}
          </div>
        )}
        {refusal && (
          <div class="card stack hint">
            <p>{t.noSteps}</p>
            <Findings verdict={refusal} />
          </div>
        )}
      </div>
    </>
  );
}
