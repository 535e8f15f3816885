// The normal and the point of a touch, in each of the ways that authors mean them.
import type { Answer, Direction, Meaning, Part } from "./answer.ts";
import type { Case, Margins } from "./case.ts";
import { timeLimits } from "./margins.ts";
import { exampleOf, obstacleOf } from "./obstacle.ts";
import { centreAt, less, unit } from "./space.ts";

/** The answer to a case that starts apart, and touches at `truth`. */
export interface Touch {
  pair: Case;
  answer: Answer;
  truth: number;
}

const NOWHERE = [NaN, NaN, NaN];

/** Its x, y and z in the example's own space, if the touch came at that time. A normal has length 1. */
export function valueAt(pair: Case, meaning: Meaning, time: number): readonly number[] {
  const [ofA, ofB] = [centreAt(exampleOf(pair).a, time), obstacleOf(pair).coreAt(pair, time)];
  const share = pair.a.r / (pair.a.r + pair.b.r);
  switch (meaning) {
    case "from a":
      return unit(less(ofB, ofA)) ?? NOWHERE;
    case "towards a":
      return unit(less(ofA, ofB)) ?? NOWHERE;
    case "where the rims meet":
      return ofA.map((start, axis) => start + (ofB[axis]! - start) * share);
    default:
      return meaning === "a's centre" ? ofA : ofB;
  }
}

/** How far what the code gave lies from `value`. A normal may have any length but 0. */
export function errorOf(part: Part, given: Direction, value: readonly number[]): number {
  const numbers = [given.x, given.y, given.z ?? 0];
  const error = Math.hypot(...less(part === "point" ? numbers : (unit(numbers) ?? NOWHERE), value));
  return Number.isNaN(error) ? Infinity : error;
}

/** As far as the true value moves under the changes that give the time its margin. Near a graze that is far. */
export function toleranceOf(
  part: Part,
  meaning: Meaning,
  pair: Case,
  truth: number,
  margins: Margins,
): number {
  const value = valueAt(pair, meaning, truth);
  const shifts = timeLimits(pair, margins).map((time) =>
    Math.hypot(...less(valueAt(pair, meaning, time), value)),
  );
  const tolerance =
    Math.max(...shifts) + margins.radii * (part === "point" ? pair.a.r + pair.b.r : 1);
  return Number.isNaN(tolerance) ? Infinity : tolerance;
}

/** What the code does not give cannot be wrong. */
export function fits(
  part: Part,
  meaning: Meaning,
  { pair, answer, truth }: Touch,
  margins: Margins,
): boolean {
  const given = answer[part];
  if (!given) return true;
  const error = errorOf(part, given, valueAt(pair, meaning, truth));
  return (
    error <= margins.radii * (part === "point" ? pair.a.r + pair.b.r : 1) ||
    error <= toleranceOf(part, meaning, pair, truth, margins)
  );
}
