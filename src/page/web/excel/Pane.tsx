import { Gauge, Lightbulb, ListChecks, Pencil, RotateCcw, Sparkles } from "lucide-preact";
import MENU from "../../../add-ins/menu.json";
import type { Press } from "../core/types";
import { text } from "../text";
import { Button, Notice, Progress } from "../ui/controls";
import { isBusy, obey, said, stop } from "./button";

const ICONS = {
  solve: Sparkles,
  check: ListChecks,
  hint: Lightbulb,
  pencil: Pencil,
  rate: Gauge,
  reset: RotateCcw,
};

export function Pane() {
  const t = text.value.addIn;
  const label = (name: string) => t[name as keyof typeof ICONS];
  const buttons = (presses: object) => (
    <div class="fields">
      {Object.entries(presses).map(([name, press]) => (
        <Button
          key={name}
          icon={ICONS[name as keyof typeof ICONS]}
          label={label(name)}
          onClick={() => void obey(press as Press)}
        />
      ))}
    </div>
  );
  const { next, ...answer } = said.value;
  return (
    <main class="stack">
      <h1 class="unseen">{t.name}</h1>
      {buttons(MENU.buttons)}
      <div class="stack" role="status">
        {isBusy.value && <Progress label={text.value.play.thinking} />}
        <Notice kind={answer.is_warning ? "warning" : "note"}>{answer.text || t.help}</Notice>
        {next && (
          <Button
            look="primary"
            label={next.label}
            onClick={next.delay === null ? () => void obey(next.press) : stop}
          />
        )}
      </div>
      {Object.entries(MENU.menus).map(([name, presses]) => (
        <section key={name} class="stack divided">
          <h2>{label(name)}</h2>
          {buttons(presses)}
        </section>
      ))}
      <p class="muted">{t.privacy}</p>
    </main>
  );
}
