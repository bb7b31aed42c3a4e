// Cells to and from the clipboard, in the HTML that spreadsheets copy and paste.

import { PALETTE, type CellData } from "../core/types";
import { text } from "../text";
import { upTo } from "../ui/CellGrid";
import { toast } from "../ui/toast";
import { edges, isOnDiagonal } from "./geometry";
import { contentOf, type Fault, type Scene } from "./scene";

const SIDES = ["top", "bottom", "left", "right"];

/** 0xRRGGBB from a computed colour, or null for a transparent one. */
function colour(computed: string): number | null {
  const [red = 0, green = 0, blue = 0, alpha = 1] = (computed.match(/[\d.]+/g) ?? []).map(Number);
  return alpha === 0 ? null : (red << 16) | (green << 8) | blue;
}

function readCell(cell: HTMLTableCellElement, row: number, column: number): CellData {
  // LibreOffice puts the font on elements inside the cell.
  const innermost = Array.from(cell.querySelectorAll("*")).findLast((inner) =>
    inner.textContent.trim(),
  );
  const [box, font] = [getComputedStyle(cell), getComputedStyle(innermost ?? cell)];
  const border = (side: string) => {
    const width = parseFloat(box.getPropertyValue(`border-${side}-width`));
    return width === 0 ? 0 : width > 1.01 ? 2 : 1;
  };
  return {
    row,
    column,
    text: cell.innerText.trim(),
    font: colour(font.color),
    fill: colour(box.backgroundColor),
    bold: Number(font.fontWeight) >= 600,
    italic: font.fontStyle !== "normal",
    // A pixel is one and a half half points.
    size: Math.min(Math.round(parseFloat(font.fontSize) * 1.5) || 0, 0xffff),
    unlocked: false,
    borders: SIDES.map(border) as CellData["borders"],
    is_formula: false,
    style: null,
  };
}

function readTable(table: HTMLTableElement): CellData[] {
  const cells: CellData[] = [];
  /** For each column, the first row that no merged cell from above covers. */
  const freeFrom: number[] = [];
  Array.from(table.rows).forEach((line, row) => {
    let column = 0;
    for (const cell of line.cells) {
      while ((freeFrom[column] ?? 0) > row) column++;
      cells.push(readCell(cell, row, column));
      for (const end = column + cell.colSpan; column < end; column++)
        freeFrom[column] = row + cell.rowSpan;
    }
  });
  return cells;
}

/**
 * The cells of the first table, or none. The browser works out their styles, in a frame that runs no
 * script and inherits the page's ban on requests.
 */
export function cellsOf(html: string): CellData[] {
  // Excel's medium border is 1pt and its thin one .5pt, which would both be rounded to one pixel.
  const thickened = html.replace(/(border[a-z-]*:\s*)1\.0pt/g, "$12px");
  const pasted = new DOMParser().parseFromString(thickened, "text/html");
  const table = pasted.querySelector("table");
  if (!table) return [];
  // Google Sheets asks for a border on every cell, which the sheet does not have.
  table.removeAttribute("border");
  const frame = document.createElement("iframe");
  frame.sandbox.value = "allow-same-origin";
  frame.className = "offstage";
  document.body.append(frame);
  try {
    frame.contentDocument?.body.append(...pasted.querySelectorAll("style"), table);
    return readTable(table);
  } finally {
    frame.remove();
  }
}

export const hex = (colour: number) => `#${colour.toString(16).padStart(6, "0")}`;

/** The colours that the command gives to a workbook's cells. */
function paint(fault: Fault): string[] {
  const [font = null, fill = null] = PALETTE.faults[fault] ?? [];
  return [
    ...(font === null ? [] : [`color:${hex(font)}`]),
    ...(fill === null ? [] : [`background:${hex(fill)}`]),
  ];
}

function tableOf(scene: Scene): HTMLTableElement {
  const { shape } = scene.puzzle;
  const table = document.createElement("table");
  table.setAttribute("style", "border-collapse:collapse");
  for (const row of upTo(shape.size)) {
    const line = table.insertRow();
    for (const cell of upTo(shape.size).map((column) => row * shape.size + column)) {
      const { symbol, role, faults } = contentOf(scene, cell);
      const borders = edges(shape, cell).map(
        (isEdge, side) => `border-${SIDES[side] ?? ""}:${isEdge ? "1.5pt" : ".5pt"} solid #000000`,
      );
      const style = [
        "text-align:center",
        role === "clue" ? "font-weight:bold;color:#000000" : `color:${hex(PALETTE.answer)}`,
        ...(isOnDiagonal(shape, cell) ? [`background:${hex(PALETTE.shade)}`] : []),
        ...faults.flatMap(paint),
        ...borders,
      ];
      const target = line.insertCell();
      target.setAttribute("style", style.join(";"));
      target.textContent = symbol;
    }
  }
  return table;
}

export function copy(scene: Scene) {
  const table = tableOf(scene);
  const lines = Array.from(table.rows, (line) =>
    Array.from(line.cells, (cell) => cell.textContent).join("\t"),
  );
  const html = new XMLSerializer().serializeToString(table);
  const onCopy = (event: ClipboardEvent) => {
    event.clipboardData?.setData("text/html", html);
    event.clipboardData?.setData("text/plain", lines.join("\n") + "\n");
    event.preventDefault();
  };
  document.addEventListener("copy", onCopy);
  // navigator.clipboard is missing where the page is served by plain HTTP, as on a school's intranet.
  // eslint-disable-next-line @typescript-eslint/no-deprecated
  const isCopied = document.execCommand("copy");
  document.removeEventListener("copy", onCopy);
  toast(isCopied ? text.value.board.copied : text.value.board.notCopied);
}
