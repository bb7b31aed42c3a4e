// What a class's marks are made from: the key, the answers and the gradebook so far.

import { BookOpen, FolderOpen, Keyboard, ListChecks, Trash2, Upload } from "lucide-preact";
import { useMemo, useState } from "preact/hooks";
import { useCall } from "../core/hooks";
import { Lane } from "../core/lane";
import { run } from "../core/run";
import { Activity } from "../files/Activity";
import { openFiles } from "../files/intake";
import { SAMPLES } from "../files/samples";
import { change, inForce, items, remove, totals } from "../files/store";
import { Against } from "../files/Toolbar";
import { text } from "../text";
import { Button, Chip, Problem } from "../ui/controls";
import { choose, snapshot } from "../ui/transfer";
import { book, Gradebook } from "./Gradebook";
import { answered, PaperDialog, typed } from "./Paper";

const lane = new Lane();

export function Mark() {
  const { class: t, files, paper } = text.value;
  const { done, failed, waiting } = totals.value;
  const { against } = inForce.value;
  const [isTyping, setIsTyping] = useState(false);
  const request = {
    operation: "key" as const,
    against: against.map(({ name }) => ({ file: name })),
  };
  const key = useCall(
    against.length > 0 ? (signal) => run(lane, { request, uploads: against }, { signal }) : null,
    [against],
  );
  const worksheets = key.isStale ? undefined : key.value?.summary.worksheets;
  // The gradebook waits until the typing is over.
  const boards = useMemo(
    () => answered(worksheets?.flatMap(({ puzzles }) => puzzles) ?? []),
    [worksheets, isTyping || typed.value],
  );
  const isChecked = done.every(({ source }) => source.job === "check");
  const count = items.value.length;
  const pickBook = () =>
    choose(
      "file",
      ([file]) => void (file && snapshot(file).then((upload) => (book.value = upload))),
    );
  return (
    <div class="with-form">
      <div class="card stack">
        <h2>{t.keyTitle}</h2>
        <p class="muted">{t.aboutKey}</p>
        <Against />
        <Problem error={key.error} />
        <h2 class="divided">{t.answersTitle}</h2>
        <p class="muted">{count > 0 ? t.open({ files: count }) : t.aboutAnswers}</p>
        <Button
          icon={Upload}
          label={files.chooseFiles}
          onClick={() => choose("files", openFiles)}
        />
        <Button
          icon={FolderOpen}
          label={files.chooseFolder}
          onClick={() => choose("folder", openFiles)}
        />
        <Button
          icon={Keyboard}
          label={paper.title}
          disabled={!worksheets?.length}
          onClick={() => setIsTyping(true)}
        />
        {count > 0 && (
          <Button
            look="quiet"
            icon={Trash2}
            label={files.closeAll}
            onClick={() => remove(items.value)}
          />
        )}
        <h2 class="divided">{t.bookTitle}</h2>
        <p class="muted">{t.aboutBook}</p>
        {book.value ? (
          <Chip
            name={book.value.name}
            label={t.dropBook}
            onRemove={() => (book.value = undefined)}
          />
        ) : (
          <Button icon={BookOpen} label={t.chooseBook} onClick={pickBook} />
        )}
      </div>
      {waiting > 0 ? (
        <Activity />
      ) : done.length + failed + boards.length === 0 ? (
        <div class="placeholder">
          {against.length > 0 ? t.aboutAnswers : <Button label={t.sample} onClick={SAMPLES.mark} />}
        </div>
      ) : isChecked ? (
        <Gradebook boards={boards} />
      ) : (
        <div class="placeholder">
          <Button
            look="primary"
            icon={ListChecks}
            label={t.markThem}
            onClick={() => change({ job: "check" })}
          />
        </div>
      )}
      {isTyping && worksheets && (
        <PaperDialog worksheets={worksheets} onClose={() => setIsTyping(false)} />
      )}
    </div>
  );
}
