import { Ban, Check, CircleDashed, Copy, Hourglass, TriangleAlert, X, Zap } from "lucide-preact";
import type { Status } from "../core/protocol";
import { text } from "../text";

const LOOKS = {
  solved: [Check, "good"],
  correct: [Check, "good"],
  incomplete: [CircleDashed, "neutral"],
  multiple: [Copy, "doubt"],
  wrong: [X, "bad"],
  conflict: [Zap, "bad"],
  unsolvable: [Ban, "bad"],
  invalid: [TriangleAlert, "bad"],
  "gave-up": [Hourglass, "doubt"],
} as const;

export function StatusBadge({ status, count }: { status: Status; count?: number }) {
  const [Icon, tone] = LOOKS[status];
  const label = text.value.status[status];
  return (
    <span class={`badge ${tone}`}>
      <Icon size={14} strokeWidth={3} />
      {count === undefined ? label : text.value.ui.counted(label, count)}
    </span>
  );
}
