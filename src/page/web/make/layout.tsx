// The fields of a book's layout.

import type { Paper, Upload } from "../core/types";
import { text } from "../text";
import { Select, TextField } from "../ui/controls";

export interface BookLayout {
  title: string;
  author: string;
  /** Null for as many as suit the size. */
  perPage: number | null;
  paper: Paper;
  solutions: boolean;

  font: Upload | null;
}

export const LAYOUT: BookLayout = {
  title: "",
  author: "",
  perPage: null,
  paper: "a4",
  solutions: true,
  font: null,
};

export function PaperField(props: { value: Paper; onChange: (paper: Paper) => void }) {
  const t = text.value.make;
  return (
    <Select<Paper>
      label={t.paper}
      options={[
        ["a4", "A4"],
        ["letter", t.letter],
      ]}
      {...props}
    />
  );
}

export function LayoutFields({
  layout,
  onChange,
}: {
  layout: BookLayout;
  onChange: (layout: BookLayout) => void;
}) {
  const t = text.value.make;
  const update = (changes: Partial<BookLayout>) => onChange({ ...layout, ...changes });
  const counts = [1, 2, 4, 6].map((count) => [count, String(count)] as const);
  return (
    <>
      <TextField label={t.bookTitle} value={layout.title} onChange={(title) => update({ title })} />
      <TextField label={t.author} value={layout.author} onChange={(author) => update({ author })} />
      <Select
        label={t.perPage}
        value={layout.perPage}
        options={[[null, t.fitting], ...counts]}
        onChange={(perPage) => update({ perPage })}
      />
      <PaperField value={layout.paper} onChange={(paper) => update({ paper })} />
    </>
  );
}
