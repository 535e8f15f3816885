// Runs a notebook's source in the worker, and finds the line of whatever goes wrong.
import { LINE_END } from "../../report/cells.ts";
import { messageOf } from "../../text/format.ts";
import { scriptUrl } from "../script-url.ts";
import { compile } from "./compile.ts";
import { loadModules, moduleOf, noModule } from "./modules.ts";
import type { Failure, News, Run } from "./protocol.ts";
import { SourceError } from "./transform.ts";

/** Deep enough to reach the notebook's own line from inside any library. */
const STACK_DEPTH = 200;
/** A stack names the script by this, or by its whole address, which ends in this. */
const SCRIPT_NAME = "sweptlab-notebook.js";
/** Newer syntax, which Sucrase passes on as it is. */
const UNCOMPILED = /\b(accessor|using)\s+[\p{ID_Start}_$#]/u;
const NO_DOCUMENT = "Plot.plot has no document here. Give the same options and a title to nb.show.";

let runningCell = 0;

/** The id of the cell that is running. */
export function cellNow(): number {
  return runningCell;
}

/** `notebook` is what the source gets as the lab's export of that name. */
export function execute(run: Run, notebook: unknown, tell: (news: News) => void): void {
  let url: string | undefined;
  async function start(): Promise<void> {
    const modules = await loadModules(run.imports, notebook);
    Object.assign(globalThis, {
      exports: {},
      require(specifier: string): object {
        const module = moduleOf(modules, specifier);
        if (!module) throw new Error(noModule(specifier, modules));
        return module;
      },
      sweptlabCell: (id: number) => tell({ kind: "cell", id: (runningCell = id) }),
    });
    url = scriptUrl(`${compile(run, modules)}\n//# sourceURL=${SCRIPT_NAME}`);
    await import(url);
  }

  Error.stackTraceLimit = STACK_DEPTH;
  addEventListener("unhandledrejection", ({ reason }) => reportError(reason));
  addEventListener("error", (event) => {
    event.preventDefault();
    const error: unknown = event.error ?? event.message;
    // A syntax error that only the browser finds has no stack. Its event has the line.
    const isInNotebook = url !== undefined && error instanceof SyntaxError;
    tell(failureOf(error, lineIn(error) ?? ((isInNotebook && event.lineno) || undefined), run));
  });
  start().then(() => tell({ kind: "done" }), reportError);
}

/** The innermost line of the script on the stack of the error's first cause, or else on its own. */
function lineIn(error: unknown): number | undefined {
  if (!(error instanceof Error)) return undefined;
  const [, afterUrl = ""] = String(error.stack).split(`${SCRIPT_NAME}:`);
  return lineIn(error.cause) ?? (parseInt(afterUrl) || undefined);
}

function failureOf(error: unknown, thrownAt: number | undefined, run: Run): Failure {
  const lacksDocument = error instanceof TypeError && /documentElement/.test(error.message);
  const message = lacksDocument ? NO_DOCUMENT : messageOf(error);
  const number = error instanceof SourceError ? error.line : thrownAt;
  if (number === undefined) return { kind: "failed", cell: runningCell, message };
  const cell = run.cells.findLast(({ firstLine }) => firstLine <= number)?.id ?? runningCell;
  const text = run.source.split(LINE_END)[number - 1] ?? "";
  const isSyntax = error instanceof SyntaxError || error instanceof SourceError;
  const word = isSyntax && UNCOMPILED.exec(text)?.[1];
  const named =
    word &&
    `A page cannot compile \`${word}\`. Download the notebook and run it with sweptlab run.`;
  return { kind: "failed", cell, line: { number, text }, message: named || message };
}
