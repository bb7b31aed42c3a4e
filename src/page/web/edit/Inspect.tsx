import { Download } from "lucide-preact";
import { useMemo, useState } from "preact/hooks";
import { Warnings } from "../board/Findings";
import { Legend } from "../board/Picture";
import { useCall, useWork } from "../core/hooks";
import { Lane, type Input } from "../core/lane";
import type { Flaw, Share } from "../core/protocol";
import { GridCard, GRIDS_ON_A_PAGE } from "../files/GridCard";
import { gridsIn, items, settings, sourcesFor } from "../files/store";
import { text } from "../text";
import { Button, Pager, Problem, Progress } from "../ui/controls";
import { Tally } from "../ui/StatusBadge";
import { save } from "../ui/transfer";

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
  const answer = useCall(lane, "inspect", sources, [sources], setShare);
  const summary = answer.isStale ? undefined : answer.value;
  const ask = summary
    ? { sources, kind, skip: page * GRIDS_ON_A_PAGE, take: GRIDS_ON_A_PAGE }
    : null;
  const shown = useCall(lane, "inspected", ask, [sources, kind, page]);
  const cards = (shown.value ?? []).map((verdict) => ({
    verdict,
    scene: { puzzle: verdict.puzzle, faults: verdict.faults },
  }));
  const download = (kind: Input<"download">["kind"]) =>
    work.start(async () => save(await lane.call("download", { sources, kind })));

  if (answer.isStale)
    return <Progress label={t.inspecting} share={share} onStop={() => lane.stop()} />;
  if (!summary) {
    return (
      <div class="row">
        <Problem error={answer.error} />
        <Button label={t.stages.inspect} onClick={() => setRound(round + 1)} />
      </div>
    );
  }
  const grids = gridsIn(summary.counts);
  return (
    <div class="stack" aria-busy={shown.isStale}>
      <div class="card row spread">
        <div class="row">
          <h2>{files.heading(grids, sources.length)}</h2>
          <Tally<Flaw>
            counts={summary.counts}
            filter={kind}
            onFilter={(kind) => setWanted({ sources, kind, page: 0 })}
          />
        </div>
        <div class="row">
          <Button
            icon={Download}
            label={files.report}
            disabled={grids === 0}
            onClick={() => download("report")}
          />
          <Button
            look="primary"
            icon={Download}
            label={t.sheets}
            disabled={grids === 0}
            onClick={() => download("copies")}
          />
        </div>
      </div>
      {work.isBusy && <Progress label={files.writing} onStop={() => lane.stop()} />}
      <Problem error={work.error ?? shown.error} />
      <Warnings all={summary.warnings} />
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
        total={kind ? (summary.counts[kind] ?? 0) : grids}
        onChange={(page) => setWanted({ sources, kind, page })}
      />
    </div>
  );
}
