import type { Cell } from "./report.ts";

/** Whatever numbers a notebook's lines must split them alike. */
export const LINE_END = /\r\n|\r|\n/;
export const MARKER = /^\/\/[ \u00a0]?%%(.*)/;

/** Splits a notebook's source at its `// %%` lines. */
export function splitCells(source: string): Cell[] {
  return allCells(source).filter((cell) => cell.text !== "");
}

/** With those that are empty. The first is whatever stands before any marker. */
export function allCells(source: string): Cell[] {
  const cells: Cell[] = [];
  const open = (kind: Cell["kind"], heading: string, firstLine: number): void => {
    // Code is folded and prose is open, unless the marker says otherwise.
    const title = heading.replace(kind === "code" ? "[open]" : "[folded]", "");
    const isFolded = (kind === "code") === (title === heading);
    cells.push({ kind, title: title.trim(), isFolded, firstLine, text: "", outputs: [] });
  };
  open("code", "", 1);

  source.split(LINE_END).forEach((line, index) => {
    const heading = MARKER.exec(line)?.[1];
    if (heading !== undefined) {
      const title = heading.replace(/\[(markdown|md)\]/, "");
      open(title === heading ? "code" : "markdown", title, index + 1);
      return;
    }
    // Code after prose starts a cell even without a marker, or it would be shown as prose.
    if (cells.at(-1)!.kind === "markdown" && !/^\s*(\/\/|$)/.test(line))
      open("code", "", index + 1);
    const cell = cells.at(-1)!;
    cell.text += `${cell.kind === "markdown" ? line.replace(/^\s*\/\/[ \u00a0]?/, "").replace(/^(#+|[-*])\u00a0/, "$1 ") : line}\n`;
  });
  for (const cell of cells) cell.text = cell.text.trim();
  return cells;
}

/** The lines that hold a code cell's text, without its marker and the blank lines around it. They count from 1. */
export function codeLines(source: string, cell: Cell): { first: number; last: number } {
  const isCode = (line: string, index: number): boolean =>
    index + 1 >= cell.firstLine && line.trim() !== "" && !MARKER.test(line);
  const first = source.split(LINE_END).findIndex(isCode) + 1;
  return { first, last: first + cell.text.split("\n").length - 1 };
}

export function cellAt(cells: Cell[], line: number): Cell | undefined {
  return cells.findLast((cell) => cell.firstLine <= line);
}
