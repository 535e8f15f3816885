// The notebook's file, with the reader's edits. It is kept as bytes, so that a download changes nothing else.
import { LINE_END } from "../../report/cells.ts";
import { fromBase85 } from "../../text/base85.ts";
import type { CurrentCell, Packed } from "./protocol.ts";

export interface EditedFile {
  /** The code cells. Their line ends are all "\n". */
  cells: CurrentCell[];
  edit(cell: CurrentCell, text: string): void;
  isEdited(): boolean;
  /** The whole file, in pieces. */
  bytes(): Uint8Array<ArrayBuffer>[];
  text(): string;
}

const decoded = (bytes: Uint8Array): string => new TextDecoder().decode(bytes);
const countLines = (text: string): number => text.split(LINE_END).length;

export function sourceOf(packed: Packed): EditedFile {
  const file = fromBase85(packed.source);
  const lineEnd = LINE_END.exec(decoded(file))?.[0] ?? "\n";
  const cells = packed.cells.map((cell): CurrentCell => {
    const written = decoded(file.subarray(cell.from, cell.to)).split(LINE_END).join("\n");
    const firstLine = countLines(decoded(file.subarray(0, cell.from)));
    return { ...cell, written, text: written, firstLine };
  });
  const edited = (): CurrentCell[] => cells.filter(({ text, written }) => text !== written);

  function bytes(): Uint8Array<ArrayBuffer>[] {
    let done = 0;
    const pieces = edited().flatMap(({ from, to, text }) => {
      const before = file.subarray(done, from);
      done = to;
      return [before, new TextEncoder().encode(text.replaceAll("\n", lineEnd))];
    });
    return [...pieces, file.subarray(done)];
  }
  return {
    cells,
    edit(cell, text) {
      const added = countLines(text) - countLines(cell.text);
      cell.text = text;
      for (const later of cells.filter(({ id }) => id > cell.id)) later.firstLine += added;
    },
    isEdited: () => edited().length > 0,
    bytes,
    text: () => bytes().map(decoded).join(""),
  };
}
