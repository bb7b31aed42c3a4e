import type { Verdict } from "../core/protocol";
import { say, text, type Said } from "../text";

const MOST_AT_FIRST = 4;

const Sentences = ({ all }: { all: Said[] }) => (
  <ul class="findings">
    {all.map((sentence, index) => (
      <li key={index}>{say(sentence)}</li>
    ))}
  </ul>
);

/** What the core has to say about a grid, with a long tail folded away. */
export function Findings({ verdict: { findings, facts } }: { verdict: Verdict }) {
  const fold = findings.length > MOST_AT_FIRST + 1 ? MOST_AT_FIRST : findings.length;
  return (
    <>
      {facts.map((fact, index) => (
        <p key={index}>{say(fact)}</p>
      ))}
      {fold > 0 && <Sentences all={findings.slice(0, fold)} />}
      {fold < findings.length && (
        <details>
          <summary>{text.value.ui.more(findings.length - fold)}</summary>
          <Sentences all={findings.slice(fold)} />
        </details>
      )}
    </>
  );
}
