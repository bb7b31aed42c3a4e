import { Download } from "lucide-preact";
import { useMemo, useState } from "preact/hooks";
import { Warnings } from "../board/Findings";
import { Legend } from "../board/Picture";
import { useCall, useWork } from "../core/hooks";
import { Lane } from "../core/lane";
import { run, warningsOf } from "../core/run";
import type { Share } from "../core/types";
import { download, keptErrand, viewsOf, type Flaw, type Product } from "../files/errands";
import { GridCard, GRIDS_ON_A_PAGE } from "../files/GridCard";
import { gridsIn, items, settings, sourcesFor } from "../files/store";
import { text } from "../text";
import { Button, Pager, Problem, Progress } from "../ui/controls";
import { Tally } from "../ui/StatusBadge";

/** Its worker keeps the last inspection, so coming back to the view costs nothing. */
const lane = new Lane();

export function Inspect() {
  const { edit: t, files } = text.value;
  const [round, setRound] = useState(0);
  const sources = useMemo(() => sourcesFor("inspect"), [items.value, settings.value, round]);
  const [share, setShare] = useState<Share>();
  const [wanted, setWanted] = useState({ sources, kind: null as Flaw | null, page: 0 });
  const { kind, page } = wanted.sources === sources ? wanted : { kind: null, page: 0 };
  const work = useWork();
  const answer = useCall(
    (signal) => run(lane, keptErrand(sources), { signal, onShare: setShare }),
    [sources],
  );
  const reply = answer.isStale ? undefined : answer.value;
  const shown = useCall(
    reply ? (signal) => viewsOf(lane, sources, kind, page, GRIDS_ON_A_PAGE, { signal }) : null,
    [sources, kind, page],
  );
  const cards = (shown.value ?? []).map((verdict) => ({
    verdict,
    scene: { puzzle: verdict.puzzle, faults: verdict.faults },
  }));
  const save = (product: Product) => work.start(() => download(lane, sources, product));

  if (answer.isStale)
    return <Progress label={t.inspecting} share={share} onStop={() => lane.stop()} />;
  if (!reply) {
    return (
      <div class="row">
        <Problem error={answer.error} />
        <Button label={t.stages.inspect} onClick={() => setRound(round + 1)} />
      </div>
    );
  }
  const counts = { ...reply.summary.counts, duplicate: reply.summary.duplicates };
  const grids = gridsIn(counts);
  return (
    <div class="stack" aria-busy={shown.isStale}>
      <div class="card row spread">
        <div class="row">
          <h2>{files.heading({ grids, files: sources.length })}</h2>
          <Tally<Flaw>
            counts={counts}
            filter={kind}
            onFilter={(kind) => setWanted({ sources, kind, page: 0 })}
          />
        </div>
        <div class="row">
          <Button
            icon={Download}
            label={files.report}
            disabled={grids === 0}
            onClick={() => save("report")}
          />
          <Button
            look="primary"
            icon={Download}
            label={t.sheets}
            disabled={grids === 0}
            onClick={() => save("copies")}
          />
        </div>
      </div>
      {work.isBusy && <Progress label={files.writing} onStop={() => lane.stop()} />}
      <Problem error={work.error ?? shown.error} />
      <Warnings all={warningsOf(reply)} />
      <Legend scenes={cards.map(({ scene }) => scene)} />
      <div class="grid-cards">
        {cards.map((card, index) => (
          <GridCard key={index} {...card} namesFile={sources.length > 1} />
        ))}
      </div>
      <Pager
        label={files.grids}
        page={page}
        size={GRIDS_ON_A_PAGE}
        total={kind ? (counts[kind] ?? 0) : grids}
        onChange={(page) => setWanted({ sources, kind, page })}
      />
    </div>
  );
}
