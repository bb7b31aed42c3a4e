import type { StepView } from "../core/types";
import { say, text } from "../text";

export const StepTitle = ({ step }: { step: StepView }) => (
  <div class="row spread">
    <h2>{say(step.technique)}</h2>
    {step.rating && (
      <span class="badge neutral">{text.value.learn.rated({ rating: step.rating })}</span>
    )}
  </div>
);
