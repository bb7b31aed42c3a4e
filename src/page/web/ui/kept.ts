// Values that outlast a reload. Where the browser allows no storage they last for the visit.

import { signal, type Signal } from "@preact/signals";

type Store = "localStorage" | "sessionStorage";

const keyOf = (name: string) => `sudoku-sheets.${name}`;

export function stored(name: string, store: Store = "localStorage"): unknown {
  try {
    return JSON.parse(window[store].getItem(keyOf(name)) ?? "null");
  } catch {
    // Storage is forbidden, or holds something that is not ours.
    return null;
  }
}

/** `null` removes it. Says whether that worked. */
export function store(name: string, value: unknown, store: Store = "localStorage"): boolean {
  try {
    if (value === null) window[store].removeItem(keyOf(name));
    else window[store].setItem(keyOf(name), JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

type Test<T> = (value: unknown) => value is T;

/** All tabs share it. Nothing is stored until the value changes. */
export function kept<T>(name: string, initial: T, isValid: Test<T>): Signal<T> {
  const read = () => [stored(name)].find(isValid) ?? initial;
  let last = read();
  const value = signal(last);
  value.subscribe((current) => current !== last && store(name, (last = current)));
  addEventListener("storage", ({ key }) => key === keyOf(name) && (value.value = last = read()));
  return value;
}

/**
 * Each tab has its own, and a new tab starts with the one that changed last. Where storage is full,
 * `lessened` gives what to store in its place, or undefined.
 */
export function keptForTab<T>(
  name: string,
  initial: T,
  isValid: Test<T>,
  lessened: (value: T) => T | undefined = () => undefined,
): Signal<T> {
  let last = [stored(name, "sessionStorage"), stored(name)].find(isValid) ?? initial;
  if (last !== initial) store(name, last, "sessionStorage");
  const value = signal(last);
  value.subscribe((current) => {
    if (current === last) return;
    last = current;
    for (const place of ["sessionStorage", "localStorage"] as const) {
      let rest: T | undefined = current;
      while (rest !== undefined && !store(name, rest, place)) rest = lessened(rest);
    }
  });
  return value;
}
