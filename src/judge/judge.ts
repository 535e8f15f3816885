import type { Tie } from "../geometry/convention.ts";
import { type Answer, type Ask, type Crash, MEANINGS, type Part, areAlike } from "./answer.ts";
import type { Case } from "./case.ts";
import { isExtreme, isRobust, isTimely, marginsOf, startsDeep } from "./margins.ts";
import { obstacleOf, truthOf } from "./obstacle.ts";
import { type Settings, inRanges } from "./settings.ts";
import { isOblique } from "./space.ts";
import { type Touch, fits } from "./touch.ts";

export type Symptom = "missed" | "phantom" | "wrong time" | `wrong ${Part}` | Crash;
/** Times other than 0 that a detector may mean to give for a start in contact. */
export type OddTime = "entry" | "exit";

export type Ruling =
  | { group: "right" }
  /** The user asked for it not to be judged. */
  | { group: "left out" }
  | { group: "convention"; tie: Tie | "behind"; oddTime?: OddTime }
  | {
      group: "fault";
      symptom: Symptom;
      /** The convention that it broke: a required one, or the one that it keeps elsewhere. */
      broken?: Tie | "behind";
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

export function judge(pair: Case, answer: Answer, settings: Settings): Trial {
  const truth = truthOf(pair);
  return { pair, answer, truth, ruling: rulingOn(truth, pair, answer, settings) };
}

function rulingOn(truth: number | null, pair: Case, answer: Answer, settings: Settings): Ruling {
  const obstacle = obstacleOf(pair);
  if (!settings.ends && obstacle.turnsOnEnds(pair, marginsOf(pair, settings)))
    return { group: "left out" };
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
  const tie = truth === null ? undefined : obstacle.tieOf(pair);
  return tie ? onTie(tie, pair, answer, settings) : offTie(truth, pair, answer, settings);
}

/** How far behind a one-sided wall's line the centre may start, given the margin, in radii. NaN for any other obstacle. */
function depthBehind(pair: Case, settings: Settings): number {
  const side = settings.habits.behind;
  return side ? obstacleOf(pair).depthOn(pair, side) + marginsOf(pair, settings).radii : NaN;
}

/** Whether the answer was plainly right or plainly wrong, so that an experiment can learn from it. */
export function isTelling({ pair, ruling }: Trial, settings: Settings): boolean {
  if (ruling.group !== "right" && ruling.group !== "fault") return false;
  if (depthBehind(pair, settings) >= 0) return false;
  return !isExtreme(pair, settings) && isRobust(pair, marginsOf(pair, settings));
}

/** With fewer of the touches right than this share, they may be right by chance, as head-on ones often are. */
const FEWEST_RIGHT = 0.25;

/** Whether so few hits are right that the unit of the time, and the direction of the normal, are only guesses. */
export function leavesMeaningOpen(trials: readonly Trial[]): boolean {
  const touchesRuled = (group: Ruling["group"]): number =>
    trials.filter(({ truth, ruling }) => truth && ruling.group === group).length;
  const [right, wrong] = [touchesRuled("right"), touchesRuled("fault")];
  return right < FEWEST_RIGHT * (right + wrong);
}

/** The normal or the point, if that is what the ruling finds wrong. */
export function partWrongIn(ruling: Ruling): Part | undefined {
  return (["normal", "point"] as const).find(
    (part) => "symptom" in ruling && ruling.symptom === `wrong ${part}`,
  );
}

function offTie(truth: number | null, pair: Case, answer: Answer, settings: Settings): Ruling {
  const tolerance = settings.margin * (pair.dt < Infinity ? pair.dt : truth!);
  const symptom = symptomOf(answer, truth, tolerance);
  const misplaced =
    truth && (answer.normal ?? answer.point)
      ? misplacedPart({ pair, answer, truth }, settings)
      : undefined;
  const ruling = symptom && onSymptom(symptom, pair, answer, settings);
  // A time that is out by no more than rounding must not hide a wrong normal.
  if (ruling?.group === "fault" || !misplaced) return ruling ?? RIGHT;
  return onSymptom(`wrong ${misplaced}`, pair, answer, settings);
}

function misplacedPart(touch: Touch, settings: Settings): Part | undefined {
  const margins = marginsOf(touch.pair, settings);
  return (["normal", "point"] as const).find(
    (part) => !fits(part, settings.habits[part] ?? MEANINGS[part][0], touch, margins),
  );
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
  const startsApart = tie === "tangent" || tie === "end";
  // In an oblique plane, rounding may have undone a fine tie.
  const required =
    isOblique(pair) && !startsDeep(pair, margins) ? undefined : settings.require[tie];
  if (required === (answer.hit ? "miss" : "hit")) {
    return { group: "fault", symptom: answer.hit ? "phantom" : "missed", broken: tie };
  }
  const { hit, time } = answer;
  if (!hit || time === undefined || isTimely(pair, time, margins)) {
    return { group: "convention", tie };
  }

  const oddTime = startsApart ? undefined : oddTimeOf(pair, answer);
  if (oddTime && required) return { group: "fault", symptom: "wrong time", broken: tie };
  if (oddTime) return { group: "convention", tie, oddTime };
  return startsApart || startsDeep(pair, margins)
    ? { group: "fault", symptom: "wrong time" }
    : { group: "precision", symptom: "wrong time", reason: "margin" };
}

function oddTimeOf(pair: Case, answer: Answer): OddTime | undefined {
  const is = (time: number): boolean => areAlike(answer, { hit: true, time }, pair.dt);
  if (Number.isNaN(answer.time)) return undefined;
  if (answer.time! < 0) return "entry";
  const times = obstacleOf(pair).timesOfParting(pair);
  return times.some((exit) => is(exit) || is(Math.min(exit, pair.dt))) ? "exit" : undefined;
}
