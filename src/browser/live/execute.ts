// Runs a notebook's source in the worker, and finds the line of whatever goes wrong.
import { LINE_END } from "../../report/cells.ts";
import { messageOf } from "../../text/format.ts";
import { compile } from "./compile.ts";
import { loadModules, moduleOf, noModule } from "./modules.ts";
import type { Failure, News, Run } from "./protocol.ts";
import { SourceError } from "./transform.ts";

/** Deep enough to reach the notebook's own line from inside any library. */
const STACK_DEPTH = 200;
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
    url = URL.createObjectURL(new Blob([compile(run, modules)], { type: "text/javascript" }));
    await import(url);
  }

  Error.stackTraceLimit = STACK_DEPTH;
  addEventListener("unhandledrejection", ({ reason }) => reportError(reason));
  addEventListener("error", (event) => {
    event.preventDefault();
    const error: unknown = event.error ?? event.message;
    // A syntax error that only the browser finds has no stack. Its event has the line.
    const reported = event.filename === url ? event.lineno : undefined;
    tell(failureOf(error, (url === undefined ? undefined : lineIn(error, url)) ?? reported, run));
  });
  start().then(() => tell({ kind: "done" }), reportError);
}

/** The innermost line of the script on the stack of the error's first cause, or else on its own. */
function lineIn(error: unknown, url: string): number | undefined {
  if (!(error instanceof Error)) return undefined;
  const [, afterUrl = ""] = String(error.stack).split(`${url}:`);
  return lineIn(error.cause, url) ?? (parseInt(afterUrl) || undefined);
}

function failureOf(error: unknown, thrownAt: number | undefined, run: Run): Failure {
  const lacksDocument = error instanceof TypeError && /documentElement/.test(error.message);
  const message = lacksDocument ? NO_DOCUMENT : messageOf(error);
  const number = error instanceof SourceError ? error.line : thrownAt;
  if (number === undefined) return { kind: "failed", cell: runningCell, message };
  const cell = run.cells.findLast(({ firstLine }) => firstLine <= number)?.id ?? runningCell;
  const text = run.source.split(LINE_END)[number - 1] ?? "";
  return { kind: "failed", cell, line: { number, text }, message };
}
