// Leads from a detector's compiled code back to the lines and names that its author wrote.
import { resolve } from "node:path";
import { TraceMap, eachMapping, originalPositionFor } from "@jridgewell/trace-mapping";
import type { Detector } from "./detector.ts";

export interface Place {
  /** One of the detector's `sources`. */
  file: string;
  line: number;
}

/** One of a detector's scripts, or its module. */
export interface CompiledScript {
  /** As stack traces and coverage name it. */
  url: string;
  code: string;
  /** Undefined for the code of a package. Lines count from 1, and columns from 0. */
  placeOf(line: number, column: number): Place | undefined;
  /** A stretch of the code, with the names that the bundler changed put back. */
  asWritten(start: number, end: number): string;
}

export function urlOfPart(index: number): string {
  return `sweptlab-detector-${index}`;
}

export function partsOf({ code: { scripts, module }, maps, sources }: Detector): CompiledScript[] {
  return [...scripts, ...(module === undefined ? [] : [module])].map(
    (code, index): CompiledScript => {
      const map = new TraceMap(maps[index]!);
      const fileOf = (source: string | null): string => resolve(decodeURIComponent(source ?? ""));
      let renames: Rename[] | undefined;
      return {
        url: urlOfPart(index),
        code,
        placeOf(line, column) {
          const found = originalPositionFor(map, { line, column });
          const file = fileOf(found.source);
          return found.line !== null && sources.has(file) ? { file, line: found.line } : undefined;
        },
        asWritten: (start, end) =>
          (renames ??= renamesIn(code, map))
            .filter(({ offset }) => offset >= start && offset < end)
            .reduceRight(
              (text, { offset, name }) =>
                text.slice(0, offset - start) +
                text.slice(offset - start).replace(/^[\w$]+/, () => name),
              code.slice(start, end),
            ),
      };
    },
  );
}

/** A function's text, in which a parameter `x1` is still `x1`, although another file has that name too. */
export function sourceAsWritten(parts: CompiledScript[], run: object): string {
  const text = Function.prototype.toString.call(run);
  const part = parts.find(({ code }) => code.includes(text));
  const start = part?.code.indexOf(text) ?? 0;
  return part?.asWritten(start, start + text.length) ?? text;
}

/** The innermost of the user's own lines that an error passed through. */
export function placeOfError(parts: CompiledScript[], error: unknown): Place | undefined {
  const stack = String((error as Partial<Error> | undefined)?.stack);
  const frames = stack.matchAll(/(sweptlab-detector-\d+):(\d+):(\d+)/g);
  return Array.from(frames, ([, url, line, column]) =>
    parts.find((part) => part.url === url)?.placeOf(Number(line), Number(column) - 1),
  ).find(Boolean);
}

interface Rename {
  offset: number;
  name: string;
}

function renamesIn(code: string, map: TraceMap): Rename[] {
  const lineStarts = [0, ...Array.from(code.matchAll(/\n/g), ({ index }) => index + 1)];
  const renames: Rename[] = [];
  eachMapping(map, ({ generatedLine, generatedColumn, name }) => {
    const offset = lineStarts[generatedLine - 1]! + generatedColumn;
    // The bundler renames by adding digits.
    if (name && code.startsWith(name, offset)) renames.push({ offset, name });
  });
  return renames;
}
