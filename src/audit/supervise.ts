// Audits a file or a program in a child process, and makes sense of that process's death.
import { realpathSync } from "node:fs";
import { readBytes } from "../files/files.ts";
import { judge } from "../judge/judge.ts";
import type { AuditOptions } from "../judge/options.ts";
import { type Settings, countOf, settingsOf } from "../judge/settings.ts";
import type { DetectorSource } from "../load/detector.ts";
import type { Loaded } from "../load/run-detector.ts";
import { type Ending, runInChild, sibling } from "../process/child.ts";
import { caseOf } from "../shapes/ask.ts";
import type { Example } from "../shapes/case.ts";
import { dependsOnEarlierCalls } from "./report/alone.ts";
import type { AuditReport } from "./report/report.ts";
import { type PatchJob, type Patched, supervisePatch } from "./supervise-patch.ts";

export type Job = {
  settings: Settings;
  /** How many cases to try. */
  count: number;
} & ({ command: string } | FileJob);

export interface FileJob {
  source: DetectorSource;
  name?: string;
  call?: string;
  hit?: string;
  /** Tell of each pair before the call, so that one which ends the process can be found. */
  announces?: boolean;
  /** Search for a patch, if it has a fault. */
  patches?: boolean;
}

export type News = "loaded" | Example;

export interface Audited {
  report: AuditReport;
  /** The function's name, if one was chosen. */
  name?: string;
  /** What is needed to load the function again, in a page or a test. */
  file?: { source: DetectorSource } & Pick<Loaded, "aliases">;
  forPatch?: Pick<PatchJob, "found" | "sources" | "fingerprint">;
  fix?: Patched["fix"];
}

export type JobResult = Audited | { error: string };

const MOST_SECONDS = { loading: 15, inAll: 600 };

/** Audits a file as the command does, in a process of its own, with a patch if one is found. It writes nothing. */
export async function auditFile(
  path: string,
  options: AuditOptions & { export?: string; patch?: boolean } = {},
): Promise<AuditReport> {
  readBytes(path);
  const { export: name, call, hit, patch: patches = true } = options;
  const [settings, count] = [settingsOf(options), countOf(options)];
  const result = await supervise({
    source: { file: realpathSync(path) },
    name,
    call,
    hit,
    patches,
    settings,
    count,
  });
  if ("error" in result) throw new Error(`${path}: ${result.error}`);
  return result.report;
}

/** Audits, and then searches for a patch, if the job asks for that. */
export async function supervise(job: Job, onSearch?: (share: number) => void): Promise<JobResult> {
  const audited = await auditInChild(job);
  if ("error" in audited || !audited.forPatch || !("source" in job && job.patches)) return audited;
  const { report, forPatch } = audited;
  // Where answers depend on earlier calls, the cure is more often in the call than in the code.
  if (report.faults.length === 0 || report.faults.some(dependsOnEarlierCalls)) return audited;
  const search = { ...forPatch, source: job.source, count: job.count, report, frozen: [] };
  const { fields, fix } = await supervisePatch(search, onSearch);
  return { ...audited, report: { ...report, ...fields }, fix };
}

/** If the child dies, a second run announces each pair, and so finds the one that did it. */
async function auditInChild(job: Job): Promise<JobResult> {
  const first = await attempt(job);
  if ("result" in first) return first.result;
  if ("source" in job && !first.news)
    return {
      error: `It ${first.died} while loading. Move the function to a file that only defines it.`,
    };
  if (first.timedOut)
    return { error: `The audit took over ${MOST_SECONDS.inAll} s. Make the code faster.` };
  const second = await attempt({ ...job, announces: true });
  if ("result" in second) return second.result;
  if (typeof second.news !== "object")
    return { error: `The audit ${second.died} before it had found the call. Give --call.` };

  // All that is known is one pair and its answer, as in a log.
  const answer = { hit: false, crash: "exits", detail: `the process ${second.died}` } as const;
  const trial = judge(caseOf(second.news), answer, job.settings);
  const { concludeFrom } = await import("./audit.ts");
  return {
    report: concludeFrom({ ...trial, ruling: { group: "fault", symptom: "exits" } }, job.settings),
  };
}

/** `news` is the last that the child sent. */
async function attempt(job: Job): Promise<Ending<JobResult> & { news?: News }> {
  let news: News | undefined;
  const stop = new AbortController();
  const timers = [
    setTimeout(() => "source" in job && !news && stop.abort(), 1000 * MOST_SECONDS.loading),
    setTimeout(() => stop.abort(), 1000 * MOST_SECONDS.inAll),
  ];
  const ending = await runInChild<JobResult>(sibling(import.meta.url, "job"), job, {
    silent: true,
    signal: stop.signal,
    onNews: (latest) => (news = latest as News),
  });
  timers.forEach(clearTimeout);
  return { ...ending, news };
}
