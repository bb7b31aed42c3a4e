// The cells that are to be clues: pressed on a grid, or read off a sheet.

import { Eraser, Upload } from "lucide-preact";
import { useWork } from "../core/hooks";
import { quick } from "../core/lane";
import { required, run } from "../core/run";
import { text } from "../text";
import { upTo } from "../ui/CellGrid";
import { Button, Problem } from "../ui/controls";
import { choose, snapshot, type Chosen } from "../ui/transfer";

interface Props {
  size: number;
  /** An `x` or a `.` for each cell. */
  value: string | null;
  onChange: (pattern: string | null, size: number) => void;
}

export function PatternField({ size, value, onChange }: Props) {
  const t = text.value.make;
  const work = useWork();
  const cells = upTo(size * size).map((cell) => value?.[cell] === "x");
  const boxRows = upTo(Math.floor(Math.sqrt(size)) + 1).findLast((rows) => size % rows === 0) ?? 1;
  const isInOddBox = (cell: number) =>
    (Math.floor(cell / size / boxRows) + Math.floor(((cell % size) * boxRows) / size)) % 2 === 1;
  const toggle = (cell: number) => {
    const next = cells.with(cell, !cells[cell]);
    onChange(
      next.includes(true) ? next.map((isClue) => (isClue ? "x" : ".")).join("") : null,
      size,
    );
  };
  const read = ([file]: Chosen[]) =>
    file &&
    work.start(async (signal) => {
      const upload = await snapshot(file);
      const request = { operation: { pattern: null }, inputs: [{ file: upload.name }] };
      const reply = await run(quick, { request, uploads: [upload] }, { signal });
      const pattern = required(reply.summary.pattern, reply);
      onChange(pattern, Math.round(Math.sqrt(pattern.length)));
    });
  return (
    <details class="pattern-field">
      <summary>{t.pattern({ count: cells.filter(Boolean).length })}</summary>
      <div class="pattern" style={{ gridTemplateColumns: `repeat(${size}, 1fr)` }}>
        {cells.map((isClue, cell) => (
          <button
            key={cell}
            type="button"
            class={isInOddBox(cell) ? "shaded" : undefined}
            aria-pressed={isClue}
            aria-label={`r${Math.floor(cell / size) + 1}c${(cell % size) + 1}`}
            onClick={() => toggle(cell)}
          />
        ))}
      </div>
      <div class="row">
        <Button
          look="quiet"
          icon={Upload}
          label={t.readPattern}
          onClick={() => choose("file", read)}
        />
        <Button
          look="quiet"
          icon={Eraser}
          label={t.clearPattern}
          disabled={!value}
          onClick={() => onChange(null, size)}
        />
      </div>
      <Problem error={work.error} />
    </details>
  );
}
