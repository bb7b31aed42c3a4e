import {
  Ban,
  Check,
  CircleAlert,
  CircleDashed,
  Copy,
  Hourglass,
  KeyRound,
  Split,
  TriangleAlert,
  X,
  Zap,
} from "lucide-preact";
import { text } from "../text";

const LOOKS = {
  solved: [Check, "good"],
  correct: [Check, "good"],
  incomplete: [CircleDashed, "neutral"],
  multiple: [Split, "doubt"],
  wrong: [X, "bad"],
  conflict: [Zap, "bad"],
  unsolvable: [Ban, "bad"],
  invalid: [TriangleAlert, "bad"],
  "gave-up": [Hourglass, "doubt"],
  duplicate: [Copy, "doubt"],
  missing: [CircleDashed, "doubt"],
  twice: [Copy, "doubt"],
  key: [KeyRound, "neutral"],
  failed: [CircleAlert, "bad"],
} as const;

type Kind = keyof typeof LOOKS;

export function StatusBadge({ status, count }: { status: Kind; count?: number }) {
  const [Icon, tone] = LOOKS[status];
  const label = text.value.status[status];
  return (
    <span class={`badge ${tone}`}>
      <Icon size={14} strokeWidth={3} />
      {count === undefined ? label : text.value.ui.counted({ label: label.toLowerCase(), count })}
    </span>
  );
}

interface TallyProps<K> {
  counts: Partial<Record<K & Kind, number>>;
  filter: K | null;
  onFilter: (filter: K | null) => void;
}

/** The counts of every status, each of which narrows the view to its grids. */
export function Tally<K extends Kind>({ counts, filter, onFilter }: TallyProps<K>) {
  const occurring = (Object.keys(LOOKS) as K[]).filter((kind) => counts[kind]);
  return (
    <div class="row tally" role="group" aria-label={text.value.files.filter}>
      {occurring.map((kind) => (
        <button
          key={kind}
          type="button"
          aria-pressed={filter === kind}
          onClick={() => onFilter(filter === kind ? null : kind)}
        >
          <StatusBadge status={kind} count={counts[kind]} />
        </button>
      ))}
    </div>
  );
}
