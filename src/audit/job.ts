// Runs in a child process, where the user's code can log, or die, without harm: see supervise.ts.
import type { Case } from "../judge/case.ts";
import { silenceConsole } from "../judge/detector-code.ts";
import { exampleOf } from "../judge/obstacle.ts";
import { tellParent } from "../process/child.ts";
import { messageOf } from "../text/format.ts";
import { exitCounter, startCoverage } from "./ask/coverage.ts";
import { functionSubject } from "./ask/function.ts";
import { investigate } from "./audit.ts";
import { loadFile } from "./find/load.ts";
import type { Audited, FileJob, Job, JobResult, News } from "./supervise.ts";

export default async function work(job: Job): Promise<JobResult> {
  try {
    if ("source" in job) return await auditFile(job);
    const { programSubject } = await import("./ask/program.ts");
    return { report: investigate(programSubject(job.command, job.settings), job.count) };
  } catch (error) {
    return { error: messageOf(error) };
  }
}

async function auditFile(job: Job & FileJob): Promise<Audited> {
  silenceConsole();
  const counter = startCoverage();
  const { detector, parts, loaded, search } = await loadFile(job.source, job.name);
  tellParent("loaded" satisfies News);
  const announce = job.announces
    ? (pair: Case) => tellParent(exampleOf(pair) satisfies News)
    : undefined;
  const subject = functionSubject({ ...search, expression: job.call, announce }, job.settings);
  const exitsDuring = exitCounter(counter, parts, detector.sources);
  const report = investigate(
    { ...subject, exitsOn: (cases) => exitsDuring(() => subject.ask(cases)) },
    job.count,
  );
  const { origins, aliases } = loaded;
  return { report, name: subject.calling?.name, file: { source: job.source, origins, aliases } };
}
