import { type Ball, pairNumbers } from "../../geometry/ball.ts";
import { collides } from "../../geometry/collides.ts";
import { type Tie, tieOf } from "../../geometry/convention.ts";
import { timeOfImpact } from "../../geometry/time-of-impact.ts";
import { type Case, relativeStep } from "../case.ts";
import { type Settings, inRanges } from "../settings.ts";

export type Crash = "throws" | "hangs" | "exits";
export type Symptom = "missed" | "phantom" | "wrong time" | Crash;

/** Ways of saying "no" that a caller could take for a time. */
export const ODD_MISSES = {
  nan: "gives NaN for a miss",
  infinity: "gives an infinite time for a miss",
  negative: "gives a negative time for a miss",
  late: "gives a time past the step for a miss",
} as const;

/** What a detector said about a case. */
export interface Answer {
  hit: boolean;
  time?: number;
  oddMiss?: keyof typeof ODD_MISSES;
  crash?: Crash;
  /** The message of a crash. */
  detail?: string;
}

export type Ruling =
  | { group: "right" }
  | { group: "convention"; tie: Tie }
  | { group: "fault"; symptom: Symptom; tie?: Tie }
  | { group: "precision"; symptom: Symptom; reason: "inside the margin" | "at an extreme scale" };

const RIGHT: Ruling = { group: "right" };
/** Sizes beyond these are extreme, unless the user's ranges take them in. */
const EXTREME = { largest: 1e9, smallest: 1e-6, reaches: 1e6 };

export function answerFromTime(time: number, dt: number): Answer {
  if (Number.isNaN(time)) return { hit: false, oddMiss: "nan" };
  if (!Number.isFinite(time)) return { hit: false, oddMiss: "infinity" };
  if (time < 0 || time > dt) return { hit: false, oddMiss: time < 0 ? "negative" : "late" };
  return { hit: true, time };
}

export function judge(pair: Case, answer: Answer, settings: Settings): Ruling {
  const { a, b, dt } = pair;
  const truth = timeOfImpact(a, b, dt);
  const tie = truth === null || answer.crash ? undefined : tieOf(a, b, dt);
  if (tie) {
    const broken = settings.require[tie] === (answer.hit ? "miss" : "hit");
    if (!broken || isExtreme(pair, settings)) return { group: "convention", tie };
    return { group: "fault", symptom: answer.hit ? "phantom" : "missed", tie };
  }

  const symptom = symptomOf(answer, truth, timeTolerance(dt, truth, settings));
  if (!symptom) return RIGHT;
  if (answer.crash ? !inRanges(pair, settings) : isExtreme(pair, settings)) {
    return { group: "precision", symptom, reason: "at an extreme scale" };
  }
  if (answer.crash || isRobust(pair, settings.margin)) return { group: "fault", symptom };
  return { group: "precision", symptom, reason: "inside the margin" };
}

export function timeTolerance(dt: number, truth: number | null, { margin }: Settings): number {
  return margin * (dt === Infinity ? (truth ?? 0) : dt);
}

export function symptomOf(
  answer: Answer,
  truth: number | null,
  tolerance: number,
): Symptom | undefined {
  if (answer.crash) return answer.crash;
  if (truth === null) return answer.hit ? "phantom" : undefined;
  if (!answer.hit) return "missed";
  return answer.time === undefined || Math.abs(answer.time - truth) <= tolerance
    ? undefined
    : "wrong time";
}

/** Whether the pair starts apart, and keeps its verdict, when radii and step change by the margin. */
export function isRobust(pair: Case, margin: number): boolean {
  const [more, less] = [1 + margin, 1 - margin];
  return (
    !touches(pair, more, 0) &&
    touches(pair, more, more * pair.dt) === touches(pair, less, less * pair.dt)
  );
}

function touches({ a, b }: Case, growth: number, dt: number): boolean {
  return collides(grown(a, growth), grown(b, growth), dt);
}

function grown({ x, y, vx, vy, r }: Ball, growth: number): Ball {
  return { x, y, vx, vy, r: Math.min(r * growth, Number.MAX_VALUE) };
}

export function isExtreme(pair: Case, settings: Settings): boolean {
  if (inRanges(pair, settings)) return false;
  const { a, b, dt } = pair;
  const size = Math.max(...pairNumbers(a, b).map(Math.abs));
  const reach = a.r + b.r;
  const step = relativeStep({ a, b, dt: dt === Infinity ? 1 : dt });
  return (
    size > EXTREME.largest ||
    size < EXTREME.smallest ||
    (step > 0 && step < EXTREME.smallest) ||
    (reach > 0 && Math.max(size, step) > EXTREME.reaches * reach)
  );
}
