// Which digit a key stands for.

/** Two keys within this many milliseconds may be one number, such as 12. */
const PAUSE = 800;

const BLANKS = ["0", ".", " ", "Delete", "Backspace"];

let last = { typed: "", cell: -1, time: 0 };

export interface Stroke {
  /** 0 erases. */
  digit: number;
  /** Whether it finishes a number, and so replaces what the last key wrote. */
  amends: boolean;
  /** Whether Shift was held, and was not needed for the digit as it is on AZERTY. */
  isShifted: boolean;
}

/** The top row gives digits on every layout. An input method hides the key, and leaves only its place. */
function typedBy({ key, code }: KeyboardEvent): string {
  const places = key === "Process" ? /^(?:Digit|Numpad|Key)(\w)$/ : /^Digit(\d)$/;
  const plain = key.normalize("NFKC");
  return /^\d$/.test(plain) ? plain : (places.exec(code)?.[1] ?? (code === "Space" ? " " : plain));
}

export function strokeOf(
  event: KeyboardEvent,
  symbols: string[],
  cell: number,
): Stroke | undefined {
  if (event.ctrlKey || event.metaKey || event.altKey || event.key === "Shift") return undefined;
  const typed = typedBy(event);
  const digitOf = (symbol: string) =>
    symbols.findIndex((own) => own.normalize("NFKC").toUpperCase() === symbol.toUpperCase()) + 1;
  const joined =
    last.cell === cell && event.timeStamp - last.time < PAUSE ? digitOf(last.typed + typed) : 0;
  last = { typed, cell: joined ? -1 : cell, time: event.timeStamp };
  // Symbols that no key has, such as kanji, go by their numbers.
  const byNumber =
    Number(typed) <= symbols.length && !symbols.some((own) => /^\d$/.test(own)) ? Number(typed) : 0;
  const digit = joined || digitOf(typed) || byNumber;
  const isShifted = event.shiftKey && /\d$/.test(event.code) && !/^\d$/.test(event.key);
  return digit || BLANKS.includes(typed) ? { digit, amends: joined > 0, isShifted } : undefined;
}

/** Whether every digit takes one key, so that the cursor can move on by itself. */
export const flows = (symbols: string[]) => symbols.every((symbol) => symbol.length === 1);
