// Some puzzles, shown, printed or downloaded as a book.

import { Download, Printer, Type } from "lucide-preact";
import { useState } from "preact/hooks";
import { Picture } from "../board/Picture";
import { useWork } from "../core/hooks";
import { Lane } from "../core/lane";
import { BOOK_FORMATS, type BookFormat, type Made, type Share } from "../core/protocol";
import { play } from "../play/game";
import { text } from "../text";
import { Button, Checkbox, Pager, Problem, Progress } from "../ui/controls";
import { choose, save, uploadOf } from "../ui/transfer";
import { LAYOUT, LayoutFields } from "./layout";
import { Caption, print } from "./print";

const lane = new Lane(true);

const SHOWN_AT_ONCE = 12;

export function Book({ made, isGraded }: { made: Made[]; isGraded: boolean }) {
  const t = text.value.make;
  const [layout, setLayout] = useState(LAYOUT);
  const [wanted, setPage] = useState(0);
  const page = wanted * SHOWN_AT_ONCE < made.length ? wanted : 0;
  const [format, setFormat] = useState<BookFormat>("pdf");
  const [share, setShare] = useState<Share>();
  const work = useWork();
  const download = (format: BookFormat, font = layout.font) =>
    work.start(async (signal) => {
      setFormat(format);
      setShare(undefined);
      setLayout({ ...layout, font });
      save(
        await lane.call(
          "book",
          { made, layout: { ...layout, font }, isGraded, format },
          { signal, progress: setShare },
        ),
      );
    });
  const chooseFont = () =>
    choose("file", ([font]) => font && download(format, uploadOf(font.path, font.file)));
  const isEmpty = made.length === 0;
  return (
    <div class="stack">
      <section class="card stack" aria-label={t.book}>
        <div class="fields wide">
          <LayoutFields layout={layout} onChange={setLayout} />
        </div>
        <div class="row spread">
          <div class="row">
            <Button
              look="primary"
              icon={Printer}
              label={t.print}
              disabled={isEmpty}
              onClick={() => print(made, layout)}
            />
            {BOOK_FORMATS.map((format) => (
              <Button
                key={format}
                icon={Download}
                label={t.formats[format]}
                disabled={isEmpty}
                onClick={() => download(format)}
              />
            ))}
          </div>
          <Checkbox
            label={t.withSolutions}
            value={layout.solutions}
            onChange={(solutions) => setLayout({ ...layout, solutions })}
          />
        </div>
        {work.isBusy && (
          <Progress label={text.value.files.writing} share={share} onStop={work.stop} />
        )}
        <Problem error={work.error} />
        {work.error && format !== "xlsx" && (
          <div class="row">
            <Button icon={Type} label={t.font} onClick={chooseFont} />
            <span class="muted">{t.fontHelp}</span>
          </div>
        )}
      </section>
      <div class="thumbnails">
        {made.slice(page * SHOWN_AT_ONCE, (page + 1) * SHOWN_AT_ONCE).map((one, index) => (
          <button
            key={index}
            type="button"
            class="card"
            title={text.value.files.toBoard}
            onClick={() => play(one.puzzle)}
          >
            <Caption number={page * SHOWN_AT_ONCE + index + 1} made={one} />
            <Picture scene={{ puzzle: one.puzzle }} hasAddresses={false} />
          </button>
        ))}
      </div>
      <Pager
        label={t.book}
        page={page}
        size={SHOWN_AT_ONCE}
        total={made.length}
        onChange={setPage}
      />
    </div>
  );
}
