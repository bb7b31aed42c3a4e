// Cells that can be reached by arrow keys, mouse and touch, each with a name for screen readers.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  label: string;
  class: string;
  size: number;
  active: number;
  onMove: (cell: number) => void;
  /** A click, Enter or the space bar. */
  onPress?: (cell: number) => void;
  onDrag?: (from: number, to: number) => void;
  /** Says whether it took the key. */
  onKey?: (event: KeyboardEvent) => boolean;
  describe: (cell: number) => string;
  draw?: (cell: number) => ComponentChildren;
}

export const upTo = (count: number) => Array.from({ length: count }, (_, index) => index);

function moved(cell: number, size: number, key: string): number | undefined {
  const [row, column] = [Math.floor(cell / size), cell % size];
  const at = (row: number, column: number) =>
    ((row + size) % size) * size + ((column + size) % size);
  return {
    ArrowUp: at(row - 1, column),
    ArrowDown: at(row + 1, column),
    ArrowLeft: at(row, column - 1),
    ArrowRight: at(row, column + 1),
    Home: at(row, 0),
    End: at(row, size - 1),
  }[key];
}

export function CellGrid(props: Props) {
  const { size, active, onMove, onPress, onDrag } = props;
  const grid = useRef<HTMLDivElement>(null);
  const dragStart = useRef(active);
  useLayoutEffect(() => {
    if (!grid.current?.contains(document.activeElement)) return;
    grid.current.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
  }, [active]);

  const onKeyDown = (event: KeyboardEvent) => {
    const next = event.altKey ? undefined : moved(active, size, event.key);
    if (next !== undefined) onMove(next);
    else if (onPress && ["Enter", " "].includes(event.key)) onPress(active);
    else if (!props.onKey?.(event)) return;
    event.preventDefault();
  };

  return (
    <div ref={grid} role="grid" class={props.class} aria-label={props.label} onKeyDown={onKeyDown}>
      {upTo(size).map((row) => (
        <div key={row} role="row">
          {upTo(size)
            .map((column) => row * size + column)
            .map((cell) => (
              <div
                key={cell}
                role="gridcell"
                tabIndex={cell === active ? 0 : -1}
                aria-selected={cell === active}
                aria-label={props.describe(cell)}
                onMouseDown={() => onMove((dragStart.current = cell))}
                onMouseUp={() => dragStart.current !== cell && onDrag?.(dragStart.current, cell)}
                onClick={() => onPress?.(cell)}
              >
                {props.draw?.(cell)}
              </div>
            ))}
        </div>
      ))}
    </div>
  );
}
