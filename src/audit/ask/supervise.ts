import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describeCauses } from "../explain/causes.ts";
import { type AuditReport, findingOf } from "../report/report.ts";
import { settingsOf } from "../settings.ts";
import { pairFrom } from "../../geometry/ball.ts";
import { type Ending, runInChild, sibling } from "../../host/child.ts";
import type { Job, Outcome } from "./job.ts";

const MOST_SECONDS = { loading: 15, inAll: 600 };

/** Audits a file in a child process. If that dies, a second, traced run finds the pair that did it. */
export async function supervise(job: Job): Promise<Outcome> {
  const folder = mkdtempSync(join(tmpdir(), "sweptlab-"));
  const [loaded, trace] = [join(folder, "loaded"), join(folder, "trace")];
  const run = async (extra: Partial<Job>): Promise<Ending<Outcome>> => {
    const stop = new AbortController();
    const timers = [
      setTimeout(() => existsSync(loaded) || stop.abort(), 1000 * MOST_SECONDS.loading),
      setTimeout(() => stop.abort(), 1000 * MOST_SECONDS.inAll),
    ];
    const options = { silent: true, signal: stop.signal };
    const ending = await runInChild<Outcome>(
      sibling(import.meta.url, "job"),
      { ...job, loaded, ...extra },
      options,
    );
    timers.forEach(clearTimeout);
    return ending;
  };

  try {
    const first = await run({});
    if ("result" in first) return first.result;
    if (!existsSync(loaded)) {
      return {
        error: `It ${first.died} while loading. Move the function to a file that only defines it.`,
      };
    }
    if (first.timedOut)
      return { error: `The audit took over ${MOST_SECONDS.inAll} s. Make the function faster.` };
    const second = await run({ trace });
    if ("result" in second) return second.result;
    const numbers = new Float64Array(Uint8Array.from(readFileSync(trace)).buffer);
    return {
      name: readFileSync(loaded, "utf8"),
      report: reportOfDeath([...numbers], second.died, job),
    };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

function reportOfDeath(numbers: number[], how: string, { options }: Job): AuditReport {
  const [a, b] = pairFrom(numbers);
  const finding = findingOf(
    {
      pair: { a, b, dt: numbers.at(-1)! },
      answer: { hit: false, crash: "exits", detail: `the process ${how}` },
      ruling: { group: "fault", symptom: "exits" },
    },
    1,
  );
  return {
    readAs: "It ended the process, so the audit stopped at that pair.",
    call: { passesDt: options.dt ?? false, fractional: false },
    cases: 1,
    settings: settingsOf(options),
    passed: false,
    faults: [{ ...finding, ...describeCauses([]), where: "" }],
    conventions: [],
    precision: [],
  };
}
