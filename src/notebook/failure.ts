import { readFileSync } from "node:fs";
import { shown } from "../host/files.ts";
import { messageOf } from "../text/format.ts";
import { cellAt, linesIn, splitCells } from "./cells.ts";

/** Says where in the notebook an error arose, without a stack trace. */
export function describeFailure(error: unknown, file: string): string {
  if (process.env.SWEPTLAB_DEBUG) console.error(error);
  const message = withHint(messageOf(error));
  const line = lineOf(error, file);
  if (line === undefined) return `${shown(file)} failed${placeElsewhere(error)}: ${message}`;
  const source = readFileSync(file, "utf8");
  const cells = splitCells(source);
  const cell = cellAt(cells, line);
  const name = cell?.title ? `"${cell.title}"` : cells.findIndex((each) => each === cell) + 1;
  const code = source.split(/\r\n|\r|\n/)[line - 1]?.trim() ?? "";
  return `${shown(file)}:${line} failed in cell ${name}: ${message}\n  ${line} | ${code}`;
}

function lineOf(error: unknown, file: string): number | undefined {
  if (!(error instanceof Error)) return undefined;
  return lineOf(error.cause, file) ?? linesIn(error.stack ?? "", file)[0];
}

/** For an error in a file that the notebook imports. */
function placeElsewhere(error: unknown): string {
  const stack = error instanceof Error && !error.cause ? (error.stack ?? "") : "";
  const place = /^ +at .*?([^/\\\s(]+\.[cm]?[jt]s:\d+)/m.exec(stack);
  return place && !place[0].includes("node_modules") ? ` at ${place[1]}` : "";
}

function withHint(message: string): string {
  if (!message.includes("'documentElement'")) return message;
  return "Plot.plot needs a browser. Give the same options and a title to plot() from sweptlab/lab.";
}
