// The fields of a book's layout.

import type { BookLayout } from "../core/protocol";
import { text } from "../text";
import { Select, TextField } from "../ui/controls";

export const LAYOUT: BookLayout = {
  title: "",
  author: "",
  perPage: null,
  paper: "a4",
  solutions: true,
  font: null,
};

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
      <Select<BookLayout["paper"]>
        label={t.paper}
        value={layout.paper}
        options={[
          ["a4", "A4"],
          ["letter", t.letter],
        ]}
        onChange={(paper) => update({ paper })}
      />
    </>
  );
}
