// Runs in a child process, where the user's code can log, or die, without harm.
import { openSync, writeFileSync, writeSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { investigate } from "../audit.ts";
import type { Case } from "../case.ts";
import type { AuditReport } from "../report/report.ts";
import type { AuditOptions } from "../settings.ts";
import { ShapeError, type UserFunction } from "./shapes.ts";
import { pairNumbers } from "../../geometry/ball.ts";
import { importSource } from "../../host/loader.mjs";
import { listed, messageOf } from "../../text/format.ts";

export interface Job {
  file: string;
  name?: string;
  options: AuditOptions;
  /** A file in which to note the function's name, once it is loaded. */
  loaded?: string;
  /** A file in which to note each pair before the call, as eleven doubles. */
  trace?: string;
}

export type Outcome =
  | { report: AuditReport; name: string }
  | { error: string; /** Set if a wrapper would help. */ name?: string };

export default async function work({ file, name, options, loaded, trace }: Job): Promise<Outcome> {
  // Nobody reads it, and formatting it would take most of the time.
  for (const method of [
    "log",
    "info",
    "debug",
    "warn",
    "error",
    "dir",
    "table",
    "trace",
  ] as const) {
    console[method] = () => {};
  }
  let module: Record<string, unknown>;
  try {
    module = await importSource(pathToFileURL(file).href);
  } catch (error) {
    return { error: `It could not be loaded: ${messageOf(error)}` };
  }

  let chosen: string | undefined;
  try {
    const functions = functionsOf(module);
    chosen = choose([...functions.keys()], name);
    if (loaded !== undefined) writeFileSync(loaded, chosen);
    const beforeCall = trace === undefined ? undefined : tracer(trace);
    return {
      name: chosen,
      report: investigate(functions.get(chosen)!, options, { withRegions: true, beforeCall }),
    };
  } catch (error) {
    return { error: messageOf(error), name: error instanceof ShapeError ? chosen : undefined };
  }
}

/** A CommonJS file's exports arrive as the fields of its default export. */
function functionsOf(module: Record<string, unknown>): Map<string, UserFunction> {
  const inner = typeof module.default === "object" ? module.default : undefined;
  const entries = Object.entries({ ...module, ...inner }).filter(
    ([name]) => name !== "module.exports",
  );
  return new Map(
    entries.filter((entry): entry is [string, UserFunction] => typeof entry[1] === "function"),
  );
}

function choose(names: string[], wanted: string | undefined): string {
  const name = wanted ?? (names.length === 1 ? names[0]! : "default");
  if (names.includes(name)) return name;
  if (names.length === 0)
    throw new Error("It exports no function. Put `export default` before yours.");
  const problem =
    wanted === undefined ? "It has no default export." : `It exports no function "${wanted}".`;
  throw new Error(`${problem} Choose among ${listed(names)} with --export.`);
}

function tracer(path: string): (pair: Case) => void {
  const file = openSync(path, "w");
  return ({ a, b, dt }) => {
    const numbers = Float64Array.of(...pairNumbers(a, b), dt);
    writeSync(file, numbers, 0, numbers.byteLength, 0);
  };
}
