import { existsSync } from "node:fs";
import { isAbsolute, normalize } from "node:path";
import { fileURLToPath } from "node:url";
import StackUtils from "stack-utils";
import { treeOf } from "../load/syntax.mjs";
import { FormulaError } from "../document/prose.ts";
import { readCode, shown } from "../files/files.ts";
import { importsOf } from "../load/imports.ts";
import { LINE_END, cellAt, codeLines, splitCells } from "../report/cells.ts";
import { messageOf } from "../text/format.ts";

interface Frame {
  file: string;
  line: number;
}

/** Deep enough to reach the notebook's own line from inside any helper. */
export const STACK_DEPTH = 200;
/** With a working folder that no path starts with, it leaves paths whole. */
const STACKS = new StackUtils({ cwd: "?" });
const UNCLOSED = "This cell leaves something open. Look for a missing }, ), ] or `.";
const OUR_FOLDER = fileURLToPath(new URL("..", import.meta.url));

/** Says where in the notebook an error arose, and in which of the user's files, without a stack trace. */
export async function describeFailure(
  error: unknown,
  file: string,
): Promise<{ message: string; line?: number; reason?: string }> {
  if (process.env.SWEPTLAB_DEBUG) console.error(error);
  // No stack passes through a file that could not be parsed.
  const broken =
    error instanceof Error &&
    /^(Syntax|Transform)Error$/.test(error.name) &&
    !linesIn(error.stack ?? "", file).length &&
    (await importsOf(file)).broken;
  const frames = broken ? [broken] : framesOf(error);
  const thrownLine = formulaLine(error, file) ?? frames.find((frame) => frame.file === file)?.line;
  const unclosed =
    broken && broken.file === file ? endOfUnclosedCell(file, broken.line) : undefined;
  const line = unclosed ?? thrownLine;
  const origin = frames.find(
    (frame) => !frame.file.startsWith(OUR_FOLDER) && !frame.file.includes("node_modules"),
  );
  const elsewhere = origin && origin.file !== file ? thrownAt(origin) : "";
  // The bundler's text, unlike the error's message, gives no second line number.
  const cause = broken ? broken.text : (hintFor(error, frames) ?? messageOf(error));
  const message = unclosed ? UNCLOSED : cause;
  if (line === undefined) return { message: `${shown(file)} failed: ${message}${elsewhere}` };
  const cells = splitCells(readCode(file));
  const cell = cellAt(cells, line);
  const name = cell?.title ? `"${cell.title}"` : cells.findIndex((each) => each === cell) + 1;
  return {
    line,
    reason: message + elsewhere,
    message: `${shown(file)}:${line} failed in cell ${name}: ${message}\n${quoted({ file, line })}${elsewhere}`,
  };
}

/** The lines of `file` that a stack trace passes through, innermost first. */
export function linesIn(stack: string, file: string): number[] {
  return framesIn(stack).flatMap((frame) => (frame.file === file ? frame.line : []));
}

/** The innermost file on a stack that is not ours. Code that was made from text has a name that is no file's. */
export function callerIn(stack: string): string | undefined {
  return scriptFramesIn(stack).find(({ file }) => !file.startsWith(OUR_FOLDER))?.file;
}

function framesIn(stack: string): Frame[] {
  return scriptFramesIn(stack).filter(({ file }) => isAbsolute(file));
}

/** All but those of Node itself, and of built-in functions, which have no line. */
function scriptFramesIn(stack: string): Frame[] {
  // tsx runs some CommonJS files from a data URL, which keeps the path but not the lines.
  const named = stack.replace(
    /data:\S*\?filePath=(\S+?)(?:%3F\S*?)?:\d+:\d+/g,
    (_, path: string) => `${decodeURIComponent(path)}:0:0`,
  );
  return named.split("\n").flatMap((text) => {
    // With a name, a frame has its path in brackets, where "async" and "(2)" cannot be mistaken for parts of it.
    const frame =
      /^ +at /.test(text) && STACKS.parseLine(text.replace(/at (?:async )?(.*\d)$/, "at top ($1)"));
    const { file = "", line } = frame || {};
    if (line === undefined || file.startsWith("node:")) return [];
    const path = file.startsWith("file:") ? fileURLToPath(file) : normalize(file.split("?")[0]!);
    return { file: path, line };
  });
}

/** Those of the first cause come first. */
function framesOf(error: unknown): Frame[] {
  return error instanceof Error ? [...framesOf(error.cause), ...framesIn(error.stack ?? "")] : [];
}

function linesOf(file: string): string[] {
  return existsSync(file) ? readCode(file).split(LINE_END) : [];
}

function thrownAt({ file, line }: Frame): string {
  if (line === 0) return `\n  It was thrown in ${shown(file)}`;
  return `\n  It was thrown at ${shown(file)}:${line}\n${quoted({ file, line })}`;
}

function quoted({ file, line }: Frame): string {
  return `  ${line} | ${linesOf(file)[line - 1]?.trim().slice(0, 200) ?? ""}`;
}

/**
 * A missing } shows only further on, often at the end of the file. This is the last line of the cell
 * after which the file never parses again, unless the error was found within that cell.
 */
function endOfUnclosedCell(file: string, errorLine: number): number | undefined {
  const [source, lines] = [readCode(file), linesOf(file)];
  const ends = splitCells(source).flatMap((cell) =>
    cell.kind === "code" ? codeLines(source, cell).last : [],
  );
  const end = ends[ends.findLastIndex((last) => treeOf(lines.slice(0, last).join("\n"), file)) + 1];
  return end !== undefined && end < errorLine ? end : undefined;
}

/** A formula in a cell of prose is on no stack. */
function formulaLine(error: unknown, file: string): number | undefined {
  if (!(error instanceof FormulaError)) return undefined;
  const start = error.tex.trim().split("\n")[0]!;
  const lines = linesOf(file);
  const find = (text: string): number =>
    lines.findIndex((line) => /^\s*\/\//.test(line) && line.includes(text)) + 1;
  return (
    find(`$${start}$`) ||
    find(`$${start}`) ||
    (error.tex.includes("\n") && find(start)) ||
    undefined
  );
}

function hintFor(error: unknown, [innermost]: Frame[]): string | undefined {
  const isInPlot = /node_modules[\\/](@observablehq[\\/]plot|d3-)/.test(innermost?.file ?? "");
  if (!(
    error instanceof TypeError &&
    isInPlot &&
    /documentElement|createElement/.test(error.message)
  ))
    return undefined;
  return "Plot.plot needs a browser. Give the same options and a title to nb.show, or to plot() from sweptlab/lab.";
}
