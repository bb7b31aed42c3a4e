import { useEffect, useRef } from "preact/hooks";
import { address } from "../board/geometry";
import type { BoardCandidate, BoardState, StepView } from "../core/types";
import { say } from "../text";

const MOST_NAMED = 3;

/** Such as `D4=7` or `A1≠2 A3≠2`. */
function effectOf(puzzle: BoardState, { placements, eliminations }: StepView): string {
  const write =
    (sign: string) =>
    ({ cell, digit }: BoardCandidate) =>
      address(puzzle, cell) + sign + (puzzle.symbols[digit - 1] ?? "");
  const all = [...placements.map(write("=")), ...eliminations.map(write("≠"))];
  return all.slice(0, MOST_NAMED).join(" ") + (all.length > MOST_NAMED ? " …" : "");
}

export function StepList({
  label,
  puzzle,
  steps,
  at,
  onChoose,
}: {
  label: string;
  puzzle: BoardState;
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
    <ol ref={list} class="card step-list" aria-label={label}>
      {steps.map((step, index) => (
        <li key={index}>
          <button
            type="button"
            tabIndex={index === at ? 0 : -1}
            aria-current={index === at}
            onClick={() => onChoose(index)}
          >
            <span class="muted">{index + 1}</span>
            <span>
              {say(step.technique)} <span class="muted">{effectOf(puzzle, step)}</span>
            </span>
            <span class="muted">{step.rating}</span>
          </button>
        </li>
      ))}
    </ol>
  );
}
