// Finds a change that mends a faulty function, and proves it: the patched text must pass a whole new audit.
import type { Ask } from "../../judge/answer.ts";
import { type Trial, judging } from "../../judge/judge.ts";
import { TIES } from "../../text/ties.ts";
import { Tally, answerIn } from "../explain/tally.ts";
import { diffOf, folderAround } from "./diff.ts";
import { TOLERANCE } from "./edits/slips.ts";
import type { Findings } from "./exam.ts";
import { PatchSearch } from "./search.ts";
import { type Edit, type Splice, altered, splicesOf } from "./edits/splice.ts";
import { LAST_SITE, type CodeUnderAudit } from "./switchboard.ts";

export interface Examined<Report extends Findings> {
  report: Report;
  ask: Ask;
  trials(this: void): Trial[];
}

export interface Mended<Report extends Findings> {
  /** The patch, in the encoding of the files. */
  diff: Buffer;
  /** The real paths of the files that it changes. */
  files: string[];
  /** Where `git apply` must be run: the working folder, unless a file lies outside it. */
  folder: string;
  /** The audit of the patched text. If it has faults, the patch mends only the others. */
  proof: Report;
  removesTolerance: boolean;
  changedConventions: { kind: string; from: string; to: string }[];
}

export interface Helpers<Report extends Findings> {
  /** Asks the unchanged code. */
  ask: Ask;
  /** Loads the files afresh, with this text for some, and runs the whole audit on new cases. Undefined if they do not load. */
  auditAfresh(this: void, altered: Map<string, string>): Promise<Examined<Report> | undefined>;
  /** Told what share of the search's budget is spent. */
  onProgress(this: void, share: number): void;
}

const MOST_PROOFS = 3;

export async function mend<Report extends Findings>(
  code: CodeUnderAudit,
  report: Report,
  trials: Trial[],
  { ask, auditAfresh, onProgress }: Helpers<Report>,
): Promise<Mended<Report> | undefined> {
  const { sources } = code;
  const search = new PatchSearch(code, report, trials, ask, onProgress);
  const prove = async (edits: Edit[]): Promise<Mended<Report> | undefined> => {
    const splices = splicesOf(edits);
    const texts = altered(sources, splices);
    LAST_SITE[0] = -1;
    const proof = await auditAfresh(texts);
    if (!proof) return undefined;
    if (!proof.report.passed) search.learnFrom(proof.trials(), proof.report.settings);
    if (!mendsSome(report, proof.report)) return undefined;
    const answers = proof.ask(trials.map(({ pair }) => pair));
    if (answers.some(({ usesStandIn }, at) => usesStandIn && !trials[at]!.answer.usesStandIn))
      return undefined;
    const removesTolerance = splices.some((each) => dropsTolerance(each, sources));
    const files = [...texts.keys()].sort();
    return {
      diff: diffOf(sources, splices),
      files,
      folder: folderAround(files),
      proof: proof.report,
      removesTolerance,
      changedConventions: changedConventions(report, trials, proof),
    };
  };

  let [proofs, partial] = [0, undefined as Mended<Report> | undefined];
  for await (const edits of search.passing()) {
    const mended = await prove(edits);
    if (mended?.proof.faults.length === 0) return mended;
    partial ??= mended;
    if (++proofs === MOST_PROOFS) break;
  }
  const edits = partial || report.faults.length < 2 ? undefined : await search.bestPartial();
  return partial ?? (edits && (await prove(edits)));
}

/** Whether some faults are gone, and no new one has come. */
function mendsSome(before: Findings, after: Findings): boolean {
  const known = before.faults.map(({ description }) => description);
  return (
    after.faults.length < known.length &&
    after.faults.every(({ description }) => known.includes(description))
  );
}

/**
 * The kinds of tie that always had one answer, and now get another. Rounding decides many ties, so
 * the patched code is asked the first audit's cases: another seed alone could look like a change.
 */
function changedConventions(
  { conventions }: Findings,
  trials: Trial[],
  { ask, report }: Examined<Findings>,
): Mended<Findings>["changedConventions"] {
  const ties = trials.filter(({ ruling }) => ruling.group === "convention").map(({ pair }) => pair);
  const after = new Tally(report.settings, judging(ask, report.settings)(ties)).conventions;
  return [...after].flatMap(([kind, counted]) => {
    const [from, fresh] = [conventions, report.conventions].map(
      (all) => all.find((each) => each.kind === kind)?.answer,
    );
    const now = answerIn(counted);
    if (!(kind in TIES) || !from || from === "mixed" || now === from) return [];
    return { kind, from, to: now === (fresh ?? now) ? now : "mixed" };
  });
}

function dropsTolerance(
  { file, start, end, text }: Splice,
  sources: CodeUnderAudit["sources"],
): boolean {
  const old = sources.get(file)!.slice(start, end).match(new RegExp(TOLERANCE, "gi")) ?? [];
  // A small number that gives way to the radii, say, was no tolerance.
  const isGone = !/[a-z]/i.test(text) || /[=<>] 0$/.test(text);
  return isGone && old.some((tolerance) => !text.includes(tolerance));
}
