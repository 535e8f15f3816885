// The report: what audit() returns, and --json prints.
import type { Answer } from "../../judge/answer.ts";
import type { Call } from "../../judge/call.ts";
import type { Example } from "../../judge/case.ts";
import type { Symptom, Trial } from "../../judge/judge.ts";
import { marginsOf, timeLimits } from "../../judge/margins.ts";
import { exampleOf } from "../../judge/obstacle.ts";
import type { Settings } from "../../judge/settings.ts";
import type { Source } from "../ask/coverage.ts";
import type { Subject } from "../ask/subject.ts";
import { bySimplicity } from "../explain/cost.ts";
import type { Explained, Fact } from "../explain/explain.ts";
import type { FailureMap } from "../explain/map.ts";
import { probesFor } from "../explain/probes-for.ts";
import type { ConventionKind, Tally } from "../explain/tally.ts";
import { adviceFor, causeOf, sentenceOf } from "./facts.ts";
import { CONVENTIONS, describeConvention, describeFinding, describeSubject } from "./wording.ts";

/** A kind of wrong answer, with one example. */
export interface Finding {
  kind: Symptom | "unsteady";
  description: string;
  /** How many cases showed it. */
  count: number;
  example: Example;
  /** Where the example stands in a case file. */
  line?: number;
  /** The truth about the example, or else what a required convention asks for. */
  expected: { hit: boolean; time: number | null };
  got: Answer;
}

/** One observation, as data and as a sentence. */
export type Evidence = (
  Exclude<Fact, { other: Trial }> | { kind: "unsteady" | "lopsided"; example: Example; got: Answer }
) & { text: string };

export interface Fault extends Finding {
  /** The known mistakes that it answers like, joined by "and", or else "cause unknown". */
  cause: string;
  /** What to look for; empty if the cause is unknown. */
  advice: string;
  /** The rule that the failures obey; empty if none was found. */
  where: string;
  /** The statement at which the failures leave, if one stands out. */
  source?: Source;
  /** The most telling first. */
  evidence: Evidence[];
  /** The times that would have passed for the example. */
  timeLimits?: [earliest: number, latest: number];
  /** @internal */
  map?: FailureMap;
}

export interface ConventionFinding {
  kind: ConventionKind;
  description: string;
  answer: "hit" | "miss" | "mixed";
  count: number;
  example: Example;
}

export interface AuditReport {
  /** How the code was called and understood. */
  readAs: string;
  call: Pick<Call, "passesDt" | "fractional"> & Partial<Call> & { overwrites?: boolean };
  /** How many cases it was asked about. */
  cases: number;
  settings: Settings;
  /** No fault; and under `strict`, no precision finding either. */
  passed: boolean;
  faults: Fault[];
  conventions: ConventionFinding[];
  precision: (Finding & { reason: "margin" | "scale" })[];
}

/** The example of a precision finding is the simplest of this many first cases. */
const MOST_CANDIDATES = 500;

export function reportOf(tally: Tally, explained: Explained[], subject: Subject): AuditReport {
  const { settings, calling } = subject;
  const faults = explained.map((each) => faultOf(each, settings));
  const precision = tally.failures("precision").flatMap(({ trials, count }) => {
    const example = bySimplicity(trials.slice(0, MOST_CANDIDATES), ({ pair }) => pair)[0]!;
    return "reason" in example.ruling
      ? [{ ...findingOf(example, count), reason: example.ruling.reason }]
      : [];
  });
  return {
    readAs: describeSubject(subject),
    call: calling
      ? { ...calling.call, overwrites: calling.overwrites }
      : { passesDt: settings.dt, fractional: false },
    cases: tally.count,
    settings,
    passed: faults.length === 0 && !(settings.strict && precision.length > 0),
    faults,
    conventions: conventionsOf(tally),
    precision,
  };
}

function findingOf({ pair, answer, truth, ruling }: Trial, count: number): Finding {
  const mustMiss = ruling.group === "fault" && ruling.broken && ruling.symptom === "phantom";
  const time = mustMiss ? null : truth;
  return {
    // The one fault whose example is a convention, taken alone, is an overlap that is missed.
    kind: "symptom" in ruling ? ruling.symptom : "missed",
    description: describeFinding(ruling),
    count,
    example: exampleOf(pair),
    ...(pair.row?.line !== undefined && { line: pair.row.line }),
    expected: { hit: time !== null, time },
    got: answer,
  };
}

function faultOf({ example, count, facts, map }: Explained, settings: Settings): Fault {
  const finding = findingOf(example, count);
  const evidence = facts.map((fact): Evidence => {
    const text = sentenceOf(fact, finding.kind, probesFor(example.pair));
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
    advice: adviceFor(facts[0]),
    where: evidence.find(({ kind }) => kind === "rule")?.text ?? "",
    ...(source && { source }),
    evidence,
    ...(finding.expected.hit && {
      timeLimits: timeLimits(example.pair, marginsOf(example.pair, settings)),
    }),
    ...(map && { map }),
  };
}

function conventionsOf({ conventions }: Tally): ConventionFinding[] {
  return (Object.keys(CONVENTIONS) as ConventionKind[]).flatMap((kind) => {
    const counted = conventions.get(kind);
    if (!counted) return [];
    const { first, hits, count } = counted;
    const answer = hits === count ? "hit" : hits === 0 ? "miss" : "mixed";
    return {
      kind,
      description: describeConvention(kind, counted),
      answer,
      count,
      example: exampleOf(first),
    };
  });
}
