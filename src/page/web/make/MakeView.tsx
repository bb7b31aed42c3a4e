import { Sparkles } from "lucide-preact";
import { useState } from "preact/hooks";
import { choices } from "../core/choices";
import { useWork } from "../core/hooks";
import { Lane } from "../core/lane";
import type { Made } from "../core/protocol";
import { say, text } from "../text";
import { Button, Checkbox, NumberField, Problem, Progress } from "../ui/controls";
import { Book } from "./Book";
import { FinerFields, LevelField, newOrder, seeded, ShapeFields } from "./order";

const lane = new Lane(true);

const MOST_PUZZLES = 1000;

export function MakeView() {
  const t = text.value.make;
  const levels = choices.value.known?.levels ?? [];
  const [order, setOrder] = useState(newOrder);
  const [count, setCount] = useState<number | null>(order.count);
  const [isGraded, setIsGraded] = useState(false);
  const [mix, setMix] = useState<Record<string, number | null>>({ easy: 4, medium: 4, hard: 4 });
  const [run, setRun] = useState({ made: [] as Made[], total: 0, seed: "", isGraded });
  const work = useWork();
  const fields = {
    order,
    update: (changes: Partial<typeof order>) => setOrder({ ...order, ...changes }),
  };
  const make = (event: Event) => {
    event.preventDefault();
    const terms = seeded(order);
    const shares = isGraded
      ? levels.map(({ name }) => ({ level: name, count: mix[name] ?? 0 }))
      : [{ count: count ?? 1 }];
    const total = shares.reduce((sum, share) => sum + share.count, 0);
    setRun({ made: [], total, seed: terms.seed, isGraded });
    const progress = (more: Made[]) => setRun((run) => ({ ...run, made: [...run.made, ...more] }));
    work.start(async (signal) => {
      for (const share of shares.filter(({ count }) => count > 0)) {
        await lane.call("generate", { ...terms, ...share }, { signal, progress });
      }
    });
  };
  return (
    <div class="with-form">
      <form class="card stack" onSubmit={make}>
        <h1>{t.title}</h1>
        <div class="fields">
          <ShapeFields {...fields} />
          {isGraded ? (
            levels.map(({ name, said }) => (
              <NumberField
                key={name}
                label={say(said)}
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
            label={t.found(run.made.length, run.total)}
            share={{ done: run.made.length, total: run.total }}
            onStop={work.stop}
          />
        )}
        <Problem error={work.error} />
        {run.made.length > 0 && <p class="muted">{t.seedWas(run.seed)}</p>}
      </form>
      {run.total > 0 && !(work.error && run.made.length === 0) ? (
        <Book made={run.made} isGraded={run.isGraded} />
      ) : (
        <p class="placeholder">{t.about}</p>
      )}
    </div>
  );
}
