// The job, its options, and what can be downloaded.

import { Download, KeyRound, SlidersHorizontal, X } from "lucide-preact";
import { useState } from "preact/hooks";

import { useWork } from "../core/hooks";
import { reasonOf } from "../core/lane";
import { ENGINES, ENTRY_RULES, type Job, type Share } from "../core/types";
import { text } from "../text";
import {
  Button,
  Checkbox,
  optionsOf,
  Problem,
  Progress,
  Segments,
  Select,
  TextField,
} from "../ui/controls";
import { choose } from "../ui/transfer";
import { download, type Product } from "./errands";
import { uploadsOf } from "./intake";
import { change, items, lane, settings, totals } from "./store";

const JOBS = ["check", "solve", "rate", "reset"] as const;

export function Against() {
  const t = text.value.files;
  const { against } = settings.value;
  const pick = () =>
    choose("files", (files) => {
      uploadsOf(files).then((against) => change({ against, job: "check" }), reasonOf);
    });
  if (against.length === 0) return <Button icon={KeyRound} label={t.against} onClick={pick} />;
  return (
    <span class="chip">
      <span class="name">
        {t.againstFile({ name: against[0]?.name ?? "", others: against.length - 1 })}
      </span>
      <Button look="icon" icon={X} label={t.dropAgainst} onClick={() => change({ against: [] })} />
    </span>
  );
}

/** Which columns of a table hold the puzzles and their answers. */
function Columns() {
  const t = text.value.files;
  const [puzzles, setPuzzles] = useState(settings.value.puzzleColumn ?? "");
  const [answers, setAnswers] = useState(settings.value.answerColumns.join(", "));
  const apply = (event: Event) => {
    event.preventDefault();
    const answerColumns = answers
      .split(/[,、]/)
      .map((name) => name.trim())
      .filter(Boolean);
    change({ puzzleColumn: puzzles.trim() || null, answerColumns });
  };
  return (
    <form class="row ends" onSubmit={apply}>
      <TextField label={t.puzzleColumn} value={puzzles} onChange={setPuzzles} />
      <TextField label={t.answerColumns} value={answers} placeholder="B, C" onChange={setAnswers} />
      <Button submits label={text.value.pointing.apply} />
    </form>
  );
}

function Options({ onDownload }: { onDownload: (product: Product) => void }) {
  const t = text.value.files;
  const { entries, engine, figures, variant } = settings.value;

  return (
    <div class="row options">
      <Select
        label={t.entries}
        value={entries}
        options={optionsOf(ENTRY_RULES, t.entryRules)}
        onChange={(entries) => change({ entries })}
      />
      <Select
        label={t.engine}
        value={engine}
        options={ENGINES.map((name) => [name, name] as const)}
        onChange={(engine) => change({ engine })}
      />
      <Select
        label={t.rules}
        value={variant}
        options={[
          [null, t.asDrawn],
          ...optionsOf(["classic", "diagonal"] as const, text.value.board.variants),
        ]}
        onChange={(variant) => change({ variant })}
      />
      <Checkbox label={t.figures} value={figures} onChange={(figures) => change({ figures })} />
      <Button icon={Download} label={t.records} onClick={() => onDownload("records")} />
      <Columns />
      {totals.value.done.every(({ summary }) => summary.job === "check") && (
        <Button icon={Download} label={t.summary} onClick={() => onDownload("summary")} />
      )}
    </div>
  );
}

export function Toolbar() {
  const t = text.value.files;
  const [hasOptions, setHasOptions] = useState(false);
  const [share, setShare] = useState<Share>();
  const work = useWork();
  const { done, waiting } = totals.value;
  const jobs = new Set(done.map(({ summary }) => summary.job));
  // Files with answers are checked and others solved, so no one job may stand for all,
  // least of all for those that still wait.
  const job = settings.value.job ?? (jobs.size === 1 && waiting === 0 ? [...jobs][0] : undefined);
  const copies = done.flatMap(({ summary }) => summary.copy ?? []);
  const isUnready = done.length === 0 || waiting > 0 || work.isBusy;
  const save = (product: Product) =>
    work.start(async () => {
      setShare(undefined);
      const sources = items.value.flatMap((item) => item.result.value?.source ?? []);
      await download(lane, sources, product, { onShare: setShare });
    });
  return (
    <div class="card stack">
      <div class="row spread">
        <div class="row">
          <Segments<Job | undefined>
            label={t.job}
            value={job}
            options={optionsOf(JOBS, t.jobs)}
            onChange={(job) => change({ job })}
          />
          {job !== "rate" && <Against />}
          <button
            type="button"
            class="button quiet"
            aria-expanded={hasOptions}
            onClick={() => setHasOptions(!hasOptions)}
          >
            <SlidersHorizontal size={18} />
            {t.options}
          </button>
        </div>
        <div class="row">
          {job === "check" && items.value.length > 1 && (
            <a class="button quiet" href="#class">
              {text.value.class.gradebook}
            </a>
          )}
          <Button
            look={copies.length > 0 ? "plain" : "primary"}
            icon={Download}
            label={t.report}
            disabled={isUnready}
            onClick={() => save("report")}
          />
          {copies.length > 0 && (
            <Button
              look="primary"
              icon={Download}
              label={
                items.value.length > 1
                  ? t.downloadAll({ files: copies.length })
                  : t.download({ name: copies[0] ?? "" })
              }
              disabled={isUnready}
              onClick={() => save("copies")}
            />
          )}
        </div>
      </div>
      {hasOptions && <Options onDownload={save} />}
      {work.isBusy && <Progress label={t.writing} share={share} onStop={() => lane.stop()} />}
      <Problem error={work.error} />
    </div>
  );
}
