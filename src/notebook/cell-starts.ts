// Makes a notebook tell of each cell as it starts, so that an editor knows where an endless loop was stopped.
import { treeOf } from "../load/syntax.mjs";
import { cellAt, splitCells } from "../report/cells.ts";

/** The name of the global function that is told the cell's line. */
export const CELL_STARTS = "sweptlabCellStarts";

/** The call stands before each cell's first top-level statement, and moves no line. */
export function withCellStarts(source: string, file: string): string {
  const cells = splitCells(source);
  const statements = treeOf(source, file)?.body ?? [];
  const cellsOf = statements.map(({ loc }) => cellAt(cells, loc!.start.line));
  return statements
    .filter((_, at) => cellsOf[at] !== cellsOf[at - 1])
    .reduceRight(
      (text, { start, loc }) =>
        `${text.slice(0, start!)}globalThis.${CELL_STARTS}?.(${loc!.start.line}); ${text.slice(start!)}`,
      source,
    );
}
