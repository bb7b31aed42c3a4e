// An editor's work on the open files.

import { Plus, Trash2, Upload } from "lucide-preact";
import { useState } from "preact/hooks";
import { openFiles } from "../files/intake";
import { Options, OptionsButton } from "../files/Options";
import { sampleList } from "../files/samples";
import { addSamples, items, remove } from "../files/store";
import { text } from "../text";
import { Button, optionsOf, Segments } from "../ui/controls";
import { route } from "../ui/route";
import { choose } from "../ui/transfer";
import { Collect } from "./Collect";
import { Inspect } from "./Inspect";

export function EditView() {
  const { edit: t, files } = text.value;
  const [stage, setStage] = useState<"inspect" | "collect">("inspect");
  const [hasOptions, setHasOptions] = useState(false);
  const pick = () => choose("files", openFiles);
  if (items.value.length === 0) {
    return (
      <div class="welcome">
        <h1>{t.title}</h1>
        <p class="lead">{t.about}</p>
        <div class="drop-zone">
          <p class="invitation">{files.drop}</p>
          <div class="row centred">
            <Button look="primary" icon={Upload} label={files.chooseFiles} onClick={pick} />
            <Button label={text.value.time.sample} onClick={() => addSamples([sampleList()])} />
          </div>
        </div>
      </div>
    );
  }
  return (
    <div class="stack">
      <h1 class="unseen">{t.title}</h1>
      <div class="row spread">
        <Segments
          label={t.stage}
          value={stage}
          options={optionsOf<typeof stage>(["inspect", "collect"], t.stages)}
          onChange={(next) => setStage(next)}
        />
        <div class="row tight">
          <OptionsButton isOpen={hasOptions} onChange={setHasOptions} />{" "}
          <Button look="quiet" icon={Plus} label={files.addFiles} onClick={pick} />
          <Button
            look="quiet"
            icon={Trash2}
            label={files.closeAll}
            onClick={() => remove(items.value)}
          />
        </div>
      </div>
      {hasOptions && <Options job="inspect" />}{" "}
      {stage === "inspect" && route.value === "edit" && <Inspect />}
      <div hidden={stage !== "collect"}>
        <Collect />
      </div>
    </div>
  );
}
