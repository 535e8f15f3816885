// Runs in a child process, where the user's code can log, or die, without harm: see supervise.ts.
import { shown } from "../files/files.ts";
import type { Answer, Ask } from "../judge/answer.ts";
import { type Call, detectorOf } from "../judge/call.ts";
import type { Case } from "../judge/case.ts";
import { silenceConsole } from "../judge/detector-code.ts";
import { type Trial, judge, leavesMeaningOpen } from "../judge/judge.ts";
import { exampleOf, flattened } from "../judge/obstacle.ts";
import type { Detector } from "../load/detector.ts";
import { runDetector } from "../load/run-detector.ts";
import { tellParent } from "../process/child.ts";
import { Guard } from "../process/guard.ts";
import { messageOf } from "../text/format.ts";
import { exitCounter, startCoverage } from "./ask/coverage.ts";
import { functionSubject } from "./ask/function.ts";
import { investigate } from "./audit.ts";
import { DoubtfulCall, type Found } from "./find/find-call.ts";
import { loadFile } from "./find/load.ts";
import type { Mended } from "./mend/mend.ts";
import { type AskAlone, dependsOnEarlierCalls, withExamplesTriedAlone } from "./report/alone.ts";
import type { AuditReport } from "./report/report.ts";
import type { Audited, FileJob, Job, JobResult, News } from "./supervise.ts";

type Task = Job & FileJob;
type Tell = (news: News) => void;
type Examination = Awaited<ReturnType<typeof examine>>;

/** A doubtful call is first audited on this many cases. */
const DOUBTFUL_CASES = 4000;

export default async function work(job: Job, tell: Tell = tellParent): Promise<JobResult> {
  try {
    if ("source" in job) return await auditFile(job, tell);
    const { programSubject } = await import("./ask/program.ts");
    const subject = programSubject(job.command, job.settings);
    const alone: AskAlone = async (example) => subject.ask([flattened(example)])[0];
    return { report: await withExamplesTriedAlone(investigate(subject, job.count), alone) };
  } catch (error) {
    return { error: messageOf(error) };
  }
}

async function auditFile(job: Task, tell: Tell): Promise<Audited> {
  silenceConsole();
  let first: Examination;
  try {
    first = await examine(job, tell, { findsLines: true });
  } catch (error) {
    const calls = error instanceof DoubtfulCall && job.patches ? error.calls : [];
    const confirmed = await confirm(calls, job, tell);
    if (confirmed) return confirmed;
    throw error;
  }
  // Where answers depend on earlier calls, the cure is more often in the call than in the code.
  const { faults } = first.report;
  if (!job.patches || faults.length === 0 || faults.some(dependsOnEarlierCalls))
    return first.audited;
  try {
    const mended = await patchFor(first, job, tell);
    const passing = mended?.proof.passed ? mended : undefined;
    const rivals = [...(passing ? [] : inSpace(first)), ...inOtherUnit(first)];
    const confirmed = await confirm(rivals, job, tell, passing?.edits);
    return confirmed ?? (await withPatch(first.audited, mended));
  } catch {
    // The search for a patch must never cost the user their audit.
    return first.audited;
  }
}

/**
 * A bug can make the right call look wrong. If a small change passes with a call, that call was right.
 * More edits could also make up for a wrong call, so the call that needs the fewest is taken.
 * It must need fewer than `toBeat`.
 */
async function confirm(
  calls: Found[],
  job: Task,
  tell: Tell,
  toBeat: number = Infinity,
): Promise<Audited | undefined> {
  let best: { found: Found; mended: Mended<AuditReport> } | undefined;
  for (const found of calls) {
    const fewest = best?.mended.edits ?? toBeat;
    if (fewest === 1) break;
    const brief = await examine({ ...job, count: DOUBTFUL_CASES }, tell, { found }).catch(
      () => undefined,
    );
    const mended = brief && (await patchFor(brief, job, tell).catch(() => undefined));
    if (mended?.proof.faults.length === 0 && mended.edits < fewest) best = { found, mended };
  }
  if (!best) return undefined;
  const { audited } = await examine(job, tell, { found: best.found, findsLines: true });
  return withPatch(audited, best.mended);
}

/** Code that reads a third component, but finds no hit, says the same with it as without, and so is taken to be flat. */
function inSpace({ found, patient, report, trials }: Examination): Found[] {
  const readsDepth = [...patient.sources.values()].some((text) => /\.v?z\b|\[2]/.test(text));
  if (!readsDepth || found.call.spheres || report.settings.walls) return [];
  const findsHits = trials().some(({ answer, truth }) => answer.hit && truth);
  const [call, settings] = [found.call, found.settings];
  return findsHits
    ? []
    : [{ ...found, call: { ...call, spheres: true }, settings: { ...settings, spheres: true } }];
}

/** A time may be in the units of dt, or a share of the step. If hardly any is right, we may have guessed the wrong one. */
function inOtherUnit({ found, trials }: Examination): Found[] {
  if (!found.found.time || !found.settings.dt) return [];
  if (!leavesMeaningOpen(trials().filter(({ pair }) => pair.dt !== 1))) return [];
  return [{ ...found, call: { ...found.call, fractional: !found.call.fractional } }];
}

/** Loads the file afresh, and audits it. */
async function examine(job: Task, tell: Tell, how: { found?: Found; findsLines?: boolean }) {
  const coverage = how.findsLines ? startCoverage() : undefined;
  try {
    const { detector, parts, loaded, search } = await loadFile(job.source, job.name);
    tell("loaded");
    const announce = job.announces ? (pair: Case) => tell(exampleOf(pair)) : undefined;
    const subject = functionSubject(
      { ...search, expression: job.call, announce },
      job.settings,
      how.found,
    );
    const exitsDuring = coverage && exitCounter(coverage.count, parts, detector.sources);
    const exitsOn =
      exitsDuring && ((cases: readonly Case[]) => exitsDuring(() => subject.ask(cases)));
    // The first batch is the audit's own cases, which the search for a patch needs too.
    let first: [readonly Case[], Answer[]] | undefined;
    const ask: Ask = (cases) => {
      const answers = subject.ask(cases);
      first ??= [cases, answers];
      return answers;
    };
    let report = investigate({ ...subject, ask, exitsOn, skipsMaps: !how.findsLines }, job.count);
    if (how.findsLines)
      report = await withExamplesTriedAlone(report, askAfresh(detector, subject.calling!.call));
    let trials: Trial[] | undefined;
    const file = { source: job.source, origins: loaded.origins, aliases: loaded.aliases };
    return {
      report,
      found: subject.calling!,
      ask: subject.ask,
      trials: () =>
        (trials ??= first![1].map((answer, at) => judge(first![0][at]!, answer, report.settings))),
      patient: { source: job.source, sources: detector.sources, call: subject.calling!.call },
      audited: { report, name: subject.calling?.name, file },
    };
  } finally {
    coverage?.stop();
  }
}

function askAfresh(detector: Detector, call: Call): AskAlone {
  return async (example) => {
    const { scope } = await runDetector(detector);
    return new Guard().map([example], detectorOf(call, scope))[0];
  };
}

async function patchFor(
  first: Examination,
  job: Task,
  tell: Tell,
): Promise<Mended<AuditReport> | undefined> {
  const { mend } = await import("./mend/mend.ts");
  const { call } = first.patient;
  // Another seed, and else the same settings.
  const settings = { ...first.report.settings, seed: (job.settings.seed + 1) % 2 ** 32 };
  tell({ searched: 0 });
  return mend(first.patient, first, {
    onProgress: (searched) => tell({ searched }),
    auditAfresh: (altered) =>
      examine(
        { ...job, source: { ...job.source, altered }, settings, call: call.expression },
        () => {},
        {},
      ),
  });
}

async function withPatch(
  audited: Audited,
  mended: Mended<AuditReport> | undefined,
): Promise<Audited> {
  const { patchFields } = await import("./report/patch.ts");
  const patch = mended && { diff: mended.diff.toString(), files: mended.files.map(shown) };
  const fields = patchFields(mended && { ...mended, patch: patch! });
  const fix = fields.patch && { bytes: mended!.diff, folder: mended!.folder };
  return { ...audited, report: { ...audited.report, ...fields }, fix };
}
