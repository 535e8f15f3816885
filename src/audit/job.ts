// Runs in a child process, where the user's code can log, or die, without harm: see supervise.ts.
import type { Ask } from "../judge/answer.ts";
import { type Call, type Scope, detectorOf } from "../judge/call.ts";
import { silenceConsole } from "../judge/detector-code.ts";
import type { Settings } from "../judge/settings.ts";
import type { Detector } from "../load/detector.ts";
import { runDetector } from "../load/run-detector.ts";
import { tellParent } from "../process/child.ts";
import { Guard } from "../process/guard.ts";
import { caseOf, exampleOf } from "../shapes/ask.ts";
import type { Case } from "../shapes/case.ts";
import { messageOf } from "../text/format.ts";
import { exitCounter, startCoverage } from "./ask/coverage.ts";
import { functionSubject } from "./ask/function.ts";
import { fingerprintOf } from "./ask/subject.ts";
import { wearOf } from "./ask/wear.ts";
import { concludeWornOut, examine, investigate, withReading } from "./audit.ts";
import { notAuditedIn } from "./find/choose.ts";
import { type LoadedFile, loadFile } from "./find/load.ts";
import type { Search } from "./find/search.ts";
import { type AskAlone, withExamplesTriedAlone } from "./report/alone.ts";
import type { Audited, FileJob, Job, JobResult, News } from "./supervise.ts";

type Tell = (news: News) => void;

export default async function work(job: Job, tell: Tell = tellParent): Promise<JobResult> {
  try {
    if ("source" in job) return await auditFile(job, tell);
    const { programSubject } = await import("./ask/program.ts");
    const subject = programSubject(job.command, job.settings);
    const alone: AskAlone = async (example) => subject.ask([caseOf(example)])[0];
    return { report: await withExamplesTriedAlone(investigate(subject, job.count), alone) };
  } catch (error) {
    return { error: messageOf(error) };
  }
}

async function auditFile(job: Job & FileJob, tell: Tell): Promise<Audited> {
  silenceConsole();
  const coverage = startCoverage();
  try {
    const file = await loadFile(job.source, job.name);
    const { detector, search } = file;
    tell("loaded");
    const announce = job.announces ? (pair: Case) => tell(exampleOf(pair)) : undefined;
    let tried: [expression: string, settings: Settings] | undefined;
    const onCall: Search["onCall"] = (...call) => (tried = call);
    const asking = { ...search, expression: job.call, hit: job.hit, announce, onCall };
    const loadAfresh = async (): Promise<Scope> => (await runDetector(detector)).scope;
    const [outcome] = await Promise.allSettled([auditLoaded(job, file, asking, coverage)]);
    const wear = tried && (await wearOf(...tried, search.scope, loadAfresh));
    if (wear) return { report: concludeWornOut(wear, tried![1]) };
    if (outcome.status === "rejected") throw outcome.reason;
    return outcome.value;
  } finally {
    coverage.stop();
  }
}

async function auditLoaded(
  job: Job & FileJob,
  { detector, parts, loaded }: LoadedFile,
  search: Search,
  coverage: ReturnType<typeof startCoverage>,
): Promise<Audited> {
  const subject = withReading(functionSubject(search, job.settings));
  const exitsDuring = exitCounter(coverage.count, parts, detector.sources);
  const exitsOn = (cases: readonly Case[]) => exitsDuring(() => subject.ask(cases));
  // The first batch is the audit's own cases.
  let fingerprint: string | undefined;
  const ask: Ask = (cases) => {
    const answers = subject.ask(cases);
    fingerprint ??= fingerprintOf(answers);
    return answers;
  };
  const { call, name } = subject.calling!;
  const report = examine({ ...subject, ask, exitsOn }, job.count);
  report.notAudited = notAuditedIn(search, call.expression);
  return {
    report: await withExamplesTriedAlone(report, askAfresh(detector, call)),
    name,
    file: { source: job.source, aliases: loaded.aliases },
    forPatch: { found: subject.calling!, sources: detector.sources, fingerprint: fingerprint! },
  };
}

function askAfresh(detector: Detector, call: Call): AskAlone {
  return async (example) => {
    const { scope } = await runDetector(detector);
    return new Guard().map([example], detectorOf(call, scope))[0];
  };
}
