// Timing the engines on a list.

import { Download, Timer, Upload } from "lucide-preact";
import { useState } from "preact/hooks";
import { Notices, warningsOf } from "../board/Findings";
import { useWork } from "../core/hooks";
import { Lane } from "../core/lane";
import { filesIn, OUT, required, run } from "../core/run";
import { ENGINES, type Reply, type TimingView } from "../core/types";
import { inputOf } from "../files/errands";
import { useDrops } from "../files/intake";
import { sampleList } from "../files/samples";
import { items } from "../files/store";
import { text } from "../text";
import { Button, Checkbox, NumberField, Problem, Progress, Select } from "../ui/controls";
import { choose, save, snapshot, type Chosen } from "../ui/transfer";

const lane = new Lane();

interface ChartProps {
  title: string;
  timings: TimingView[];
  amount: (timing: TimingView) => number;
  note: (timing: TimingView) => string;
}

/** A bar chart that is also a table, so that it can be read aloud. */
function Chart({ title, timings, amount, note }: ChartProps) {
  const most = Math.max(...timings.map(amount));
  return (
    <table class="chart">
      <caption>{title}</caption>
      <tbody>
        {timings.map((timing) => (
          <tr key={timing.solver}>
            <th scope="row">{timing.solver}</th>
            <td class="track">
              <span class="bar" style={{ width: `${(100 * amount(timing)) / most}%` }} />
              <span class="muted">{note(timing)}</span>
            </td>
            <td>{text.value.ui.number({ amount: Math.round(amount(timing)) })}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function TimeView() {
  const t = text.value.time;
  const [own, setOwn] = useState(() => [sampleList()]);
  const uploads = [...own, ...items.value.slice(0, 50).map((item) => item.upload)];
  const [wanted, setUpload] = useState(own[0]);
  const upload = uploads.find((other) => other === wanted) ?? own[0];
  const [left, setLeft] = useState<string[]>([]);
  const engines = ENGINES.filter((engine) => !left.includes(engine));
  const [repeats, setRepeats] = useState<number | null>(5);
  // Each engine's figures come as it finishes, and stay if the rest are stopped.
  const [timed, setTimed] = useState({ upload, timings: [] as TimingView[] });
  const timings = timed.upload === upload ? timed.timings : [];
  const work = useWork<Reply>([upload]);
  const take = (file: Chosen | undefined) =>
    work.start(async () => {
      if (!file) return;
      const added = await snapshot(file);
      setOwn([...own, added]);
      setUpload(added);
    });
  useDrops("time", take);
  const pick = () => choose("file", ([file]) => take(file));
  const time = () =>
    upload &&
    work.start(async (signal, onShare) => {
      setTimed({ upload, timings: [] });
      const onTimed = (timing: TimingView) =>
        setTimed(({ timings }) => ({ upload, timings: [...timings, timing] }));
      const request = {
        operation: { bench: { engines, repeats: Math.max(Math.trunc(repeats ?? 1), 1) } },
        inputs: [inputOf(upload)],
        report: `${OUT}timings.xlsx`,
      };
      const errand = { request, uploads: [upload], downloads: true };
      const reply = await run(lane, errand, { signal, onShare, onTimed });
      required(reply.summary.timings[0], reply);
      return reply;
    });
  const reply = work.value;

  return (
    <div class="with-form">
      <div class="card stack">
        <h1>{t.title}</h1>
        <div class="row ends unbroken">
          <Select
            label={t.list}
            value={upload}
            options={uploads.map((one, index) => [one, index === 0 ? t.sample : one.name] as const)}
            onChange={setUpload}
          />
          <Button look="icon" icon={Upload} label={t.choose} onClick={pick} />
        </div>
        <fieldset>
          <legend>{t.engines}</legend>
          {ENGINES.map((engine) => (
            <Checkbox
              key={engine}
              label={`${engine} – ${t.engineNames[engine]}`}
              value={engines.includes(engine)}
              onChange={(isOn) =>
                setLeft(isOn ? left.filter((other) => other !== engine) : [...left, engine])
              }
            />
          ))}
        </fieldset>{" "}
        <NumberField label={t.repeats} value={repeats} min={1} max={100} onChange={setRepeats} />
        <Button
          look="primary"
          icon={Timer}
          label={t.run}
          disabled={engines.length === 0 || work.isBusy}
          onClick={time}
        />
        {work.isBusy && <Progress label={t.timing} share={work.share} onStop={work.stop} />}
        <Problem error={work.error} />
      </div>
      {timings[0] ? (
        <section class="card stack" aria-label={t.results}>
          <div class="row spread">
            <h2 class="name">{t.timed({ grids: timings[0].grids, name: upload?.name ?? "" })}</h2>
            {reply && (
              <Button
                icon={Download}
                label={text.value.files.report}
                onClick={() => filesIn(reply).forEach(save)}
              />
            )}
          </div>
          <Notices all={warningsOf(reply?.notices)} />
          <Chart
            title={t.perSecond}
            timings={timings}
            amount={(timing) => timing.per_second}
            note={({ slowest, fastest }) =>
              t.range({ slowest: Math.round(slowest), fastest: Math.round(fastest) })
            }
          />
          <Chart
            title={t.meanTries}
            timings={timings}
            amount={(timing) => timing.mean_tries}
            note={(timing) => t.mostTries({ most: timing.most_tries, gaveUp: timing.gave_up })}
          />
          <p class="muted">{t.method}</p>
        </section>
      ) : (
        <p class="placeholder">{t.about}</p>
      )}
    </div>
  );
}
