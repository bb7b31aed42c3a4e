// Timing the engines on a list.

import { Download, Timer, Upload } from "lucide-preact";
import { useState } from "preact/hooks";
import { choices } from "../core/choices";
import { useWork } from "../core/hooks";
import { Lane, type Output } from "../core/lane";
import type { Share, Timing } from "../core/protocol";
import { sampleList } from "../files/samples";
import { items } from "../files/store";
import { text } from "../text";
import { Button, Checkbox, Problem, Progress, Select } from "../ui/controls";
import { choose, save, snapshot } from "../ui/transfer";

const lane = new Lane(true);

interface ChartProps {
  title: string;
  timings: Timing[];
  amount: (timing: Timing) => number;
  note: (timing: Timing) => string;
}

/** A bar chart that is also a table, so that it can be read aloud. */
function Chart({ title, timings, amount, note }: ChartProps) {
  const most = Math.max(...timings.map(amount));
  return (
    <table class="chart">
      <caption>{title}</caption>
      <tbody>
        {timings.map((timing) => (
          <tr key={timing.engine}>
            <th scope="row">{timing.engine}</th>
            <td class="track">
              <span class="bar" style={{ width: `${(100 * amount(timing)) / most}%` }} />
              <span class="muted">{note(timing)}</span>
            </td>
            <td>{text.value.ui.number(Math.round(amount(timing)))}</td>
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
  const all = choices.value.known?.engines ?? [];
  const engines = all.filter((engine) => !left.includes(engine));
  const [share, setShare] = useState<Share>();
  const [result, setResult] = useState<Output<"time"> & { name: string }>();
  const work = useWork();
  const pick = () =>
    choose("file", ([file]) =>
      work.start(async () => {
        if (!file) return;
        const added = await snapshot(file);
        setOwn([...own, added]);
        setUpload(added);
      }),
    );
  const run = () =>
    work.start(async (signal) => {
      if (!upload) return;
      setShare(undefined);
      const timed = await lane.call("time", { upload, engines }, { signal, progress: setShare });
      setResult({ ...timed, name: upload.name });
    });
  const about: Record<string, string | undefined> = t.engineNames;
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
          {all.map((engine) => (
            <Checkbox
              key={engine}
              label={[engine, about[engine]].filter(Boolean).join(" – ")}
              value={engines.includes(engine)}
              onChange={(isOn) =>
                setLeft(isOn ? left.filter((other) => other !== engine) : [...left, engine])
              }
            />
          ))}
        </fieldset>
        <Button
          look="primary"
          icon={Timer}
          label={t.run}
          disabled={engines.length === 0 || work.isBusy}
          onClick={run}
        />
        {work.isBusy && <Progress label={t.timing} share={share} onStop={work.stop} />}
        <Problem error={work.error} />
      </div>
      {result ? (
        <section class="card stack" aria-label={t.results}>
          <div class="row spread">
            <h2 class="name">{t.timed(result.grids, result.name)}</h2>
            <Button
              icon={Download}
              label={text.value.files.report}
              onClick={() => save(result.report)}
            />
          </div>
          <Chart
            title={t.perSecond}
            timings={result.timings}
            amount={({ perSecond }) => perSecond}
            note={({ slowest, fastest }) => t.range(Math.round(slowest), Math.round(fastest))}
          />
          <Chart
            title={t.meanTries}
            timings={result.timings}
            amount={({ meanTries }) => meanTries}
            note={({ mostTries, gaveUp }) => t.mostTries(mostTries, gaveUp)}
          />
          <p class="muted">{t.method}</p>
        </section>
      ) : (
        <p class="placeholder">{t.about}</p>
      )}
    </div>
  );
}
