// The report: what audit() returns, and --json prints.
import type { Answer, TouchPart } from "../../judge/answer.ts";
import type { Call } from "../../judge/call.ts";
import { type Symptom, type Trial, partWrongIn } from "../../judge/judge.ts";
import { marginsOf, timeLimits } from "../../judge/margins.ts";
import type { Reading } from "../../judge/reading.ts";
import type { Settings } from "../../judge/settings.ts";
import { lengthOf, meaningIn, toleranceOf, valueAt } from "../../judge/touch.ts";
import { exampleOf } from "../../shapes/ask.ts";
import type { Example } from "../../shapes/case.ts";
import type { SourceLine } from "../ask/coverage.ts";
import type { Subject } from "../ask/subject.ts";
import { bySimplicity } from "../explain/cost.ts";
import type { Contradicting, Explained, Fact } from "../explain/explain.ts";
import type { FailureMap } from "../explain/map.ts";
import type { Tally } from "../explain/tally.ts";
import { tableFor } from "../kinds/tables.ts";
import { type ConventionFinding, conventionsOf } from "./conventions.ts";
import { adviceFor, causeOf, sentenceOf } from "./facts.ts";
import type { PatchFields } from "./patch.ts";
import { type Conclusion, describeFinding, describeSubject } from "./wording.ts";

/** A kind of wrong answer, with one example. */
export interface Finding<Shown extends Example = Example> {
  kind: Symptom | "unsteady";
  description: string;
  /** How many cases showed it. */
  count: number;
  example: Shown;
  /** Where the example stands in a case file. */
  line?: number;
  /** The truth about the example, or else what a required convention asks for. */
  expected: { hit: boolean; time: number | null } & Pick<Answer, TouchPart>;
  got: Answer;
}

/** One observation, as data and as a sentence. */
export type Evidence<Shown extends Example = Example> = (
  | { kind: "after earlier calls" }
  | Exclude<Fact, { other: Trial }>
  | { kind: Contradicting; example: Shown; got: Answer }
) & { text: string };

export interface Fault<Shown extends Example = Example> extends Finding<Shown> {
  /** The known mistakes that it answers like, joined by "and", or else "cause unknown". */
  cause: string;
  /** What to look for; empty if the cause is unknown. */
  advice: string;
  /** If it may be deliberate: why, and the flag that leaves its cases out. */
  flag?: string;
  /** The rule that the failures obey; empty if none was found. */
  where: string;
  /** The statement at which the failures leave, if one stands out. */
  source?: SourceLine;
  /** The most telling first. */
  evidence: Evidence<Shown>[];
  /** The times that would have passed for the example. */
  timeLimits?: [earliest: number, latest: number];
  /** For a wrong normal or point: how far from the expected one it may lie. A normal is first scaled to length 1. */
  tolerance?: number;
  /** @internal */
  map?: FailureMap;
}

export interface AuditReport<Shown extends Example = Example> extends Conclusion, PatchFields {
  /** What the code was taken to mean. */
  reading: Reading;
  /** The same in words. */
  readAs: string;
  call: Pick<Call, "passesDt" | "fractional"> & Partial<Call> & { overwrites?: boolean };
  /** Whether the verdict is "passed". */
  passed: boolean;
  faults: Fault<Shown>[];
  conventions: ConventionFinding<Shown>[];
  precision: (Finding<Shown> & { reason: "margin" | "scale" })[];
}

/** The example of a precision finding is the simplest of this many first cases. */
const MOST_CANDIDATES = 500;
/** A pass needs this many plainly right hits, and as many misses. A log claims nothing beyond its own rows. */
const ENOUGH = { asked: 50, logged: 1 };

export function reportOf(tally: Tally, explained: Explained[], subject: Subject): AuditReport {
  const { settings, calling } = subject;
  const faults = explained.map((each) => faultOf(each, settings));
  const precision = tally.failures("precision").flatMap(({ trials, count }) => {
    const example = bySimplicity(trials.slice(0, MOST_CANDIDATES), ({ pair }) => pair)[0]!;
    return "reason" in example.ruling
      ? [{ ...findingOf(example, count, settings), reason: example.ruling.reason }]
      : [];
  });
  const [{ plainlyRight }, isLog] = [tally, subject.kind === "log"];
  const hasFailed = faults.length > 0 || (settings.strict && precision.length > 0);
  const isEarned =
    Math.min(plainlyRight.hits, plainlyRight.misses) >= ENOUGH[isLog ? "logged" : "asked"];
  const verdict = hasFailed ? "failed" : isEarned ? "passed" : "inconclusive";
  return {
    verdict,
    passed: verdict === "passed",
    plainlyRight,
    isLog,
    reading: settings.reading,
    readAs: describeSubject(subject),
    call: calling
      ? { ...calling.call, overwrites: calling.overwrites }
      : { passesDt: settings.dt, fractional: false },
    cases: tally.count,
    settings,
    notJudged: notJudgedOf(subject),
    notAudited: [],
    faults,
    conventions: conventionsOf(tally),
    precision,
  };
}

function notJudgedOf({ calling, settings, unread = [] }: Subject): string[] {
  const { notJudged = [], passesDt = false } = calling?.call ?? {};
  return [
    ...notJudged,
    ...unread,
    ...(passesDt && !settings.dt ? ["dt"] : []),
    ...(settings.stillAlong ?? []).map((axis) => `b.v${axis}`),
    ...(settings.ends ? [] : ["ends"]),
    ...(settings.overlaps ? [] : ["overlaps"]),
  ];
}

/** The true normal or point, if that is what the trial got wrong, as the code means it elsewhere. */
function truePlaceOf(
  { pair, answer, truth, ruling }: Trial,
  settings: Settings,
): { expected?: Pick<Answer, TouchPart>; tolerance?: number } {
  const part = partWrongIn(ruling);
  if (!part) return {};
  const meaning = meaningIn(part, { pair, answer, truth: truth! }, settings.reading);
  const length = part === "normal" ? lengthOf(settings.reading.normalLength, pair) : 1;
  const value = valueAt(pair, meaning, truth!, answer[part]);
  // Where the centres coincide, any direction will do.
  const [x, y, z] = (value.some(Number.isNaN) ? [1, 0, 0] : value).map(
    (each) => each * length + 0,
  ) as [number, number, number];
  const hasDepth = answer[part] ? answer[part].z !== undefined : settings.spheres || settings.floor;
  const tolerance = toleranceOf(part, meaning, pair, truth!, marginsOf(pair, settings));
  return { expected: { [part]: hasDepth ? { x, y, z } : { x, y } }, tolerance };
}

export function findingOf(trial: Trial, count: number, settings: Settings): Finding {
  const { pair, answer, truth, ruling } = trial;
  const mustMiss = ruling.group === "fault" && ruling.broken && ruling.symptom === "phantom";
  const time = mustMiss ? null : truth;
  return {
    // The one fault whose example is a convention, taken alone, is an overlap that is missed.
    kind: "symptom" in ruling ? ruling.symptom : "missed",
    description: describeFinding(ruling),
    count,
    example: exampleOf(pair),
    ...(pair.row?.line !== undefined && { line: pair.row.line }),
    expected: { hit: time !== null, time, ...truePlaceOf(trial, settings).expected },
    got: answer,
  };
}

function faultOf({ example, count, facts, flag, map }: Explained, settings: Settings): Fault {
  const finding = findingOf(example, count, settings);
  const { tolerance } = truePlaceOf(example, settings);
  const evidence = facts.map((fact): Evidence => {
    const text = sentenceOf(fact, finding.kind, tableFor(example.pair));
    return "other" in fact
      ? { kind: fact.kind, example: exampleOf(fact.other.pair), got: fact.other.answer, text }
      : { ...fact, text };
  });
  const source = facts.find((fact) => fact.kind === "line")?.source;
  return {
    ...finding,
    description: describeFinding(example.ruling, facts[0]),
    ...(facts[0]?.kind === "unsteady" && { kind: "unsteady" }),
    cause: causeOf(facts[0]),
    advice: adviceFor(facts[0], settings.reading.call),
    ...(flag && { flag }),
    where: evidence.find(({ kind }) => kind === "rule")?.text ?? "",
    ...(source && { source }),
    evidence,
    ...(finding.expected.hit && {
      timeLimits: timeLimits(example.pair, marginsOf(example.pair, settings)),
    }),
    ...(tolerance !== undefined && { tolerance }),
    ...(map && { map }),
  };
}
