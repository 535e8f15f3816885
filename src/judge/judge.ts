import type { Tie } from "../geometry/convention.ts";
import { depthOn, kindOfCase, numbersIn, tieIn, touchesWithin, truthOf } from "../shapes/ask.ts";
import { type Case, type Margins, spanOf } from "../shapes/case.ts";
import { isOblique } from "../shapes/sphere/plane.ts";
import {
  type Answer,
  type Ask,
  type Crash,
  SAME_TIME,
  type TouchPart,
  areAlike,
} from "./answer.ts";
import { isExtreme, isLeftOut, isRobust, isTimely, marginsOf, startsDeep } from "./margins.ts";
import { isBackwardsWhenFlush, wrongInOverlap } from "./overlap.ts";
import { asRead } from "./reading.ts";
import { type Settings, inRanges } from "./settings.ts";
import { type Touch, fits, hasLength, meaningIn } from "./touch.ts";

export type Symptom = "missed" | "phantom" | "wrong time" | `wrong ${TouchPart}` | Crash;

export type Ruling =
  | { group: "right" }
  /** The user asked for it not to be judged. */
  | { group: "left out" }
  | {
      group: "convention";
      tie: Tie | "behind";
      /** For a start in contact, it gave the time at which that began. */
      isEntry?: true;
    }
  | {
      group: "fault";
      symptom: Symptom;
      /** The required convention that it broke. */
      broken?: Tie | "behind";
      /** What is wrong with a time, a normal or a point, if it is not just its value. */
      flaw?: "left out" | "parting time" | "in overlap" | "length";
    }
  | { group: "precision"; symptom: Symptom; reason: "margin" | "scale" };

export interface Trial {
  pair: Case;
  answer: Answer;
  /** The exact time of first touch. */
  truth: number | null;
  ruling: Ruling;
}

/** Asks and judges. After too many crashes, there are fewer trials than cases. */
export type Try = (cases: readonly Case[]) => Trial[];

const RIGHT: Ruling = { group: "right" };

export function judging(ask: Ask, settings: Settings): Try {
  return (cases) => ask(cases).map((answer, index) => judge(cases[index]!, answer, settings));
}

export function judge(pair: Case, given: Answer, settings: Settings): Trial {
  const [truth, answer] = [truthOf(pair), asRead(given, settings.reading)];
  return { pair, answer, truth, ruling: rulingOn(truth, pair, answer, settings) };
}

function rulingOn(truth: number | null, pair: Case, answer: Answer, settings: Settings): Ruling {
  if (isLeftOut(pair, settings)) return { group: "left out" };
  if (answer.crash) return offTie(truth, pair, answer, settings);
  const depth = depthBehind(pair, settings);
  if (depth >= 0 && !answer.hit && truth !== null) return { group: "convention", tie: "behind" };
  // A ball that overlaps the line from behind may count as in contact.
  if (
    depth > 1 &&
    answer.hit &&
    depth > 1 + 2 * marginsOf(pair, settings).radii &&
    !isExtreme(pair, settings)
  )
    return { group: "fault", symptom: "phantom", broken: "behind" };
  const tie = truth === null ? undefined : tieIn(pair);
  return tie && !mayBeUndone(pair, settings)
    ? onTie(tie, pair, answer, settings)
    : offTie(truth, pair, answer, settings);
}

/** To place a shape by another point rounds its numbers, unless they are short. That may undo a fine tie. */
function mayBeUndone(pair: Case, settings: Settings): boolean {
  if (!settings.reading.placed || numbersIn(pair).every((value) => value === Math.fround(value)))
    return false;
  return !startsDeep(pair, marginsOf(pair, settings));
}

/** How far behind a one-sided wall's line the centre may start, given the margin, in radii. NaN for any other shape. */
function depthBehind(pair: Case, settings: Settings): number {
  const side = settings.reading.behind;
  return side ? depthOn(pair, side) + marginsOf(pair, settings).radii : NaN;
}

/** Whether the answer was plainly right or plainly wrong, so that an experiment can learn from it. */
export function isPlainlyJudged({ pair, ruling }: Trial, settings: Settings): boolean {
  if (ruling.group !== "right" && ruling.group !== "fault") return false;
  if (depthBehind(pair, settings) >= 0) return false;
  return !isExtreme(pair, settings) && isRobust(pair, marginsOf(pair, settings));
}

/** The normal or the point, if that is what the ruling finds wrong. */
export function partWrongIn(ruling: Ruling): TouchPart | undefined {
  return (["normal", "point"] as const).find(
    (part) => "symptom" in ruling && ruling.symptom === `wrong ${part}`,
  );
}

function offTie(truth: number | null, pair: Case, answer: Answer, settings: Settings): Ruling {
  const tolerance = settings.margin * (pair.dt < Infinity ? pair.dt : truth!);
  const symptom = symptomOf(answer, truth, tolerance);
  const ruling = symptom && onSymptom(symptom, pair, answer, settings);
  if (ruling?.group === "fault" || !truth || !answer.hit) return ruling ?? RIGHT;
  // A time that is out by no more than rounding must not hide a wrong normal.
  return onParts({ pair, answer, truth }, settings) ?? ruling ?? RIGHT;
}

/** The ruling on a hit that lacks something, or has a wrong normal or point. */
function onParts(touch: Touch, settings: Settings): Ruling | undefined {
  const [{ pair, answer }, { reading }] = [touch, settings];
  const lacking = reading.gives.find((part) => answer[part] === undefined);
  if (!lacking && !answer.normal && !answer.point) return undefined;
  const margins = marginsOf(pair, settings);
  const misplaced = (["normal", "point"] as const).find(
    (part) => !fits(part, meaningIn(part, touch, reading), touch, margins),
  );
  if (misplaced) return onSymptom(`wrong ${misplaced}`, pair, answer, settings);
  if (!lacking && hasLength(reading.normalLength, touch, margins.radii)) return undefined;
  const ruling = onSymptom(`wrong ${lacking ?? "normal"}`, pair, answer, settings);
  return ruling.group === "fault" ? { ...ruling, flaw: lacking ? "left out" : "length" } : ruling;
}

function onSymptom(symptom: Symptom, pair: Case, answer: Answer, settings: Settings): Ruling {
  if (answer.crash ? !inRanges(pair, settings) : isExtreme(pair, settings)) {
    return { group: "precision", symptom, reason: "scale" };
  }
  const margins = marginsOf(pair, settings);
  const isClose =
    !isRobust(pair, margins) || (symptom === "wrong time" && isTimely(pair, answer.time!, margins));
  return isClose && !answer.crash
    ? { group: "precision", symptom, reason: "margin" }
    : { group: "fault", symptom };
}

function symptomOf(answer: Answer, truth: number | null, tolerance: number): Symptom | undefined {
  if (answer.crash) return answer.crash;
  if (truth === null) return answer.hit ? "phantom" : undefined;
  if (!answer.hit) return "missed";
  return Math.abs((answer.time ?? truth) - truth) <= tolerance ? undefined : "wrong time";
}

/** The verdict on a tie is the detector's to choose, but a time that it gives must make sense. */
function onTie(tie: Tie, pair: Case, answer: Answer, settings: Settings): Ruling {
  if (isExtreme(pair, settings)) return { group: "convention", tie };
  const margins = marginsOf(pair, settings);
  // In an oblique plane, rounding may have undone a fine tie.
  const required =
    isOblique(pair) && !startsDeep(pair, margins) ? undefined : settings.require[tie];
  if (required === (answer.hit ? "miss" : "hit")) {
    return { group: "fault", symptom: answer.hit ? "phantom" : "missed", broken: tie };
  }
  if (!answer.hit) return { group: "convention", tie };
  // A slide may start in contact too.
  if (tie === "closing" || tie === "parting" || touchesWithin(pair, 0))
    return onOverlap(tie, pair, answer, margins, settings);
  return answer.time === undefined || isTimely(pair, answer.time, margins)
    ? { group: "convention", tie }
    : { group: "fault", symptom: "wrong time" };
}

/** A hit for a start in contact. Its time is 0, or else the one at which the contact began. */
function onOverlap(
  tie: Tie,
  pair: Case,
  answer: Answer,
  margins: Margins,
  settings: Settings,
): Ruling {
  const { reading } = settings;
  const isAtOnce = answer.time === undefined || isTimely(pair, answer.time, margins);
  if (isAtOnce && reading.gives.length === 0) return { group: "convention", tie };
  const [overlap, isDeep] = [kindOfCase(pair).overlapOf(pair), startsDeep(pair, margins)];
  const isAt = (time: number): boolean =>
    !Number.isNaN(answer.time) &&
    areAlike(answer, { hit: true, time }, Math.max(spanOf(pair.dt), Math.abs(answer.time!)));
  const isEntry = !isAtOnce && answer.time! < 0 && !!overlap && isAt(overlap.entry);
  if (isEntry && settings.require[tie])
    return { group: "fault", symptom: "wrong time", broken: tie };
  if (overlap && !isAtOnce && !isEntry) {
    if (!isDeep) return { group: "precision", symptom: "wrong time", reason: "margin" };
    const isParting = Math.abs(answer.time! / overlap.exit - 1) < SAME_TIME;
    return { group: "fault", symptom: "wrong time", ...(isParting && { flaw: "parting time" }) };
  }
  // Behind a one-sided wall, or near another part of one, the answer may be for another touch.
  const isPlain = !!overlap && !(depthBehind(pair, settings) >= 0);
  const lacking = isDeep && isPlain && reading.gives.find((part) => answer[part] === undefined);
  if (lacking) return { group: "fault", symptom: `wrong ${lacking}`, flaw: "left out" };
  const wrong = isDeep
    ? wrongInOverlap(pair, answer, reading, margins, isPlain)
    : isPlain && isBackwardsWhenFlush(pair, answer, reading) && "normal";
  if (wrong) return { group: "fault", symptom: `wrong ${wrong}`, flaw: "in overlap" };
  return { group: "convention", tie, ...(isEntry && { isEntry }) };
}
