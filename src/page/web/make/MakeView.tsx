import { Sparkles } from "lucide-preact";
import { useState } from "preact/hooks";
import { choices } from "../core/choices";
import { useWork } from "../core/hooks";
import { Lane } from "../core/lane";
import { run } from "../core/run";
import type { Level, OutcomeView } from "../core/types";
import { say, text } from "../text";
import { Button, Checkbox, NumberField, Problem, Progress } from "../ui/controls";
import { Book } from "./Book";
import {
  FinerFields,
  generating,
  LevelField,
  newOrder,
  seeded,
  ShapeFields,
  unbegun,
} from "./order";

const lane = new Lane(true);

const MOST_PUZZLES = 1000;

export function MakeView() {
  const t = text.value.make;
  const levels = choices.value.known?.levels ?? [];
  const [order, setOrder] = useState(newOrder);
  const [count, setCount] = useState<number | null>(12);
  const [isGraded, setIsGraded] = useState(false);
  const [mix, setMix] = useState<Record<string, number | null>>({ easy: 4, medium: 4, hard: 4 });
  const [batch, setBatch] = useState({ made: [] as OutcomeView[], total: 0, seed: "", isGraded });
  const work = useWork();
  const fields = {
    order,
    update: (changes: Partial<typeof order>) => setOrder({ ...order, ...changes }),
  };
  const make = (event: Event) => {
    event.preventDefault();
    const terms = seeded(order);
    const shares = levels
      .map(([level]): [Level, number] => [level, mix[level] ?? 0])
      .filter(([, count]) => count > 0);
    const total = isGraded ? shares.reduce((sum, [, count]) => sum + count, 0) : (count ?? 1);
    setBatch({ made: [], total, seed: terms.seed, isGraded });
    const onViews = (more: OutcomeView[]) =>
      setBatch((batch) => ({ ...batch, made: [...batch.made, ...more.map(unbegun)] }));
    work.start(async (signal) => {
      const request = generating(terms, { count: total, mix: isGraded ? shares : [] });
      await run(lane, { request }, { signal, onViews });
    });
  };
  return (
    <div class="with-form">
      <form class="card stack" onSubmit={make}>
        <h1>{t.title}</h1>
        <div class="fields">
          <ShapeFields {...fields} />
          {isGraded ? (
            levels.map(([name, title]) => (
              <NumberField
                key={name}
                label={say(title)}
                value={mix[name] ?? null}
                min={0}
                max={MOST_PUZZLES}
                onChange={(count) => setMix({ ...mix, [name]: count })}
              />
            ))
          ) : (
            <>
              <LevelField {...fields} />
              <NumberField
                label={t.count}
                value={count}
                min={1}
                max={MOST_PUZZLES}
                required
                onChange={setCount}
              />
            </>
          )}
        </div>
        <Checkbox label={t.mix} value={isGraded} onChange={setIsGraded} />
        <FinerFields {...fields} />
        <Button submits look="primary" icon={Sparkles} label={t.make} />
        {work.isBusy && (
          <Progress
            label={t.found({ found: batch.made.length, total: batch.total })}
            share={{ done: batch.made.length, total: batch.total }}
            onStop={work.stop}
          />
        )}
        <Problem error={work.error} />
        {batch.made.length > 0 && <p class="muted">{t.seedWas({ seed: batch.seed })}</p>}
      </form>
      {batch.total > 0 && !(work.error && batch.made.length === 0) ? (
        <Book made={batch.made} isGraded={batch.isGraded} />
      ) : (
        <p class="placeholder">{t.about}</p>
      )}
    </div>
  );
}
