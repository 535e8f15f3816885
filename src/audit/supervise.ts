import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type Ending, runInChild, sibling } from "../process/child.ts";
import { withTemporaryFolder } from "../process/leftovers.ts";
import { conclude } from "./audit.ts";
import type { Example } from "../judge/case.ts";
import { judge } from "../judge/judge.ts";
import { Tally } from "./explain/tally.ts";
import { type AuditOptions, settingsOf } from "../judge/settings.ts";
import { flattened } from "../judge/space.ts";
import type { Call } from "../judge/call.ts";
import type { Audited, FileJob, Job, JobResult } from "./job.ts";

const MOST_SECONDS = { loading: 15, inAll: 600 };

/** Loads a file in a child process, and finds how to call it, or throws the reason why not. */
export async function callIn(
  file: string,
  options: AuditOptions & { export?: string },
): Promise<Omit<Audited, "report"> & { call: Call }> {
  const job = { file, name: options.export, call: options.call, settings: settingsOf(options) };
  const result = await supervise({ ...job, count: 0 });
  if ("error" in result) throw new Error(result.error);
  const { report, ...names } = result;
  if (report.call.expression === undefined) throw new Error(report.readAs);
  return { ...names, call: report.call as Call };
}

/** Audits in a child process. If that dies, a second, traced run finds the pair that did it. */
export function supervise(job: Job): Promise<JobResult> {
  return withTemporaryFolder(async (folder) => {
    const [loaded, trace] = [join(folder, "loaded"), join(folder, "trace")];
    const isLoading = (): boolean => "file" in job && !existsSync(loaded);
    const run = async (extra: Partial<FileJob>): Promise<Ending<JobResult>> => {
      const stop = new AbortController();
      const timers = [
        setTimeout(() => isLoading() && stop.abort(), 1000 * MOST_SECONDS.loading),
        setTimeout(() => stop.abort(), 1000 * MOST_SECONDS.inAll),
      ];
      const options = { silent: true, signal: stop.signal };
      const ending = await runInChild<JobResult>(
        sibling(import.meta.url, "job"),
        { ...job, loaded, ...extra },
        options,
      );
      timers.forEach(clearTimeout);
      return ending;
    };

    const first = await run({});
    if ("result" in first) return first.result;
    if (isLoading())
      return {
        error: `It ${first.died} while loading. Move the function to a file that only defines it.`,
      };
    if (first.timedOut)
      return { error: `The audit took over ${MOST_SECONDS.inAll} s. Make the code faster.` };
    const second = await run({ trace });
    if ("result" in second) return second.result;
    const last = existsSync(trace) ? readFileSync(trace, "utf8") : "";
    if (last === "")
      return { error: `The audit ${second.died} before it had found the call. Give --call.` };

    // All that is known is one pair and its answer, as in a log.
    const { settings } = job;
    const answer = { hit: false, crash: "exits", detail: `the process ${second.died}` } as const;
    const trial = judge(flattened(JSON.parse(last) as Example), answer, settings);
    const tally = new Tally(settings, [{ ...trial, ruling: { group: "fault", symptom: "exits" } }]);
    return { report: conclude(tally, { kind: "function", settings }) };
  });
}
