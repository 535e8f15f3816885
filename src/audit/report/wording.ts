// Findings in words. The sentences for evidence are in facts.ts.
import type { Answer, Meaning, Miss, TouchPart } from "../../judge/answer.ts";
import type { Ruling } from "../../judge/judge.ts";
import type { Reading } from "../../judge/reading.ts";
import type { Settings } from "../../judge/settings.ts";
import { SYMPTOMS, describeWrong, said } from "../../judge/wording.ts";
import { digitsToTell, figure, listedBriefly, plural, rounded } from "../../text/format.ts";
import { TIES } from "../../text/ties.ts";
import type { SourceLine } from "../ask/coverage.ts";
import type { Subject } from "../ask/subject.ts";
import type { Wear } from "../ask/wear.ts";
import type { Fact } from "../explain/explain.ts";
import type { ConventionKind } from "../explain/tally.ts";
import { asWritten } from "../find/fields.ts";
import type { AuditTable } from "../kinds/table.ts";
import { tableOf } from "../kinds/tables.ts";

export const CONVENTIONS: Record<ConventionKind, string> = {
  ...TIES,
  entry: "gives a time in the past for a start in contact",
  nan: "gives NaN for a miss",
  infinity: "gives an infinite time for a miss",
  negative: "gives a negative time for a miss",
  late: "gives a time past the step for a miss",
};

const WHOLE_FAULTS: Partial<Record<Fact["kind"], string>> = {
  unsteady: "gives the same pair different answers",
  lopsided: "misses an overlap that it finds once the scene is turned or moved",
  motion: "misses a closing overlap, but finds the same one with another motion",
  rounding: "errs by as much as single precision would",
};

export function describeFinding(ruling: Ruling, fact?: Fact): string {
  const whole = fact && WHOLE_FAULTS[fact.kind];
  return whole ?? ("symptom" in ruling ? describeWrong(ruling) : SYMPTOMS.missed);
}

const MISSES: Record<Miss, string> = {
  false: "false",
  nothing: "an empty answer",
  record: "a record that holds no time",
  end: "the end of the step",
  number: "a number within the step",
  nan: "NaN",
  infinity: "Infinity",
  negative: "a negative time",
  late: "a time past the step",
};

/** The reading, in words. */
export function describeSubject({ kind, calling, settings }: Subject): string {
  const { reading, grid, stillAlong = [] } = settings;
  const table = tableOf(settings);
  const { hit, gives, saysNo, normal, normalLength, point, behind, placed } = reading;
  const length = normalLength === "offset" ? "is the offset between the centres" : "has length 1";
  const space = [
    table.words.tests,
    placed && placingText(placed, settings),
    stillAlong.length > 0 &&
      (stillAlong.length > 1 ? "b is at rest" : `b never moves along ${stillAlong[0]}`),
    settings.spheres && "The balls are spheres",
    settings.floor && "It works in x and z",
    behind && `A ball that starts to the ${behind} of start → end, with y upwards, passes through`,
    grid && `Every number is a multiple of ${grid}`,
    hit
      ? `It hits if (${hit})`
      : gives.includes("time") &&
        saysNo.length > 0 &&
        `It says no with ${saysNo.map((way) => MISSES[way]).join(", or ")}`,
    normal && `${meaningText(normal, table)}, and ${length}`,
    point && meaningText(point, table),
  ]
    .flatMap((sentence) => (sentence ? ` ${sentence}.` : []))
    .join("");
  if (kind === "log") return `Its answers were read from the file.${space}`;
  const step = settings.dt ? "dt varies" : `the step is ${settings.step ?? 1}`;
  if (kind === "program") return `It was run on case files; ${step}.${space}`;
  if (!calling) return "It ended the process, so the audit stopped at that pair.";

  const { call, found, overwrites } = calling;
  const place = (path: string): string => (path === "result" ? "" : ` in ${asWritten(path)}`);
  const time =
    found.time && `a time${place(found.time)}${call.fractional ? ", as a share of the step" : ""}`;
  const parts = [found.verdict && `a verdict${place(found.verdict)}`, time]
    .filter(Boolean)
    .join(" and ");
  return `${call.expression} gives ${parts}; ${step}.${space}${overwrites ? " It overwrites its arguments." : ""}`;
}

function placingText({ a, b }: NonNullable<Reading["placed"]>, { shapes }: Settings): string {
  const words = { centre: "its centre", corner: "its least corner" };
  const theirs =
    a === b ? `Each is placed by ${words[a]}` : `It places a by ${words[a]}, and b by ${words[b]}`;
  const differing = shapes
    .split(",")
    .find((kind, at) => (kind === "box") !== ([a, b][at] === "corner"));
  if (!differing) return theirs;
  return `${theirs}, whereas examples give a ${differing} by ${words[differing === "box" ? "corner" : "centre"]}`;
}

export function meaningText(meaning: Meaning, { words: { other, meeting } }: AuditTable): string {
  return {
    "from a": `Its normal points from a to ${other}`,
    "towards a": `Its normal points from ${other} to a`,
    "where the rims meet": `Its point is where ${meeting}`,
    "a's centre": "Its point is a's centre",
    "b's centre": "Its point is b's centre",
    "a's corner": "Its point is a's least corner",
  }[meaning];
}

export interface Conclusion {
  verdict: "passed" | "failed" | "inconclusive";
  /** How many answers are right beyond every margin. A pass needs enough of both kinds. */
  plainlyRight: { hits: number; misses: number };
  /** What the code takes or gives, and the verdict does not cover. */
  notJudged: string[];
  /** The other functions of its file that may be detectors. */
  notAudited: string[];
  /** If it stops working after some hits, as code with a pool of results does. */
  wear?: Wear;
  /** How many cases were judged. */
  cases: number;
  settings: Settings;
  /** Whether the cases are the rows of a log, which has no ranges. */
  isLog: boolean;
}

/** The line that goes wherever the verdict goes. */
export function evidenceOn({
  plainlyRight: { hits, misses },
  notJudged,
  notAudited,
  wear,
  settings,
  isLog,
}: Conclusion): string {
  if (wear) return "";
  const { radius, position, speed } = settings;
  const ranges = isLog
    ? "among the file's rows"
    : `for ${tableOf(settings).words.sizes} ${radius.join(" to ")}, positions to ±${position} and speeds ${speed.join(" to ")} a step`;
  const caveat = Object.entries({ "Not judged": notJudged, "Not audited": notAudited })
    .map(([label, names]) => (names.length > 0 ? ` ${label}: ${listedBriefly(names)}.` : ""))
    .join("");
  return `Plainly right: ${plural(hits, "hit")} and ${figure(misses)} ${misses === 1 ? "miss" : "misses"}, ${ranges}.${caveat}`;
}

export function verdictOn({
  verdict,
  faults,
  cases,
  isLog,
  wear,
}: Conclusion & { faults: unknown[] }): string {
  if (wear)
    return (
      `Inconclusive: it stops working after ${plural(wear.hits, "hit")}, and throws ${JSON.stringify(wear.detail.slice(0, 200))}. ` +
      "If it lends its results from a pool, hand each one back in --call."
    );
  const found = `${faults.length > 0 ? plural(faults.length, "fault") : "no fault"} in ${plural(cases, "case")}`;
  if (verdict === "inconclusive") {
    const cure = isLog
      ? "Log both a clear hit and a clear miss."
      : "Give a larger --radius, a finer grid or a smaller margin.";
    return `Inconclusive: ${found}, but too few are plainly right. ${cure}`;
  }
  if (verdict === "passed") return `Passed: ${found}.`;
  return `Failed: ${found}${faults.length === 0 ? ", but --strict counts precision too" : ""}.`;
}

export const EXIT_STATUS = { passed: 0, failed: 1, inconclusive: 2 };

export function headline({
  description,
  count,
  cause,
}: {
  description: string;
  count: number;
  cause?: string;
}): string {
  return `it ${description} (${plural(count, "case")})${cause && cause !== UNKNOWN_CAUSE ? `: ${cause}` : ""}`;
}

/** The one thing that best explains a fault, apart from its line. Empty if nothing does. */
export function explanationOf({
  advice,
  evidence,
}: {
  advice: string;
  evidence: { kind: string; text: string }[];
}): string {
  return advice || (evidence.find(({ kind }) => kind !== "line")?.text ?? "");
}

export const UNKNOWN_CAUSE = "cause unknown";

export function contrast({
  expected,
  got,
}: {
  expected: { hit: boolean; time: number | null } & Pick<Answer, TouchPart>;
  got: Answer;
}): string {
  const part = (["normal", "point"] as const).find((each) => expected[each]);
  if (part && !got[part])
    return `Expected a ${part} with this hit, as with others, but it gives none.`;
  if (part && expected.time === 0) {
    const given = Object.values(got[part]!).map((value) => rounded(value, 6));
    const wanted =
      part === "point"
        ? "a point within one of them"
        : "a normal of the usual length that does not point backwards";
    return `They start in contact. Expected ${wanted}, but it gives (${given.join(", ")}).`;
  }
  if (part) {
    const theirs = Object.values(got[part]!);
    const digits = Math.min(
      ...Object.values(expected[part]!).flatMap((value, axis) =>
        value === theirs[axis] ? 17 : digitsToTell(value, theirs[axis], 6),
      ),
    );
    const [wanted, given] = [expected[part]!, got[part]!].map(
      (each) =>
        `(${Object.values(each)
          .map((value) => rounded(value, digits))
          .join(", ")})`,
    );
    return `Expected the ${part} ${wanted} at t = ${rounded(expected.time!, 6)}, but it gives ${given}.`;
  }
  const digits = digitsToTell(expected.time ?? 0, got.time, 6);
  const outcome =
    got.crash === "throws"
      ? `it throws ${JSON.stringify(got.detail?.slice(0, 200))}`
      : (got.detail ?? `it says ${said(got, digits)}`);
  return `Expected ${said(expected, digits)}, but ${outcome}${outcome.includes("\n") ? "" : "."}`;
}

export function sourceLines({ line, text, before = [] }: SourceLine): string[] {
  return [...before, text].map((each, at) => `${line - before.length + at} | ${each}`);
}
