// Runs in a child process, where the user's code can log, or die, without harm.
import { openSync, writeFileSync, writeSync } from "node:fs";
import { messageOf } from "../text/format.ts";
import { investigate } from "./audit.ts";
import type { Case } from "../judge/case.ts";
import type { AuditReport } from "./report/report.ts";
import type { Settings } from "../judge/settings.ts";
import { exampleOf } from "../judge/space.ts";
import { startCoverage } from "./ask/coverage.ts";
import { functionSubject } from "./ask/function.ts";
import { load } from "./ask/load.ts";
import type { Origin } from "./ask/scope.ts";

export type Job = {
  settings: Settings;
  /** How many cases to try. */
  count: number;
} & ({ command: string } | FileJob);

export interface FileJob {
  file: string;
  name?: string;
  call?: string;
  /** A file to write once the user's has loaded. */
  loaded?: string;
  /** A file in which to note each pair before the call, as JSON. */
  trace?: string;
}

export interface Audited {
  report: AuditReport;
  /** The function's name, if one was chosen. */
  name?: string;
  origins?: Record<string, Origin>;
}

export type JobResult = Audited | { error: string };

const LOGGERS = ["log", "info", "debug", "warn", "error", "dir", "table", "trace"] as const;
/** Room for any pair, so that each note covers the last. */
const NOTE_LENGTH = 600;

export default async function work(job: Job): Promise<JobResult> {
  try {
    if ("file" in job) return await auditFile(job);
    const { programSubject } = await import("./ask/program.ts");
    return { report: investigate(programSubject(job.command, job.settings), job.count) };
  } catch (error) {
    return { error: messageOf(error) };
  }
}

async function auditFile({
  file,
  name,
  call,
  loaded,
  trace,
  settings,
  count,
}: Job & FileJob): Promise<Audited> {
  // Nobody reads it, and formatting it would take most of the time.
  for (const method of LOGGERS) console[method] = () => {};
  const exitsDuring = startCoverage();
  const { origins, ...names } = await load(file, name);
  if (loaded !== undefined) writeFileSync(loaded, "");
  const announce = trace === undefined ? undefined : tracer(trace);
  const subject = functionSubject({ ...names, expression: call, announce }, settings);
  const report = investigate(
    {
      ...subject,
      exitsOn: (cases) => exitsDuring(() => subject.ask(cases)),
    },
    count,
  );
  return { report, name: subject.calling?.name, origins };
}

function tracer(path: string): (pair: Case) => void {
  const file = openSync(path, "w");
  return (pair) => writeSync(file, JSON.stringify(exampleOf(pair)).padEnd(NOTE_LENGTH), 0);
}
