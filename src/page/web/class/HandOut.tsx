// A workbook for each pupil, and the key to them all.

import { Download, KeyRound, Sparkles, Upload } from "lucide-preact";
import { useState } from "preact/hooks";
import { useWork } from "../core/hooks";
import { Lane, type Output } from "../core/lane";
import type { Puzzle, Share } from "../core/protocol";
import { LAYOUT } from "../make/layout";
import { FinerFields, LevelField, newOrder, seeded, ShapeFields } from "../make/order";
import { text } from "../text";
import {
  Button,
  Checkbox,
  Notice,
  NumberField,
  Problem,
  Progress,
  TextField,
} from "../ui/controls";
import { kept } from "../ui/kept";
import { choose, save, uploadOf } from "../ui/transfer";

const lane = new Lane(true);

const roster = kept("roster", "", (value) => typeof value === "string");

export function HandOut() {
  const { class: t, make } = text.value;
  const [order, setOrder] = useState(newOrder);
  const [each, setEach] = useState<number | null>(2);
  const [title, setTitle] = useState("");
  const [isDisguised, setIsDisguised] = useState(false);
  const [share, setShare] = useState<Share>();
  const [dealt, setDealt] = useState<Output<"handOut"> & { pupils: number }>();
  const work = useWork();
  const names = roster.value
    .split("\n")
    .map((line) => line.replace(/\s*\t\s*/g, " ").trim())
    .filter(Boolean);
  const fields = {
    order,
    update: (changes: Partial<typeof order>) => setOrder({ ...order, ...changes }),
  };
  const readRoster = () =>
    choose("file", ([list]) =>
      work.start(async () => {
        if (list)
          roster.value = (await lane.call("roster", uploadOf(list.path, list.file))).join("\n");
      }),
    );
  const deal = (event: Event) => {
    event.preventDefault();
    work.start(async (signal) => {
      const terms = { ...seeded(order), count: (each ?? 1) * (isDisguised ? 1 : names.length) };
      const puzzles: Puzzle[] = [];
      setDealt(undefined);
      setShare(undefined);
      await lane.call("generate", terms, {
        signal,
        progress: (made) =>
          setShare({ done: puzzles.push(...made.map(({ puzzle }) => puzzle)), total: terms.count }),
      });
      const wanted = {
        names,
        puzzles,
        isDisguised,
        seed: terms.seed,
        layout: { ...LAYOUT, title },
      };
      setDealt({
        ...(await lane.call("handOut", wanted, { signal, progress: setShare })),
        pupils: names.length,
      });
    });
  };
  return (
    <form class="with-form" onSubmit={deal}>
      <div class="card stack">
        <label class="field">
          {t.names}
          <textarea
            rows={12}
            value={roster.value}
            onInput={({ currentTarget }) => (roster.value = currentTarget.value)}
          />
        </label>
        <Button icon={Upload} label={t.readRoster} onClick={readRoster} />
      </div>
      <div class="stack">
        <div class="card stack">
          <h2>{t.outTitle}</h2>
          <div class="fields wide">
            <TextField label={make.bookTitle} value={title} onChange={setTitle} />
            <NumberField label={t.each} value={each} min={1} max={50} required onChange={setEach} />
            <LevelField {...fields} />
            <ShapeFields {...fields} />
          </div>
          <Checkbox label={t.disguise} value={isDisguised} onChange={setIsDisguised} />
          <FinerFields {...fields} />
          <div class="row">
            <Button
              submits
              look="primary"
              icon={Sparkles}
              label={t.deal(names.length)}
              disabled={names.length === 0}
            />
          </div>
          {work.isBusy && <Progress label={make.making} share={share} onStop={work.stop} />}
          <Problem error={work.error} />
        </div>
        <div role="status">
          {dealt && (
            <div class="card stack">
              <h2>{t.dealt(dealt.pupils)}</h2>
              <div class="row">
                <Button
                  look="primary"
                  icon={Download}
                  label={t.sheets}
                  onClick={() => save(dealt.sheets)}
                />
                <Button
                  look="primary"
                  icon={KeyRound}
                  label={t.key}
                  onClick={() => save(dealt.key)}
                />
              </div>
              <Notice kind="note">{t.keepKey}</Notice>
            </div>
          )}
        </div>
      </div>
    </form>
  );
}
