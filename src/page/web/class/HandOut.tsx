// A workbook for each pupil, and the key to them all.

import { Download, KeyRound, Sparkles, Upload } from "lucide-preact";
import { useState } from "preact/hooks";
import { useWork } from "../core/hooks";
import { Lane } from "../core/lane";
import { filesIn, OUT, required, run } from "../core/run";
import type { Download as Dealt, Share } from "../core/types";
import { FinerFields, generating, LevelField, newOrder, seeded, ShapeFields } from "../make/order";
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
  const [dealt, setDealt] = useState<{ sheets: Dealt; key: Dealt; pupils: number }>();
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
        if (!list) return;
        const request = { operation: "roster" as const, inputs: [{ file: list.path }] };
        const { summary } = await run(lane, { request, uploads: [uploadOf(list.path, list.file)] });
        roster.value = summary.names.join("\n");
      }),
    );
  const deal = (event: Event) => {
    event.preventDefault();
    work.start(async (signal) => {
      setDealt(undefined);
      setShare(undefined);
      // The key is no part of the zip, so that it is not handed out by mistake.
      const [folder, key] = [`${OUT}sheets/`, "key.xlsx"];
      const terms = { count: each ?? 1, class: { names, disguise: isDisguised, key: OUT + key } };
      const request = {
        ...generating(seeded(order), terms),
        output: { path: folder },
        book: { title },
      };
      const reply = await run(lane, { request, downloads: true }, { signal, onShare: setShare });
      setDealt({
        key: required(
          filesIn(reply).find(({ name }) => name === key),
          reply,
        ),
        sheets: await lane.call("zip", ["sheets.zip", filesIn(reply, folder)]),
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
              label={t.deal({ pupils: names.length })}
              disabled={names.length === 0}
            />
          </div>
          {work.isBusy && <Progress label={make.making} share={share} onStop={work.stop} />}
          <Problem error={work.error} />
        </div>
        <div role="status">
          {dealt && (
            <div class="card stack">
              <h2>{t.dealt({ pupils: dealt.pupils })}</h2>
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
