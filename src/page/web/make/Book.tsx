// Some puzzles, shown, printed or downloaded as a book.

import { Download, Printer, Type } from "lucide-preact";
import { useState } from "preact/hooks";
import { Picture } from "../board/Picture";
import { useWork } from "../core/hooks";
import { Lane } from "../core/lane";
import { filesIn, OUT, required, run } from "../core/run";
import type { OutcomeView, Share } from "../core/types";
import { play } from "../play/game";
import { text } from "../text";
import { Button, Checkbox, Pager, Problem, Progress } from "../ui/controls";
import { choose, save, uploadOf } from "../ui/transfer";
import { LAYOUT, LayoutFields } from "./layout";
import { Caption, print } from "./print";

const lane = new Lane(true);

const BOOK_FORMATS = ["pdf", "xlsx", "png", "svg", "txt"] as const;
type BookFormat = (typeof BOOK_FORMATS)[number];

const SHOWN_AT_ONCE = 12;

export function Book({ made, isGraded }: { made: OutcomeView[]; isGraded: boolean }) {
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
      const { title, author, paper, perPage, solutions } = layout;
      const isPictures = made.length > 1 && (format === "png" || format === "svg");
      const stem = isPictures ? "puzzle" : format === "txt" ? "puzzles" : "book";
      const request = {
        operation: { export: {} },
        inputs: made.map(({ puzzle }) => ({ board: puzzle })),
        output: { path: `${OUT}${stem}.${format}` },
        book: {
          title,
          author,
          paper,
          per_page: perPage,
          no_solutions: !solutions,
          no_sections: !isGraded,
          fallback_fonts: font ? [font.name] : [],
        },
      };
      const errand = { request, uploads: font ? [font] : [], downloads: true };
      const reply = await run(lane, errand, { signal, onShare: setShare });
      const files = filesIn(reply);
      save(isPictures ? await lane.call("zip", ["puzzles.zip", files]) : required(files[0], reply));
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
