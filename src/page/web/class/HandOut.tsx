// A sheet for each pupil, and the key to them all.

import { Sparkles, Upload as UploadIcon } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { Notices } from "../board/Findings";
import { useWork } from "../core/hooks";
import { Lane } from "../core/lane";
import { filesIn, OUT, required } from "../core/run";
import type { Notice, Paper } from "../core/types";
import { useDrops } from "../files/intake";
import { PaperField } from "../make/layout";
import {
  FinerFields,
  generating,
  LevelField,
  newOrder,
  orderOf,
  seeded,
  ShapeFields,
} from "../make/order";
import { text } from "../text";
import { Button, Checkbox, NumberField, Problem, Progress, TextField } from "../ui/controls";
import { choose, snapshot, type Chosen } from "../ui/transfer";
import { deal, Dealt, KEY, type Handout } from "./Dealt";
import { asLines, asTable, isRemembered, linesOf, readRoster, roster, setRoster } from "./roster";

const lane = new Lane();

function Roster({ isShown }: { isShown: boolean }) {
  const t = text.value.class;
  const [file, setFile] = useState<Chosen>();
  const [column, setColumn] = useState("");
  const work = useWork<Notice[]>();
  useEffect(() => setRoster(roster.value), []);
  const read = (list: Chosen | undefined, column = "") =>
    list &&
    work.start(async (signal) => {
      setFile(list);
      const { pupils, notices } = await readRoster(
        lane,
        await snapshot(list),
        column.trim() || null,
        signal,
      );
      setRoster(asLines(pupils));
      return notices;
    });
  useDrops("class", isShown ? read : null);
  return (
    <div class="card stack">
      <label class="field">
        {t.names}
        <textarea
          rows={12}
          autocomplete="off"
          value={roster.value}
          onInput={({ currentTarget }) => setRoster(currentTarget.value)}
        />
      </label>
      <p class="muted">{t.aboutNames}</p>
      <Button
        icon={UploadIcon}
        label={t.readRoster}
        onClick={() => choose("file", ([list]) => read(list))}
      />
      <Problem error={work.error} />
      <Notices all={work.value} />
      {file && (
        <div class="row ends unbroken">
          <TextField label={t.nameColumn} value={column} placeholder="B" onChange={setColumn} />
          <Button label={text.value.pointing.apply} onClick={() => read(file, column)} />
        </div>
      )}
      <Checkbox
        label={t.remember}
        value={isRemembered.value}
        onChange={(isOn) => setRoster(roster.value, isOn)}
      />
    </div>
  );
}

export function HandOut({ isShown }: { isShown: boolean }) {
  const { class: t, make } = text.value;
  const [order, setOrder] = useState(newOrder);
  const [each, setEach] = useState<number | null>(2);
  const [title, setTitle] = useState("");
  const [paper, setPaper] = useState<Paper>("a4");
  const [isDisguised, setIsDisguised] = useState(false);
  const [handouts, setHandouts] = useState<Handout[]>([]);
  const work = useWork();
  const count = linesOf(roster.value).length;
  const fields = {
    order,
    update: (changes: Partial<typeof order>) => setOrder({ ...order, ...changes }),
  };
  const submit = (event: Event) => {
    event.preventDefault();
    work.start(async (signal, onShare) => {
      const { pupils, notices } = await readRoster(lane, asTable(roster.value), null, signal);
      // The key is no part of the zip, so that it is not handed out by mistake.
      const terms = { count: each ?? 1, class: { pupils, disguise: isDisguised, key: OUT + KEY } };
      const request = {
        ...generating(await orderOf(seeded(order)), terms),
        book: { title, paper },
      };
      const reply = await deal(request, "sheets/", [], { signal, onShare });
      const handout = {
        request,
        title: title.trim(),
        pupils: pupils.length,
        key: required(
          filesIn(reply).find(({ name }) => name === KEY),
          reply,
        ),
        sheets: await lane.call("zip", ["sheets.zip", filesIn(reply, `${OUT}sheets/`)]),
        notices: [...notices, ...reply.notices],
      };
      setHandouts((older) => [...older.filter(({ isOut }) => isOut), handout]);
    });
  };
  return (
    <div class="with-form">
      <Roster isShown={isShown} />
      <div class="stack">
        <form class="card stack" onSubmit={submit}>
          <h2>{t.outTitle}</h2>
          <div class="fields wide">
            <TextField
              label={make.bookTitle}
              value={title}
              placeholder={t.titleExample}
              onChange={setTitle}
            />
            <NumberField label={t.each} value={each} min={1} max={50} required onChange={setEach} />
            <LevelField {...fields} />
            <ShapeFields {...fields} />
            <PaperField value={paper} onChange={setPaper} />
          </div>
          <Checkbox label={t.disguise} value={isDisguised} onChange={setIsDisguised} />
          <FinerFields {...fields} />
          <div class="row">
            <Button
              submits
              look="primary"
              icon={Sparkles}
              label={t.deal({ pupils: count })}
              disabled={count === 0}
            />
          </div>
          {work.isBusy && <Progress label={make.making} share={work.share} onStop={work.stop} />}
          <Problem error={work.error} />
        </form>
        <div role="status" class="stack">
          {handouts.toReversed().map((handout) => (
            <Dealt key={handout} handout={handout} />
          ))}
        </div>
      </div>
    </div>
  );
}
