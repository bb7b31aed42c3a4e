import { FolderOpen, Gauge, ListChecks, Sparkles, Upload, Users } from "lucide-preact";
import { text } from "../text";
import { Button } from "../ui/controls";
import { choose } from "../ui/transfer";
import { openFiles } from "./intake";
import { SAMPLES } from "./samples";

const SAMPLE_ICONS = [
  ["solve", Sparkles],
  ["check", ListChecks],
  ["mark", Users],
  ["rate", Gauge],
] as const;

const EMBLEM = ["clue", "answer", "clue", "answer", "answer", "red", "clue", "magenta", "answer"];

/** One box of a marked grid, as an ornament. */
const Emblem = () => (
  <div class="emblem" aria-hidden>
    {EMBLEM.map((kind, index) => (
      <span key={index} class={`swatch ${kind}`} data-digit={"591427376"[index]} />
    ))}
  </div>
);

export function Welcome() {
  const t = text.value.files;
  return (
    <div class="welcome">
      <h1>{t.headline}</h1>
      <p class="lead">{t.lead}</p>
      <div class="drop-zone">
        <Emblem />
        <p class="invitation">{t.drop}</p>
        <div class="row centred">
          <Button
            look="primary"
            icon={Upload}
            label={t.chooseFiles}
            onClick={() => choose("files", openFiles)}
          />
          <Button
            icon={FolderOpen}
            label={t.chooseFolder}
            onClick={() => choose("folder", openFiles)}
          />
        </div>
        <p class="muted">{t.orPaste}</p>
      </div>
      <h2>{t.trySample}</h2>
      <div class="samples">
        {SAMPLE_ICONS.map(([name, Icon]) => (
          <button key={name} type="button" class="card" onClick={SAMPLES[name]}>
            <Icon size={22} />
            <strong>{t.samples[name].title}</strong>
            <span class="muted">{t.samples[name].about}</span>
          </button>
        ))}
      </div>
    </div>
  );
}
