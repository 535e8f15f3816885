// What a run tells an editor as it goes.
import { dataOf } from "../document/ipynb.ts";
import { tellParent } from "../process/child.ts";
import { sendProgressTo } from "../process/progress.ts";
import type { Host } from "../report/record.ts";
import { CELL_STARTS } from "./cell-starts.ts";
import { runningLine } from "./notebook.ts";

/** `line` is any line of the cell. An output's `data` is by MIME type, the best first. Progress with no `share` is a cell's start. */
export type News =
  | { kind: "output"; line: number; index: number; data: Record<string, string> }
  | { kind: "progress"; line?: number; share?: number };

const tell: (news: News) => void = tellParent;

export function tellOfOutputs(file: string): Host["added"] {
  sendProgressTo((share) => tell({ kind: "progress", line: runningLine(file), share }));
  Object.assign(globalThis, { [CELL_STARTS]: (line: number) => tell({ kind: "progress", line }) });
  return ({ firstLine: line, outputs }, output) =>
    tell({ kind: "output", line, index: outputs.length - 1, data: dataOf(output, {}) });
}
