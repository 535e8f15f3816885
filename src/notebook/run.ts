import { existsSync, realpathSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { type ChildOptions, type Ending, runInChild, sibling } from "../process/child.ts";
import { shown } from "../files/files.ts";
import type { PublishOptions } from "../site/publish.ts";
import type { RegressOptions } from "../baseline/regress.ts";
import { BASELINES, type Verdict, statusOf } from "../baseline/verdict.ts";

export interface Job {
  file: string;
  publish?: PublishOptions;
  regress?: RegressOptions;
  /** Bars of notebooks that run at once would overwrite each other. */
  hidesProgress?: boolean;
  /** It tells its parent of each output, as `News`. */
  tells?: boolean;
}

export interface TestOptions {
  /** "test/baselines" unless given. */
  baselines?: string;
  /** Also writes the report here. Maps of changed cells go here, or else to "output". */
  out?: string;
}

/** Every notebook imports these, and they load sooner before the TypeScript loader is on. */
const PRELOADED = [
  "@observablehq/plot",
  "markdown-it",
  "temml",
  sibling(import.meta.url, "../lab"),
];

/** Of the characters that a notebook prints in a test, the last so many are kept. */
const MOST_HELD = 20_000;

export interface Runner {
  run(this: void, job: Job): Promise<Verdict>;
  stop(this: void): void;
}

/** Runs a notebook in a process of its own, so that each run sees its imports afresh. */
export async function runNotebook(job: Job, options?: ChildOptions): Promise<Verdict> {
  if (!job.regress) return runBy(job, (real) => start(real, options));
  // A test shows what the notebook prints only if that may explain a failure.
  let printed = "";
  const onPrint = (text: string): unknown => (printed = (printed + text).slice(-MOST_HELD));
  const verdict = await runBy(job, (real) => start(real, { ...options, onPrint }));
  return verdict.kind === "failure" ? { ...verdict, message: printed + verdict.message } : verdict;
}

/** A process for one run, started before it is needed, so that it has loaded all that is ours. */
export function readyRunner(): Runner {
  const stopper = new AbortController();
  let give: (job: Job) => void;
  const ending = start(new Promise((resolve) => (give = resolve)), { signal: stopper.signal });
  const stop = (): void => stopper.abort();
  return { stop, run: (job) => runBy(job, (real) => (give(real), ending)).finally(stop) };
}

function start(job: Job | Promise<Job>, options?: ChildOptions): Promise<Ending<Verdict>> {
  return runInChild(sibling(import.meta.url, "job"), job, { preload: PRELOADED, ...options });
}

async function runBy(job: Job, child: (job: Job) => Promise<Ending<Verdict>>): Promise<Verdict> {
  if (!existsSync(job.file))
    return { kind: "failure", message: `There is no file ${shown(job.file)}.` };
  const ending = await child({ ...job, file: realpathSync(job.file) });
  if ("result" in ending) return ending.result;
  const message = `${shown(job.file)} ${ending.died} before its end, so its results were not written in full.`;
  return { kind: "failure", message };
}

/** Runs a notebook, and throws unless its pinned results equal its baseline. It never updates one. */
export async function testNotebook(file: string | URL, options: TestOptions = {}): Promise<void> {
  const { baselines = BASELINES, out } = options;
  const verdict = await runNotebook({
    file: String(file).startsWith("file:") ? fileURLToPath(file) : String(file),
    publish: out === undefined ? undefined : { out },
    regress: { baselines, out: out ?? "output" },
  });
  if (statusOf(verdict) !== 0) throw new Error(verdict.message);
}
