// A set of sheets that has been made, and its key.

import { Download, KeyRound, Printer } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { Notices, warningsOf } from "../board/Findings";
import type { Loose } from "../core/calls";
import { useWork } from "../core/hooks";
import { pooled } from "../core/pool";
import { filesIn, OUT, required, run, type Listener } from "../core/run";
import type { Download as Made, Notice as Told, Request, Upload } from "../core/types";
import { FontField, withFont } from "../make/font";
import { text } from "../text";
import { Button, Notice, Problem, Progress } from "../ui/controls";
import { save } from "../ui/transfer";

export interface Handout {
  /** It has its seed, and so gives the same puzzles for paper. */
  request: Loose<Request>;
  title: string;
  pupils: number;
  sheets: Made;
  key: Made;
  notices: Told[];
  /** Whether anything of it has been saved, and so may be out with the class. */
  isOut?: boolean;
}

export const KEY = "key.xlsx";

export const deal = (
  request: Loose<Request>,
  path: string,
  uploads: Upload[],
  listener: Listener & { signal: AbortSignal },
) =>
  pooled(
    (lane) =>
      run(
        lane,
        { request: { ...request, output: { path: OUT + path } }, uploads, downloads: true },
        listener,
      ),
    listener.signal,
  );

export function Dealt({ handout }: { handout: Handout }) {
  const { class: t, make } = text.value;
  const { request, title, pupils, sheets, key, notices } = handout;
  const [font, setFont] = useState<Upload | null>(null);
  const [hasKey, setHasKey] = useState(false);
  const work = useWork([font]);
  const saveOne = ({ name, bytes }: Made) => {
    handout.isOut = true;
    save({ name: title ? `${title}.${name}` : name, bytes });
  };
  // Sheets cannot be marked without their key, so they never go out alone.
  const [isSent, setIsSent] = useState(false);
  const send = (file: Made) => {
    saveOne(file);
    if (!hasKey && !isSent) saveOne(key);
    setIsSent(true);
  };
  // A browser may have refused the second download.
  useEffect(() => {
    const warn = (event: Event) => isSent && !hasKey && event.preventDefault();
    addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [isSent, hasKey]);
  const print = (name: string) =>
    work.start(async (signal, onShare) => {
      const { fonts, uploads } = withFont(font);
      const reply = await deal(
        { ...request, book: { ...request.book, fonts } },
        "sheets.pdf",
        uploads,
        { signal, onShare },
      );
      send(
        required(
          filesIn(reply).find((file) => file.name === name),
          reply,
        ),
      );
    });
  const saveKey = () => {
    saveOne(key);
    setHasKey(true);
  };
  return (
    <div class="card stack">
      <h2 class="name">{[title, t.dealt({ pupils })].filter(Boolean).join(" · ")}</h2>
      <div class="row">
        <Button look="primary" icon={KeyRound} label={t.key} onClick={saveKey} />
        <Button look="primary" icon={Download} label={t.sheets} onClick={() => send(sheets)} />
        <Button icon={Printer} label={t.printSheets} onClick={() => print("sheets.pdf")} />
        <Button icon={Printer} label={t.printKey} onClick={() => print("key.pdf")} />
        {(work.error ?? font) && <FontField font={font} onChange={setFont} />}
      </div>
      {work.isBusy && <Progress label={make.making} share={work.share} onStop={work.stop} />}
      <Problem error={work.error} />
      <Notices all={warningsOf(notices)} />
      <Notice kind="note">{t.keepKey}</Notice>
    </div>
  );
}
