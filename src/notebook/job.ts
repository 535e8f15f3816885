// Runs in a child process, one for each notebook: see runNotebook.
import { pathToFileURL } from "node:url";
import { shown } from "../host/files.ts";
import { importSource } from "../host/loader.mjs";
import { messageOf } from "../text/format.ts";
import { describeFailure } from "./failure.ts";
import { STACK_DEPTH, openSession } from "./notebook.ts";
import { type PublishOptions, publish } from "./publish.ts";
import { type RegressOptions, type Verdict, regress } from "./regress.ts";

export interface Job {
  file: string;
  publish?: PublishOptions;
  regress?: RegressOptions;
}

export default async function work(job: Job): Promise<Verdict> {
  Error.stackTraceLimit = STACK_DEPTH;
  const session = openSession(job.file, job.publish?.set ?? {});
  try {
    await new Promise((resolve, reject) => {
      process.once("uncaughtException", reject);
      // As a script would, the notebook ends when nothing that it started is left to do.
      importSource(pathToFileURL(job.file).href).then(
        () => process.once("beforeExit", resolve),
        reject,
      );
    });
  } catch (error) {
    return { status: 2, message: describeFailure(error, job.file) };
  }

  const { report } = session;
  if (!report) {
    const advice = "It must call notebook(import.meta.url); `sweptlab new` writes an example.";
    return { status: 2, message: `${shown(job.file)} is not a notebook. ${advice}` };
  }
  try {
    const message = job.publish ? publish(report, job.publish) : "";
    return job.regress ? regress(report, job.regress) : { status: 0, message };
  } catch (error) {
    return { status: 2, message: `${report.name}: ${messageOf(error)}` };
  }
}
