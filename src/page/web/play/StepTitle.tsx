import type { Step } from "../core/protocol";
import { say, text } from "../text";

export const StepTitle = ({ step }: { step: Step }) => (
  <div class="row spread">
    <h2>{say(step.technique)}</h2>
    {step.rating && <span class="badge neutral">{text.value.learn.rated(step.rating)}</span>}
  </div>
);
