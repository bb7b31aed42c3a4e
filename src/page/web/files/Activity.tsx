import { text } from "../text";
import { Button, Notice, Progress } from "../ui/controls";
import { isWorking, items, resume, shareRead, stop, totals } from "./store";

/** How far the open files have got, with a way to stop and to go on. */
export function Activity() {
  const t = text.value.files;
  const [total, { waiting }] = [items.value.length, totals.value];
  if (waiting === 0) return null;
  if (!isWorking.value) {
    return (
      <div class="row">
        <Notice kind="note">{t.stopped({ files: waiting })}</Notice>
        <Button label={t.resume} onClick={resume} />
      </div>
    );
  }
  const [done, whole] = [shareRead.value?.done ?? 0, shareRead.value?.total ?? 1];
  const share = { done: total - waiting + done / whole, total };
  return (
    <Progress
      label={t.reading({ files: waiting })}
      share={share.done > 0 ? share : undefined}
      onStop={stop}
    />
  );
}
