import { fileURLToPath } from "node:url";
import { shown } from "../host/files.ts";
import { describeFailure } from "./failure.ts";
import { type Params, resolveParams } from "./params.ts";
import { publish } from "./publish.ts";
import { type Notebook, record } from "./record.ts";
import type { Report } from "./report.ts";

/** A run by the command line, which collects the report itself. */
export interface Session {
  file: string;
  overrides: Record<string, string>;
  report?: Report;
}

/** Deep enough to reach the notebook's own line from inside any helper. */
export const STACK_DEPTH = 200;

let session: Session | undefined;

export function openSession(file: string, overrides: Record<string, string>): Session {
  return (session = { file, overrides });
}

/** Opens a notebook: call it once, with `import.meta.url` and any parameters' defaults. */
export function notebook<Defaults extends Record<string, number | string | boolean> = {}>(
  url: string,
  defaults: Defaults = {} as Defaults,
): Notebook<Defaults> {
  if (typeof url !== "string" || !url.startsWith("file:")) {
    throw new TypeError("A notebook must know its own file. Call notebook(import.meta.url).");
  }
  Error.stackTraceLimit = Math.max(Error.stackTraceLimit, STACK_DEPTH);
  const file = fileURLToPath(url);
  const own = session?.file === file ? session : undefined;
  if (own?.report) throw new Error("notebook() was called twice. Keep the first one's result.");
  const params: Params = resolveParams(defaults, own?.overrides ?? {});
  const [opened, report] = record(file, params as Defaults);
  if (own) own.report = report;
  else if (!session) runAlone(file, report);
  return opened;
}

/** Run as a script, a notebook writes its report when nothing is left to do. */
function runAlone(file: string, report: Report): void {
  const fail = (message: string): never => {
    console.error(message);
    process.exit(2);
  };
  if (process.argv[1] === file && process.argv.length > 2) {
    fail(`As a script, a notebook takes no options. Use: sweptlab run ${shown(file)} --help`);
  }
  process.once("uncaughtException", (error) => fail(describeFailure(error, file)));
  process.once("beforeExit", () => {
    if (!process.exitCode) console.log(publish(report, { out: "output" }));
  });
}
