import { worded } from "../core/lane";
import type { Message, Notice as Told, OutcomeView } from "../core/types";
import { say, text } from "../text";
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

type Said = Pick<Told, "about" | "message" | "is_note">;

/** All that a run had to say, the gravest first. */
export function Notices({ all = [], namesFiles }: { all?: Said[]; namesFiles?: boolean }) {
  const sorted = all.toSorted((a, b) => Number(a.is_note) - Number(b.is_note));
  const words = (notice: Said) => (namesFiles ? worded(notice) : notice.message);
  return (
    <>
      {sorted.slice(0, MOST_AT_FIRST).map((notice, index) => (
        <Notice key={index} kind={notice.is_note ? "note" : "warning"}>
          {say(words(notice))}
        </Notice>
      ))}
      <Rest all={sorted.slice(MOST_AT_FIRST).map(words)} />
    </>
  );
}

/** A run's notes tell of the files that it wrote, and a download speaks for itself. */
export const warningsOf = (notices: Told[] = []) => notices.filter(({ is_note }) => !is_note);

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
