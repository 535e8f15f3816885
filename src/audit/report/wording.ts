// Findings in words. The sentences for evidence are in facts.ts.
import type { Answer, Meaning, Miss, TouchPart } from "../../judge/answer.ts";
import type { Example } from "../../judge/case.ts";
import type { Ruling } from "../../judge/judge.ts";
import type { Settings } from "../../judge/settings.ts";
import { SYMPTOMS, describeWrong, said } from "../../judge/wording.ts";
import { digitsToTell, figure, listed, listedBriefly, plural, rounded } from "../../text/format.ts";
import { pairLines } from "../../text/pair.ts";
import { TIES } from "../../text/ties.ts";
import type { SourceLine } from "../ask/coverage.ts";
import type { Subject } from "../ask/subject.ts";
import type { Fact } from "../explain/explain.ts";
import type { ConventionKind } from "../explain/tally.ts";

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
  nothing: "null or nothing",
  record: "a record that holds no time",
  end: "the end of the step",
  nan: "NaN",
  infinity: "Infinity",
  negative: "a negative time",
  late: "a time past the step",
};

/** The reading, in words. */
export function describeSubject({ kind, calling, settings }: Subject): string {
  const { reading, walls, grid } = settings;
  const { gives, saysNo, normal, normalLength, point, behind } = reading;
  const length = normalLength === "offset" ? "is the offset between the centres" : "has length 1";
  const space = [
    {
      flat: "",
      spheres: "The balls are spheres",
      floor: "It works in x and z",
      wall: "It tests a ball against a wall",
    }[reading.space],
    behind && `A ball that starts to the ${behind} of start → end, with y upwards, passes through`,
    grid && `Every number is a multiple of ${grid}`,
    gives.includes("time") &&
      saysNo.length > 0 &&
      `It says no with ${listed(saysNo.map((way) => MISSES[way]))}`,
    normal && `${meaningText(normal, walls)}, and ${length}`,
    point && meaningText(point, walls),
  ]
    .flatMap((sentence) => (sentence ? ` ${sentence}.` : []))
    .join("");
  if (kind === "log") return `Its answers were read from the file.${space}`;
  const step = settings.dt ? "dt varies" : `the step is ${settings.step ?? 1}`;
  if (kind === "program") return `It was run on case files; ${step}.${space}`;
  if (!calling) return "It ended the process, so the audit stopped at that pair.";

  const { call, found, overwrites } = calling;
  const place = (path: string): string =>
    path === "result" ? "" : ` in ${path.replaceAll("?.[", "[").replaceAll("?.", ".")}`;
  const time =
    found.time && `a time${place(found.time)}${call.fractional ? ", as a share of the step" : ""}`;
  const parts = [found.verdict && `a verdict${place(found.verdict)}`, time]
    .filter(Boolean)
    .join(" and ");
  return `${call.expression} gives ${parts}; ${step}.${space}${overwrites ? " It overwrites its arguments." : ""}`;
}

export function meaningText(meaning: Meaning, walls: boolean): string {
  const other = walls ? "the wall" : "b";
  return {
    "from a": `Its normal points from a to ${other}`,
    "towards a": `Its normal points from ${other} to a`,
    "where the rims meet": `Its point is where ${walls ? "the ball meets the wall" : "the rims meet"}`,
    "a's centre": "Its point is a's centre",
    "b's centre": "Its point is b's centre",
  }[meaning];
}

export interface Conclusion {
  verdict: "passed" | "failed" | "inconclusive";
  /** How many answers are right beyond every margin. A pass needs enough of both kinds. */
  plainlyRight: { hits: number; misses: number };
  /** What the code takes or gives, and the verdict does not cover. */
  notJudged: string[];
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
  settings,
  isLog,
}: Conclusion): string {
  const { radius, position, speed } = settings;
  const ranges = isLog
    ? "among the file's rows"
    : `for radii ${radius.join(" to ")}, positions to ±${position} and speeds ${speed.join(" to ")} a step`;
  const caveat = notJudged.length > 0 ? ` Not judged: ${listedBriefly(notJudged)}.` : "";
  return `Plainly right: ${plural(hits, "hit")} and ${figure(misses)} ${misses === 1 ? "miss" : "misses"}, ${ranges}.${caveat}`;
}

export function verdictOn({
  verdict,
  faults,
  cases,
  isLog,
}: Conclusion & { faults: unknown[] }): string {
  const found = `${faults.length > 0 ? plural(faults.length, "fault") : "no fault"} in ${plural(cases, "case")}`;
  if (verdict === "inconclusive") {
    const cure = isLog
      ? "Log both a clear hit and a clear miss."
      : "Give larger radii, a finer grid or a smaller margin.";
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

export function exampleLines({ a, b, wall, dt }: Example): string[] {
  return pairLines(a, wall ?? b, dt);
}

export function sourceLines({ line, text, before = [] }: SourceLine): string[] {
  return [...before, text].map((each, at) => `${line - before.length + at} | ${each}`);
}
