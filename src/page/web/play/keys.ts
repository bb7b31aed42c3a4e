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
}

export function strokeOf(
  event: KeyboardEvent,
  symbols: string[],
  cell: number,
): Stroke | undefined {
  // With Shift held, only the key's place tells its digit.
  const placed = event.shiftKey ? /^Digit(\d)$/.exec(event.code)?.[1] : undefined;
  const typed = placed ?? event.key;
  const digitOf = (symbol: string) =>
    symbols.findIndex((own) => own.toUpperCase() === symbol.toUpperCase()) + 1;
  const joined =
    last.cell === cell && event.timeStamp - last.time < PAUSE ? digitOf(last.typed + typed) : 0;
  last = { typed, cell: joined ? -1 : cell, time: event.timeStamp };
  const digit = joined || digitOf(typed);
  return digit || BLANKS.includes(typed) ? { digit, amends: joined > 0 } : undefined;
}
