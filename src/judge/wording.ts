// Answers and rulings in words, for the audit and the explorer alike.
import { type Example, shapesIn } from "../shapes/case.ts";
import { pairLines } from "../shapes/printed.ts";
import { rounded } from "../text/format.ts";
import { TIES } from "../text/ties.ts";
import type { Answer } from "./answer.ts";
import type { Ruling, Symptom } from "./judge.ts";

/** What follows "it". */
export const SYMPTOMS: Record<Symptom, string> = {
  missed: "misses hits",
  phantom: "reports phantom hits",
  "wrong time": "gives a wrong time",
  "wrong normal": "gives a wrong normal",
  "wrong point": "gives a wrong point",
  throws: "throws",
  hangs: "hangs",
  exits: "stops without an answer",
};
const FLAWS = {
  "parting time": "gives the time of parting for a start in contact",
  length: "gives a wrong normal, whose length is off",
};
const REASONS = { margin: "inside the margin", scale: "at an extreme scale" };

/** A kind of wrong answer, as what follows "it". */
export function describeWrong(ruling: Extract<Ruling, { symptom: Symptom }>): string {
  if (ruling.group === "precision") return `${SYMPTOMS[ruling.symptom]} ${REASONS[ruling.reason]}`;
  if (ruling.broken === "behind") return "says yes from behind a wall that is to be one-sided";
  if (ruling.broken) return `breaks the required convention (${TIES[ruling.broken]})`;
  if (ruling.flaw === "left out")
    return `leaves the ${ruling.symptom.replace("wrong ", "")} out of some hits`;
  if (ruling.flaw === "in overlap") return `${SYMPTOMS[ruling.symptom]} for an overlap`;
  return ruling.flaw ? FLAWS[ruling.flaw] : SYMPTOMS[ruling.symptom];
}

/** The ruling on one answer, as a sentence to the function's author. */
export function describeRuling(ruling: Ruling, { hit }: Answer): string {
  if (ruling.group === "right") return "Your function is right about this pair.";
  if (ruling.group === "left out") return "This case is left out, as the audit's flags ask.";
  if (ruling.group === "convention") {
    return hit && !ruling.isEntry
      ? `Your function is right, though either answer would do: ${TIES[ruling.tie]}.`
      : `Not a fault, but a convention: ${TIES[ruling.tie]}.`;
  }
  const { symptom } = ruling;
  const wrong = symptom === "missed" || symptom === "phantom" ? `A ${symptom} hit` : `A ${symptom}`;
  if (ruling.group === "precision")
    return `${wrong}, but ${REASONS[ruling.reason]}, so rounding may be the cause.`;
  return (ruling.broken ?? ruling.flaw)
    ? `It ${describeWrong(ruling)}.`
    : `${wrong}, by more than rounding explains. An audit looks for the cause.`;
}

export function exampleLines(example: Example): string[] {
  return pairLines(...shapesIn(example), example.dt);
}

export function said(
  { hit, time, crash }: { hit: boolean; time?: number | null; crash?: string },
  digits: number = 6,
): string {
  if (crash) return `nothing, as it ${crash}`;
  return !hit ? "no hit" : time == null ? "a hit" : `a hit at t = ${rounded(time, digits)}`;
}
