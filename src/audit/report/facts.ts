// Evidence in words. A sentence says what was observed; only a known mistake is given as a cause.
import { exampleLines, said } from "../../judge/wording.ts";
import { exampleOf } from "../../shapes/ask.ts";
import { figure, listed } from "../../text/format.ts";
import type { Fact } from "../explain/explain.ts";
import type { LineFact } from "../explain/line.ts";
import type { Clause, RuleFact } from "../explain/rule.ts";
import type { Among } from "../explain/study.ts";
import type { Change } from "../explain/symmetry.ts";
import { afterTheMove } from "../find/inputs.ts";
import { type AuditTable, type Cause, quantityNamed } from "../kinds/table.ts";
import { UNKNOWN_CAUSE, meaningText } from "./wording.ts";

const ADVICE: Record<Cause, string> = {
  "reversed relative velocity":
    "With d = b − a, the distance changes at b's velocity minus a's. Check the order of both subtractions.",
  "the velocities added": "The relative velocity is their difference.",
  "the other ball's velocity ignored": "Subtract one velocity from the other before the test.",
  "end-of-frame tunnelling":
    "It looks only at the end of the step, so a fast one jumps over. Solve for the time of contact.",
  "substep tunnelling":
    "It looks at some instants, and a short contact falls between them. Solve for the time of contact.",
  "a missing end cap":
    "The balls can touch before their closest approach. Clamp that time to the step, or test the end of the step too.",
  "a yes for contact in the past": "Reject a contact whose time is below 0.",
  "a yes for contact beyond the step": "Reject a contact whose time is past the end of the step.",
  "the exit time returned": "It takes the larger root, when the balls part. Take the smaller one.",
  "a wrong radius sum": "The balls touch at a distance of a.r + b.r. Add first, and then square.",
  "the step's length ignored": "It acts as if dt were 1.",
  "an absolute epsilon": "It gives up below a fixed relative speed. Compare with 0 instead.",
  "an angle or quadrant error":
    "The answer depends on which way the pair points. Look at signs, and at how angles are found and wrapped.",
  "a division by zero":
    "It misses when the relative motion runs exactly along one axis. Look for a slope, or a guard around one.",
  "a still axis taken to overlap":
    "Where the speed along an axis is 0, it never looks at that axis. If they are apart along it, that is a miss.",
  "square corners for a ball":
    "It tests the square around the ball. Where that meets a corner, test the ball against the corner itself, as a ball of radius 0.",
  "the other's velocity left out": "Subtract b's velocity from a's before the test.",
  "the normal taken from the centres":
    "On a long box, the line between the centres does not tell the face. Take the normal of the axis that closed last.",
  "0 × ∞ where two edges are in line":
    "A gap of 0 at a speed of 0 gives NaN, which fails every comparison. Treat a still axis apart: it overlaps always, or never.",
  "the wall's ends missing":
    "It tests only the face. Also test each end as a ball of radius 0 at rest.",
  "the wall's first end missing": "Test the first end too, as a ball of radius 0 at rest.",
  "the wall's second end missing": "Test the second end too, as a ball of radius 0 at rest.",
  "the wall's face missing":
    "It tests only the two ends. Also find when the ball comes within its radius of the wall's line.",
  "an endless line":
    "It treats the wall as a line without ends. Check that the touch lies between the ends, and test the ends themselves.",
  "the range along the wall tested at the start":
    "It asks where along the wall the ball starts. Ask where it is at the time of the touch.",
};

const CHANGES: Record<Change, string> = {
  nudged: "the pair is nudged, so that no number or difference is exactly 0",
  flattened: "the same scene is laid in the plane z = 0",
  "unit step": "the same paths are travelled in a step of 1",
  carried: "both are given the same extra velocity, so that one is at rest",
  moved: "the scene is moved, so that one of them starts at the origin",
  turned: "the scene is turned",
  mirrored: "the scene is mirrored",
  swapped: "a and b are swapped",
  "ends swapped": "the wall's ends are swapped",
  enlarged: "the scene is scaled up",
  shrunk: "the scene is scaled down",
};

export const AMONG: Record<Among, string> = {
  hits: "touching pairs",
  misses: "clear pairs",
  all: "pairs",
};
const FAILURES: Record<string, string> = { missed: "missed pair", phantom: "phantom hit" };
const SENSES = { "<": "below", "≤": "at most", ">": "above", "≥": "at least" };
const FACTORS: Record<number, string> = { 1: "", 0.5: "half ", 2: "twice ", [-1]: "minus " };

const of = (part: number, whole: number): string => `${figure(part)} of ${figure(whole)}`;

const signed = (offset: number): string =>
  offset === 0 ? "" : ` ${offset > 0 ? "plus" : "minus"} ${Math.abs(offset)}`;

export function causeOf(fact: Fact | undefined): string {
  return fact?.kind === "mistake" ? fact.causes.join(" and ") : UNKNOWN_CAUSE;
}

/** `call` is that of a function. */
export function adviceFor(fact: Fact | undefined, call: string | undefined): string {
  if (fact?.kind !== "mistake") return "";
  const later = call && causeOf(fact) === "reversed relative velocity" && afterTheMove(call);
  const otherwise = later
    ? [`If it runs after the move, and looks back, give --call '${later}'.`]
    : [];
  return [...fact.causes.map((cause) => ADVICE[cause]), ...otherwise].join(" ");
}

export function sentenceOf(fact: Fact, symptom: string, table: AuditTable): string {
  switch (fact.kind) {
    case "mistake":
      return `It answers as that mistake does on ${of(fact.agreeing, fact.tried)} fresh cases.`;
    case "ignored":
      return `Whether and when it hits does not depend on ${fact.input}: changing that changed none of ${figure(fact.tried)} answers.`;
    case "line":
      return lineSentence(fact, FAILURES[symptom] ?? "failing pair");
    case "rule":
      return ruleSentence(fact, table);
    case "symmetry":
      return `The answer changes when ${CHANGES[fact.change]}: ${of(fact.cured, fact.tried)} failures then come right.`;
    case "time": {
      const value =
        fact.factor === 0
          ? "0"
          : `${FACTORS[fact.factor] ?? `${fact.factor} times `}${fact.basis}${signed(fact.offset)}`;
      return `The time is ${value} (${of(fact.matching, fact.tried)} fresh failures).`;
    }
    case "reach": {
      const { name, between } = table.reach!;
      const reach =
        fact.offset === 0 ? `${fact.factor} times ${name}` : `${name}${signed(fact.offset)}`;
      return `At the time that it gives, ${between} are ${reach} apart (${of(fact.matching, fact.tried)} fresh failures).`;
    }
    case "grid":
      return `The time is a multiple of ${fact.spacing} steps (${of(fact.matching, fact.tried)} fresh failures).`;
    case "time right":
      return `The time is right for pairs ${fact.when} (${of(fact.right, fact.tried)}), and wrong for most others (${of(fact.othersWrong, fact.others)}).`;
    case "place": {
      const failures = `(${of(fact.matching, fact.tried)} failures)`;
      const given = meaningText(fact.meaning, table);
      return fact.when === "the touch"
        ? `${given} here ${failures}, but not in its other answers. It must keep to one meaning.`
        : `${given} at ${fact.when}, and not at the touch ${failures}.`;
    }
    case "rounding":
      return "Single precision would explain every one of these. If the code computes in float32, add --float32.";
    case "unsteady":
      return `Another time it says ${said(fact.other.answer)}. It keeps state or uses chance, so nothing else was diagnosed.`;
    case "motion":
      return `It says a hit for ${exampleLines(exampleOf(fact.other.pair)).join(", ")}. If any motion is a hit there, every closing one must be.`;
    case "lopsided":
      return `It says a hit for ${exampleLines(exampleOf(fact.other.pair)).join(", ")}. A convention cannot depend on direction or place.`;
  }
}

function lineSentence(
  { source, leaving, tried, rightLeaving, rightTried, among }: LineFact,
  failure: string,
): string {
  const who =
    leaving === tried
      ? `Every ${failure} tried (${figure(tried)}) leaves`
      : `${of(leaving, tried)} ${failure}s leave`;
  const kind = { hits: "right hit", misses: "right miss", all: "other pair" }[among];
  const others =
    rightTried === 0
      ? ""
      : rightLeaving === 0
        ? `, and no ${kind} does`
        : `, and hardly any ${kind} does (${of(rightLeaving, rightTried)})`;
  return `${who} at line ${source.line} of ${source.file}${others}:`;
}

function ruleSentence(
  { clauses, among, covered, failures, under, isSharp, isExact }: RuleFact,
  table: AuditTable,
): string {
  if (clauses.length === 0) return `It gets hardly any ${AMONG[among]} right.`;
  const how = isExact
    ? "exactly when"
    : covered === failures
      ? "only when"
      : isSharp
        ? "when"
        : "mostly when";
  const counts = `that covers ${of(covered, failures)} failures, and ${of(covered, under)} such ${AMONG[among]} fail`;
  return `Wrong ${how} ${listed(clauses.map((clause) => clauseText(clause, table)))}. On fresh cases ${counts}.`;
}

export function clauseText({ quantity, is, value }: Clause, table: AuditTable): string {
  const [{ pivots, phrase }, isAbove] = [quantityNamed(quantity, table), is === ">" || is === "≥"];
  const [atMost, above, below = atMost, atLeast = above] = pivots?.[value] ?? [];
  return (
    { "≤": atMost, ">": above, "<": below, "≥": atLeast }[is] ??
    phrase?.(isAbove, value) ??
    `${quantity} is ${SENSES[is]} ${value}`
  );
}
