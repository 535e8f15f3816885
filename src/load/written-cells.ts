// Where each code cell lies in a notebook's file, so that a page can put an edit in its place.
import type { WrittenCell } from "../browser/live/protocol.ts";
import { LINE_END, codeLines, splitCells } from "../report/cells.ts";
import { treeOf } from "./syntax.mjs";

const BOM = Buffer.from("\ufeff");

export function writtenCells(bytes: Buffer, file: string): WrittenCell[] {
  const source = new TextDecoder().decode(bytes);
  const statements = treeOf(source, file)?.body ?? [];
  const isInStatement = (offset: number): boolean =>
    statements.some(({ start, end }) => start! < offset && offset < end!);
  // As Latin-1, each byte is one character. The byte order mark belongs to no line.
  const start = bytes.subarray(0, BOM.length).equals(BOM) ? BOM.length : 0;
  const raw = bytes.toString("latin1", start);
  return splitCells(source)
    .filter(({ kind }) => kind === "code")
    .map((cell) => {
      const lines = codeLines(source, cell);
      const [from, to] = spanOf(raw, lines);
      const isWhole = !spanOf(source, lines).some(isInStatement);
      return { id: cell.firstLine, title: cell.title, from: start + from, to: start + to, isWhole };
    });
}

/** The offsets of the start of the first line, and of the end of the last. */
function spanOf(text: string, { first, last }: { first: number; last: number }): [number, number] {
  const ends = Array.from(text.matchAll(new RegExp(LINE_END, "g")));
  const before = ends[first - 2];
  return [before ? before.index + before[0].length : 0, ends[last - 1]?.index ?? text.length];
}
