// Findings in words. The sentences for evidence are in facts.ts.
import type { Answer, Meaning, Part } from "../../judge/answer.ts";
import type { Example } from "../../judge/case.ts";
import type { Ruling } from "../../judge/judge.ts";
import { SYMPTOMS, describeWrong, said } from "../../judge/wording.ts";
import { plural, rounded } from "../../text/format.ts";
import { pairLines } from "../../text/pair.ts";
import { TIES } from "../../text/ties.ts";
import type { Source } from "../ask/coverage.ts";
import type { Subject } from "../ask/subject.ts";
import type { Fact } from "../explain/explain.ts";
import type { ConventionKind } from "../explain/tally.ts";

export const CONVENTIONS: Record<ConventionKind, string> = {
  ...TIES,
  exit: "gives the time of parting for a start in contact",
  entry: "gives a time in the past for a start in contact",
  nan: "gives NaN for a miss",
  infinity: "gives an infinite time for a miss",
  negative: "gives a negative time for a miss",
  late: "gives a time past the step for a miss",
};

const WHOLE_FAULTS: Partial<Record<Fact["kind"], string>> = {
  unsteady: "gives the same pair different answers",
  lopsided: "misses an overlap that it finds once the scene is turned or moved",
  rounding: "errs by as much as single precision would",
};

export function describeFinding(ruling: Ruling, fact?: Fact): string {
  const whole = fact && WHOLE_FAULTS[fact.kind];
  return whole ?? ("symptom" in ruling ? describeWrong(ruling) : SYMPTOMS.missed);
}

/** With `isGuess`, its hits were too wrong to show what it means by a normal or a point. */
export function describeSubject({ kind, calling, settings }: Subject, isGuess: boolean): string {
  const stated = (meaning: Meaning): string => {
    const text = meaningText(meaning, settings.walls);
    return isGuess ? ` It is judged as if ${text.toLowerCase()}.` : ` ${text}.`;
  };
  const space = [
    settings.spheres && " The balls are spheres.",
    settings.floor && " It works in x and z.",
    settings.walls && " It tests a ball against a wall.",
    settings.grid && ` Every number is a multiple of ${settings.grid}.`,
    ...[settings.habits.normal, settings.habits.point].map((meaning) => meaning && stated(meaning)),
  ]
    .filter(Boolean)
    .join("");
  if (kind === "log") return `Its answers were read from the file.${space}`;
  const step = settings.dt ? "dt varies" : `the step is ${settings.step ?? 1}`;
  if (kind === "program") return `It was run on case files; ${step}.${space}`;
  if (!calling) return "It ended the process, so the audit stopped at that pair.";

  const { call, found, overwrites } = calling;
  const place = (path: string): string =>
    path === "result" ? "" : ` in ${path.replaceAll("?.[", "[").replaceAll("?.", ".")}`;
  const time =
    found.time &&
    `a time${place(found.time)}${call.fractional ? ", as a share of the step" : ""}${call.endIsMiss ? ", with the end of the step for a miss" : ""}`;
  const gives = [found.verdict && `a verdict${place(found.verdict)}`, time]
    .filter(Boolean)
    .join(" and ");
  return `${call.expression} gives ${gives}; ${step}.${space}${overwrites ? " It overwrites its arguments." : ""}`;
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

/** Stands beside the verdict. Empty if that covers everything. */
export function caveatOn({ notJudged }: { notJudged: string[] }): string {
  return notJudged.length > 0 ? `Not judged: ${notJudged.join(", ")}.` : "";
}

export function verdictOn({
  passed,
  faults,
  cases,
}: {
  passed: boolean;
  faults: unknown[];
  cases: number;
}): string {
  const found = faults.length > 0 ? plural(faults.length, "fault") : "no fault";
  const strictly = !passed && faults.length === 0 ? ", but --strict counts precision too" : "";
  return `${passed ? "Passed" : "Failed"}: ${found} in ${plural(cases, "case")}${strictly}.`;
}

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
  expected: { hit: boolean; time: number | null } & Pick<Answer, Part>;
  got: Answer;
}): string {
  const part = (["normal", "point"] as const).find((each) => expected[each]);
  if (part) {
    const [wanted, given] = [expected[part]!, got[part]!].map(
      (each) =>
        `(${Object.values(each)
          .map((value) => rounded(value, 6))
          .join(", ")})`,
    );
    return `Expected the ${part} ${wanted} at t = ${rounded(expected.time!, 6)}, but it gives ${given}.`;
  }
  const digits = rounded(expected.time ?? 0, 6) === rounded(got.time ?? 1, 6) ? 15 : 6;
  const outcome =
    got.crash === "throws"
      ? `it throws ${JSON.stringify(got.detail?.slice(0, 200))}`
      : (got.detail ?? `it says ${said(got, digits)}`);
  return `Expected ${said(expected, digits)}, but ${outcome}${outcome.includes("\n") ? "" : "."}`;
}

export function exampleLines({ a, b, wall, dt }: Example): string[] {
  return pairLines(a, wall ?? b, dt);
}

export function sourceLines({ line, text, before = [] }: Source): string[] {
  return [...before, text].map((each, at) => `${line - before.length + at} | ${each}`);
}
