// Runs in a child process, one for each notebook: see runNotebook.
import { Console } from "node:console";
import { pathToFileURL } from "node:url";
import { shown } from "../files/files.ts";
import { importSource } from "../load/loader.mjs";
import { hideProgress } from "../process/progress.ts";
import { messageOf } from "../text/format.ts";
import { scriptOf } from "../load/notebook-bundle.ts";
import { STACK_DEPTH, describeFailure } from "./failure.ts";
import { untilFinished } from "./finish.ts";
import { tellOfOutputs } from "./news.ts";
import { openSession } from "./notebook.ts";
import type { Job } from "./run.ts";
import { publish } from "../site/publish.ts";
import { regress } from "../baseline/regress.ts";
import type { Verdict } from "../baseline/verdict.ts";

export default async function work(job: Job): Promise<Verdict> {
  const { file } = job;
  Error.stackTraceLimit = STACK_DEPTH;
  if (job.hidesProgress) hideProgress();
  // A test holds back standard output, and leaves standard error to progress and warnings.
  if (job.regress) globalThis.console = new Console(process.stdout);
  const session = openSession({
    file,
    overrides: job.publish?.set ?? {},
    draws: !!job.publish || !!job.tells,
    added: job.tells ? tellOfOutputs(file) : undefined,
  });
  // The bundler is another process, and works while the notebook runs.
  const script = job.publish && !job.publish.static ? scriptOf(file, job.publish.embed) : undefined;
  try {
    await untilFinished(importSource(pathToFileURL(file).href));
  } catch (error) {
    return { kind: "failure", ...(await describeFailure(error, file)) };
  }

  const { report } = session;
  if (!report) {
    const advice =
      'Add these two lines at its top:\n  import { notebook } from "sweptlab/lab";\n  const nb = notebook(import.meta.url);';
    return { kind: "failure", message: `${shown(file)} is not a notebook. ${advice}` };
  }
  session.finish?.();
  try {
    const message = job.publish ? publish(report, file, job.publish, await script) : "";
    return job.regress ? regress(report, file, job.regress) : { kind: "done", message };
  } catch (error) {
    return { kind: "refusal", message: `${report.name}: ${messageOf(error)}` };
  }
}

/** Does all that a run needs and no notebook affects, while `--watch` waits for a save. */
export async function warmUp(): Promise<void> {
  await (await import("./warm-up.ts")).rehearse();
}
