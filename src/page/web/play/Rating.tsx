import { useEffect, useState } from "preact/hooks";
import { useCall } from "../core/hooks";
import { Lane } from "../core/lane";
import type { Puzzle } from "../core/protocol";
import { say, text, type Said } from "../text";
import { Problem, Progress } from "../ui/controls";
import { StatusBadge } from "../ui/StatusBadge";

const lane = new Lane(true);

/** How hard the clues are. It follows them unasked, and says nothing of the user's answers. */
export function Rating({ puzzle }: { puzzle: Puzzle }) {
  const t = text.value.learn;
  const clues = puzzle.clues.filter(Boolean).length;
  const [news, setNews] = useState<Said>();
  const { value, error, isStale } = useCall(
    lane,
    "rate",
    clues > 0 ? puzzle : null,
    [puzzle.clues.join(), puzzle.shape.regions.join(), puzzle.shape.variant],
    setNews,
  );
  useEffect(() => setNews(undefined), [value]);
  if (clues === 0) return null;
  const difficulty = value?.difficulty;
  return (
    <section class="card stack" aria-label={t.difficulty} aria-busy={isStale}>
      <div class="row spread">
        <h2 class="level">{difficulty ? say(difficulty.level) : t.difficulty}</h2>
        <div class="row">
          <span class="muted">{t.clues(clues)}</span>
          {difficulty?.rating && <span class="badge neutral">{t.rated(difficulty.rating)}</span>}
          {value && !difficulty && <StatusBadge status={value.status} />}
        </div>
      </div>
      {isStale && <Progress label={news ? say(news) : t.rating} />}
      <Problem error={error} />
      {difficulty && (
        <details>
          <summary>{t.techniques}</summary>
          <dl class="counts">
            {difficulty.techniques.map(({ said, count }) => (
              <div key={said.en}>
                <dt>{say(said)}</dt>
                <dd>{count}</dd>
              </div>
            ))}
          </dl>
        </details>
      )}
    </section>
  );
}
