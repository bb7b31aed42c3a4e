// The controls that every view shares.

import { ChevronLeft, ChevronRight, CircleAlert, Info, TriangleAlert, X } from "lucide-preact";
import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useId, useRef } from "preact/hooks";
import type { Share } from "../core/types";
import { say, text } from "../text";
import type { Message } from "../core/types";

interface ButtonProps {
  label: string;
  onClick?: () => void;
  icon?: LucideIcon;
  /** An `icon` button shows its label only as a tooltip. */
  look?: "primary" | "plain" | "quiet" | "icon";
  /** It keeps the focus, which a truly disabled button would drop. */
  disabled?: boolean;
  submits?: boolean;
  /** For a button that stays in. */
  pressed?: boolean;
}

export function Button({
  label,
  onClick,
  icon: Icon,
  look = "plain",
  disabled,
  submits,
  pressed,
}: ButtonProps) {
  const isBare = look === "icon";
  return (
    <button
      type={submits ? "submit" : "button"}
      class={`button ${look}`}
      aria-disabled={disabled}
      aria-pressed={pressed}
      aria-label={isBare ? label : undefined}
      title={isBare ? label : undefined}
      onClick={(event) => (disabled ? event.preventDefault() : onClick?.())}
    >
      {Icon && <Icon size={18} />}
      {!isBare && <span>{label}</span>}
    </button>
  );
}

export type Options<T> = readonly (readonly [value: T, label: string])[];

/** The options that a catalogue names, in the order of `values`. */
export const optionsOf = <T extends string>(values: readonly T[], labels: Record<T, string>) =>
  values.map((value) => [value, labels[value]] as const);

interface ChoiceProps<T> {
  label: string;
  value: T;
  options: Options<T>;
  onChange: (value: T) => void;
}

export function Segments<T>({ label, value, options, onChange }: ChoiceProps<T>) {
  const name = useId();
  return (
    <div class="segments" role="radiogroup" aria-label={label}>
      {options.map(([option, caption], index) => (
        <label key={index}>
          <input
            type="radio"
            name={name}
            checked={option === value}
            onChange={() => onChange(option)}
          />
          <span>{caption}</span>
        </label>
      ))}
    </div>
  );
}

export function Select<T>({ label, value, options, onChange }: ChoiceProps<T>) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={options.findIndex(([option]) => option === value)}
        onChange={({ currentTarget }) => {
          const chosen = options[currentTarget.selectedIndex];
          if (chosen) onChange(chosen[0]);
        }}
      >
        {options.map(([, caption], index) => (
          <option key={index} value={index}>
            {caption}
          </option>
        ))}
      </select>
    </div>
  );
}

interface FieldProps<T> {
  label: string;
  value: T;
  onChange: (value: T) => void;
  placeholder?: string;
}

export function TextField({ label, value, onChange, placeholder }: FieldProps<string>) {
  return (
    <label class="field">
      {label}
      <input
        type="text"
        value={value}
        placeholder={placeholder}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
    </label>
  );
}

export function NumberField(
  props: FieldProps<number | null> & {
    min: number;
    max: number;
    step?: number;
    required?: boolean;
  },
) {
  const { label, value, onChange, ...limits } = props;
  return (
    <label class="field">
      {label}
      <input
        type="number"
        value={value ?? ""}
        onInput={({ currentTarget: { value } }) => onChange(value === "" ? null : Number(value))}
        {...limits}
      />
    </label>
  );
}

export function Checkbox({ label, value, onChange }: FieldProps<boolean>) {
  return (
    <label class="checkbox">
      <input type="checkbox" checked={value} onChange={() => onChange(!value)} />
      {label}
    </label>
  );
}

/** Something that is in use, with a button to be rid of it. */
export const Chip = ({
  name,
  label,
  onRemove,
}: {
  name: string;
  label: string;
  onRemove: () => void;
}) => (
  <span class="chip">
    <span class="name">{name}</span>
    <Button look="icon" icon={X} label={label} onClick={onRemove} />
  </span>
);

const NOTICE_ICONS = { error: CircleAlert, warning: TriangleAlert, note: Info };

export function Notice({
  kind,
  children,
}: {
  kind: keyof typeof NOTICE_ICONS;
  children: ComponentChildren;
}) {
  const Icon = NOTICE_ICONS[kind];
  return (
    <div class={`notice ${kind}`} role={kind === "error" ? "alert" : undefined}>
      <Icon size={18} />
      <p>{children}</p>
    </div>
  );
}

export const Problem = ({ error }: { error: Message | undefined }) =>
  error ? <Notice kind="error">{say(error)}</Notice> : null;

/** Without a `share`, the bar only shows that work goes on. */
export function Progress({
  label,
  share,
  onStop,
}: {
  label: string;
  share?: Pick<Share, "done" | "total">;
  onStop?: () => void;
}) {
  return (
    <div class="progress">
      <span>{label}</span>
      {share?.total ? (
        <progress aria-label={label} value={share.done} max={share.total} />
      ) : (
        <progress aria-label={label} />
      )}
      {onStop && <Button label={text.value.ui.stop} onClick={onStop} />}
    </div>
  );
}

interface PagerProps {
  label: string;
  page: number;
  size: number;
  total: number;
  onChange: (page: number) => void;
}

export function Pager({ label, page, size, total, onChange }: PagerProps) {
  const t = text.value.ui;
  const pages = Math.ceil(total / size);
  if (pages <= 1) return null;
  return (
    <div class="pager" role="group" aria-label={label}>
      <Button
        look="icon"
        icon={ChevronLeft}
        label={t.previous}
        disabled={page === 0}
        onClick={() => onChange(page - 1)}
      />
      <input
        type="number"
        aria-label={t.page}
        min={1}
        max={pages}
        value={page + 1}
        onChange={({ currentTarget }) =>
          onChange(Math.min(Math.max(Math.trunc(Number(currentTarget.value)), 1), pages) - 1)
        }
      />
      <span>{t.ofPages({ pages })}</span>
      <Button
        look="icon"
        icon={ChevronRight}
        label={t.next}
        disabled={page + 1 >= pages}
        onClick={() => onChange(page + 1)}
      />
    </div>
  );
}

export function Dialog({
  title,
  onClose,
  children,
}: {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    dialog.current?.querySelector<HTMLElement>('.editable [tabindex="0"]')?.focus();
    // A dialog that is removed, and not closed, does not hand the focus back.
    return () => setTimeout(() => opener instanceof HTMLElement && opener.focus());
  }, []);
  return (
    <dialog ref={dialog} aria-label={title} onClose={onClose}>
      <div class="stack">
        <div class="row spread">
          <h2>{title}</h2>
          <Button look="icon" icon={X} label={text.value.ui.close} onClick={onClose} />
        </div>
        {children}
      </div>
    </dialog>
  );
}
