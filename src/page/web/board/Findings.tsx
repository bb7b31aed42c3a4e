import type { Verdict } from "../core/protocol";
import { say, text, type Said } from "../text";

import { Notice } from "../ui/controls";

const MOST_AT_FIRST = 4;

const Sentences = ({ all }: { all: Said[] }) => (
  <ul class="findings">
    {all.map((sentence, index) => (
      <li key={index}>{say(sentence)}</li>
    ))}
  </ul>
);

const Rest = ({ all }: { all: Said[] }) =>
  all.length === 0 ? null : (
    <details>
      <summary>{text.value.ui.more(all.length)}</summary>
      <Sentences all={all} />
    </details>
  );

export const Warnings = ({ all }: { all: Said[] }) => (
  <>
    {all.slice(0, MOST_AT_FIRST).map((warning, index) => (
      <Notice key={index} kind="warning">
        {say(warning)}
      </Notice>
    ))}
    <Rest all={all.slice(MOST_AT_FIRST)} />
  </>
);

/** What the core has to say about a grid, with a long tail folded away. */
export function Findings({
  verdict: { findings, facts },
}: {
  verdict: Pick<Verdict, "findings" | "facts">;
}) {
  const fold = findings.length > MOST_AT_FIRST + 1 ? MOST_AT_FIRST : findings.length;
  return (
    <>
      {facts.map((fact, index) => (
        <p key={index}>{say(fact)}</p>
      ))}
      {fold > 0 && <Sentences all={findings.slice(0, fold)} />}
      <Rest all={findings.slice(fold)} />
    </>
  );
}
