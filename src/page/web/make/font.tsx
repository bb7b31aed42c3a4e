// A font for a PDF or a picture, since a browser does not hand its own to a page.

import { Type } from "lucide-preact";
import type { Upload } from "../core/types";
import { text } from "../text";
import { Button, Chip } from "../ui/controls";
import { choose, snapshot } from "../ui/transfer";

export const withFont = (font: Upload | null) => ({
  fonts: font ? [font.name] : [],
  uploads: font ? [font] : [],
});

export function FontField({
  font,
  onChange,
}: {
  font: Upload | null;
  onChange: (font: Upload | null) => void;
}) {
  const t = text.value.make;
  if (font) return <Chip name={font.name} label={t.dropFont} onRemove={() => onChange(null)} />;
  const pick = () => choose("file", ([file]) => void (file && snapshot(file).then(onChange)));
  return <Button look="quiet" icon={Type} label={t.font} onClick={pick} />;
}
