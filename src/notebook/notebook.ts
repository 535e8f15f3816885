import { fileURLToPath, pathToFileURL } from "node:url";
import { format, inspect, stripVTControlCharacters } from "node:util";
import { watchCharts } from "../charts/unused.ts";
import { checkFormulas } from "../document/prose.ts";
import { nameOf, readText, shown } from "../files/files.ts";
import { withProjectPaths } from "../files/paths.ts";
import { scriptOf } from "../load/notebook-bundle.ts";
import { figureHtml, toSvg } from "../render/to-svg.ts";
import { splitCells } from "../report/cells.ts";
import { type InputOptions, inputsOf, rangeWarnings } from "../report/inputs.ts";
import { type Params, resolveParams } from "../report/params.ts";
import { listenToConsole } from "../report/printing.ts";
import { type Host, type Notebook, record } from "../report/record.ts";
import type { Report } from "../report/report.ts";
import { publish } from "../site/publish.ts";
import { onWarning, warn } from "../text/warn.ts";
import { STACK_DEPTH, callerIn, describeFailure, linesIn } from "./failure.ts";
import { untilFinished } from "./finish.ts";

/** A run by the command line, which collects the report itself. */
export interface Session {
  file: string;
  overrides: Record<string, string>;
  /** False where no report will be written. */
  draws: boolean;
  added?: Host["added"];
  report?: Report;
  /** Gives the warnings that are due once the notebook has run. */
  finish?(): void;
}

const printed = (...values: unknown[]): string =>
  withProjectPaths(stripVTControlCharacters(format(...values)));

let session: (Session & { onPrint: ReturnType<typeof listenToConsole> }) | undefined;

export function openSession(opened: Session): Session {
  // An editor's cells are never saved, so they may show what any file prints.
  const lineNow = (): number | undefined =>
    opened.added ? (runningLine(opened.file) ?? 0) : printingLine(opened.file);
  session = { ...opened, onPrint: listenToConsole(lineNow, printed) };
  return session;
}

/** The outermost line is the running cell's. */
export function runningLine(file: string): number | undefined {
  return linesIn(new Error().stack ?? "", file).at(-1);
}

/** Undefined unless the notebook's own file is printing: any other may print a secret. */
function printingLine(file: string): number | undefined {
  const { stack = "" } = new Error();
  return callerIn(stack) === file ? linesIn(stack, file).at(-1) : undefined;
}

/** Opens a notebook: call it once, with `import.meta.url`, any parameters' defaults, and their inputs. */
export function notebook<Defaults extends Params = {}>(
  url: string,
  defaults: Defaults = {} as Defaults,
  inputs?: { [Name in keyof Defaults]?: InputOptions },
): Notebook<Defaults> {
  if (typeof url !== "string" || !url.startsWith("file:")) {
    throw new TypeError("A notebook must know its own file. Call notebook(import.meta.url).");
  }
  Error.stackTraceLimit = Math.max(Error.stackTraceLimit, STACK_DEPTH);
  const file = fileURLToPath(url);
  const own = session?.file === file ? session : undefined;
  if (own?.report) throw new Error("notebook() was called twice. Keep the first one's result.");
  const params = resolveParams(defaults, own?.overrides ?? {}, inputs);
  const report: Report = {
    name: nameOf(file),
    params,
    inputs: [],
    cells: splitCells(readText(file)),
    pins: new Map(),
  };

  const line = (): number | undefined => runningLine(file);
  const recorder = record<Defaults>(report, {
    line,
    inspect,
    withProjectPaths,
    added: own?.added,
    draw: (chart) =>
      own?.draws === false
        ? { svg: "", figure: "" }
        : { svg: toSvg(chart), figure: figureHtml(chart) },
  });
  function warnAt(text: string, at: number | undefined = line()): void {
    // Not console.warn: the cell shows what that prints, and has this warning already.
    if (recorder.warn(text, at))
      process.stderr.write(`${[shown(file), at].filter(Boolean).join(":")}: warning: ${text}\n`);
  }
  if (own || !session) {
    (own?.onPrint ?? listenToConsole(() => printingLine(file), printed))(recorder.print);
    onWarning(warnAt);
    const finish = watchCharts(line, warnAt);
    if (own) Object.assign(own, { report, finish });
    else runAlone(file, report, finish);
  }
  report.inputs = inputsOf(defaults, inputs);
  rangeWarnings(report.inputs, params).forEach(warn);
  for (const { kind, text } of report.cells) if (kind === "markdown") checkFormulas(text);
  return recorder.notebook;
}

/** Run as a script, a notebook writes its report when nothing is left to do. */
function runAlone(file: string, report: Report, finish: () => void): void {
  const fail = (message: string): never => {
    console.error(message);
    process.exit(2);
  };
  const isMain = process.argv[1] === file;
  if (isMain && process.argv.length > 2) {
    fail(`As a script, a notebook takes no options. Use: sweptlab run ${shown(file)} --help`);
  }
  // The module is running already, so this only tells when it has come to its end.
  const evaluated = isMain ? import(pathToFileURL(file).href) : Promise.resolve();
  untilFinished(evaluated)
    .then(async (isLingering) => {
      finish();
      if (!process.exitCode)
        console.log(publish(report, file, { out: "output" }, await scriptOf(file)));
      if (isLingering) process.exit();
    })
    .catch(async (error: unknown) => fail((await describeFailure(error, file)).message));
}
