import { Download } from "lucide-preact";
import { useMemo, useState } from "preact/hooks";
import { Notices } from "../board/Findings";
import { Legend } from "../board/Picture";
import { useCall, useWork } from "../core/hooks";
import { Lane } from "../core/lane";
import { run } from "../core/run";
import type { Reply, Share, Status } from "../core/types";
import { saveCopies, saveTable } from "../files/downloads";
import { keptErrand } from "../files/errands";
import { GridCard, GRIDS_ON_A_PAGE } from "../files/GridCard";
import { deepened, gridsIn } from "../files/results";
import { items, settings, sourcesFor } from "../files/store";
import { text } from "../text";
import { Button, Pager, Problem, Progress } from "../ui/controls";
import { Tally } from "../ui/StatusBadge";

type Flaw = Status | "duplicate";

/** Its worker keeps the last inspection, so coming back to the view costs nothing. */
const lane = new Lane();

export function Inspect() {
  const { edit: t, files } = text.value;
  const sources = useMemo(() => sourcesFor("inspect"), [items.value, settings.value]);
  const [stopped, setStopped] = useState<unknown>();
  const [share, setShare] = useState<Share>();
  const [wanted, setWanted] = useState({ sources, kind: null as Flaw | null, page: 0 });
  const { kind, page } = wanted.sources === sources ? wanted : { kind: null, page: 0 };
  const work = useWork<Reply>([sources]);
  const inspect = async (signal: AbortSignal) => {
    const rated = await Promise.all(sources.map((source) => deepened(source, signal, setShare)));
    return { rated, ...(await run(lane, keptErrand(rated), { signal, onShare: setShare })) };
  };
  const answer = useCall(stopped === sources ? null : inspect, [sources]);
  const reply = answer.isStale ? undefined : answer.value;
  const only_duplicates = kind === "duplicate";
  const show = {
    status: only_duplicates ? null : kind,
    only_duplicates,
    skip: page * GRIDS_ON_A_PAGE,
    take: GRIDS_ON_A_PAGE,
  };
  const shown = useCall(
    reply ? (signal) => run(lane, { ...keptErrand(reply.rated), show }, { signal }) : null,
    [reply, kind, page],
  );
  const cards = (shown.value?.views ?? []).map((verdict) => ({
    verdict,
    scene: { puzzle: verdict.puzzle, faults: verdict.faults, typed: new Map(verdict.typed) },
  }));

  if (answer.isStale)
    return <Progress label={t.inspecting} share={share} onStop={() => setStopped(sources)} />;
  if (!reply) {
    return (
      <div class="row">
        <Problem error={answer.error} />
        {!answer.error && <Button label={t.stages.inspect} onClick={() => setStopped(undefined)} />}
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
            onClick={() =>
              work.start((signal, onShare) =>
                saveTable(reply.rated, "report.xlsx", { signal, onShare }),
              )
            }
          />
          <Button
            look="primary"
            icon={Download}
            label={t.sheets}
            disabled={grids === 0}
            onClick={() =>
              work.start((signal, onShare) => saveCopies(reply.rated, { signal, onShare }))
            }
          />
        </div>
      </div>
      {work.isBusy && <Progress label={files.writing} share={work.share} onStop={work.stop} />}
      <Problem error={work.error ?? shown.error} />
      <Notices all={reply.notices} namesFiles />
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
