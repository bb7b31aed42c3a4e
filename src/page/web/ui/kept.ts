import { signal, type Signal } from "@preact/signals";

/**
 * A signal that outlasts a reload. Where the browser allows no storage it lasts for the visit.
 * Nothing is stored until the value changes.
 */
export function kept<T>(
  name: string,
  initial: T,
  isValid: (value: unknown) => value is T,
): Signal<T> {
  const key = `sudoku-sheets.${name}`;
  let first = initial;
  try {
    const stored: unknown = JSON.parse(localStorage.getItem(key) ?? "null");
    if (isValid(stored)) first = stored;
  } catch {
    // Storage is forbidden, or holds something that is not ours.
  }
  const value = signal(first);
  let hasChanged = false;
  value.subscribe((current) => {
    hasChanged ||= current !== first;
    try {
      if (hasChanged) localStorage.setItem(key, JSON.stringify(current));
    } catch {
      // Storage is forbidden or full.
    }
  });
  return value;
}
