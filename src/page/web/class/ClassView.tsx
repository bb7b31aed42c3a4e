import { useState } from "preact/hooks";
import { items } from "../files/store";
import { text } from "../text";
import { optionsOf, Segments } from "../ui/controls";
import { route } from "../ui/route";
import { HandOut } from "./HandOut";
import { Mark } from "./Mark";

export function ClassView() {
  const t = text.value.class;
  const [chosen, setStage] = useState<"out" | "back">();
  const stage = chosen ?? (items.value.length > 0 ? "back" : "out");
  return (
    <div class="stack">
      <h1 class="unseen">{text.value.views.class}</h1>
      <div class="row">
        <Segments
          label={text.value.edit.stage}
          value={stage}
          options={optionsOf<typeof stage>(["out", "back"], t.stages)}
          onChange={(next) => setStage(next)}
        />
      </div>
      <div hidden={stage !== "out"}>
        <HandOut isShown={stage === "out"} />
      </div>
      {stage === "back" && route.value === "class" && <Mark />}
    </div>
  );
}
