import type { OutcomeView } from "../core/types";
import { say, text } from "../text";
import type { Message } from "../core/types";

import { Notice } from "../ui/controls";

const MOST_AT_FIRST = 4;

const Sentences = ({ all }: { all: Message[] }) => (
  <ul class="findings">
    {all.map((sentence, index) => (
      <li key={index}>{say(sentence)}</li>
    ))}
  </ul>
);

const Rest = ({ all }: { all: Message[] }) =>
  all.length === 0 ? null : (
    <details>
      <summary>{text.value.ui.more({ count: all.length })}</summary>
      <Sentences all={all} />
    </details>
  );

export const Warnings = ({ all }: { all: Message[] }) => (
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
  verdict: Pick<OutcomeView, "findings" | "facts">;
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
