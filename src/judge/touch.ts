// The normal and the point of a touch, in each of the ways that authors mean them.
import { type Answer, type Direction, MEANINGS, type Meaning, type TouchPart } from "./answer.ts";
import type { Case, Margins } from "./case.ts";
import { timeLimits } from "./margins.ts";
import { exampleOf, obstacleOf } from "./obstacle.ts";
import type { Reading } from "./reading.ts";
import { centreAt, less, unit } from "./space.ts";

/** The answer to a case that starts apart, and touches at `truth`. */
export interface Touch {
  pair: Case;
  answer: Answer;
  truth: number;
}

/** A normal whose length is out by this share changes a bounce by about twice as much. */
export const LENGTH_TOLERANCE = 0.01;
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

/** How far what the code gave lies from `value`. Of a normal, only the direction counts. */
export function errorOf(part: TouchPart, given: Direction, value: readonly number[]): number {
  const numbers = [given.x, given.y, given.z ?? 0];
  const error = Math.hypot(...less(part === "point" ? numbers : (unit(numbers) ?? NOWHERE), value));
  return Number.isNaN(error) ? Infinity : error;
}

/** As far as the true value moves under the changes that give the time its margin. Near a graze that is far. */
export function toleranceOf(
  part: TouchPart,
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
  part: TouchPart,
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

/** The length that a normal has at a touch. */
export function lengthOf(kind: Reading["normalLength"], { a, b }: Case): number {
  return kind === "offset" ? a.r + b.r : 1;
}

export function hasLength(
  kind: Reading["normalLength"],
  { pair, answer }: Touch,
  margin: number = 0,
): boolean {
  if (!answer.normal || !kind) return true;
  const { x, y, z = 0 } = answer.normal;
  return Math.abs(Math.hypot(x, y, z) / lengthOf(kind, pair) - 1) <= LENGTH_TOLERANCE + margin;
}

/** The meaning to which a normal or a point is held. Where the reading leaves it open, the nearer one. */
export function meaningIn(
  part: TouchPart,
  { pair, answer, truth }: Touch,
  reading: Reading,
): Meaning {
  const errors = (meaning: Meaning): number =>
    errorOf(part, answer[part]!, valueAt(pair, meaning, truth));
  if (reading[part] || !answer[part]) return reading[part] ?? MEANINGS[part][0];
  return (MEANINGS[part] as readonly Meaning[]).reduce((best, each) =>
    errors(each) < errors(best) ? each : best,
  );
}
