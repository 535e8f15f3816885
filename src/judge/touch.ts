// The normal and the point of a touch, in each of the ways that authors mean them.
import type { Body } from "../geometry/ball.ts";
import { exampleOf, kindOfCase, outlinesOf, reachOf } from "../shapes/ask.ts";
import { type Case, type Margins, shapesIn } from "../shapes/case.ts";
import type { Triple } from "../shapes/kind.ts";
import { NOWHERE } from "../shapes/measures.ts";
import { centreOf, pointsAt } from "../shapes/outline.ts";
import { centreAt, less, unit } from "../shapes/sphere/plane.ts";
import { type Answer, type Direction, MEANINGS, type Meaning, type TouchPart } from "./answer.ts";
import { timeLimits } from "./margins.ts";
import type { Reading } from "./reading.ts";

/** The answer to a case that starts apart, and touches at `truth`. */
export interface Touch {
  pair: Case;
  answer: Answer;
  truth: number;
}

/** A normal whose length is out by this share changes a bounce by about twice as much. */
export const LENGTH_TOLERANCE = 0.01;

/**
 * Its x, y and z in the example's own space, if the touch came at that time. A normal has length 1.
 * Where several values are right, it is the one nearest to what the code has `given`.
 */
export function valueAt(pair: Case, meaning: Meaning, time: number, given?: Direction): Triple {
  const [kind, near] = [kindOfCase(pair), given && [given.x, given.y, given.z ?? 0]];
  const reversed = (vector: Triple): Triple => vector.map((part) => 0 - part);
  switch (meaning) {
    case "from a":
      return kind.normalAt(pair, time, near);
    case "towards a":
      return reversed(kind.normalAt(pair, time, near && reversed(near)));
    case "where the rims meet":
      return kind.pointAt(pair, time, near);
    case "a's corner": {
      const { x, y } = pointsAt(outlinesOf(pair)[0], time)[0]!;
      return [x, y, 0];
    }
    default:
      return meaning === "a's centre" ? centreOfShape(pair, 0, time) : centreOfShape(pair, 1, time);
  }
}

export function meaningsOf(part: TouchPart, pair: Case): readonly Meaning[] {
  const [a, b] = outlinesOf(pair);
  // A box's own centre is often handed back with the box, and is no point of the touch.
  const unlikely = [a.points.length === 1 && "a's corner", b.points.length > 2 && "b's centre"];
  return MEANINGS[part].filter((meaning) => !unlikely.includes(meaning));
}

function centreOfShape(pair: Case, which: 0 | 1, time: number): Triple {
  if (pair.plane) return centreAt(shapesIn(exampleOf(pair))[which] as Body, time);
  const { x, y } = centreOf({ points: pointsAt(outlinesOf(pair)[which], time) });
  return [x, y, 0];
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
  const tolerance = Math.max(...shifts) + margins.radii * (part === "point" ? reachOf(pair) : 1);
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
  const error = errorOf(part, given, valueAt(pair, meaning, truth, given));
  return (
    error <= margins.radii * (part === "point" ? reachOf(pair) : 1) ||
    error <= toleranceOf(part, meaning, pair, truth, margins)
  );
}

/** The length that a normal has at a touch. */
export function lengthOf(kind: Reading["normalLength"], pair: Case): number {
  return kind === "offset" ? reachOf(pair) : 1;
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
    errorOf(part, answer[part]!, valueAt(pair, meaning, truth, answer[part]));
  if (reading[part] || !answer[part]) return reading[part] ?? MEANINGS[part][0];
  return meaningsOf(part, pair).reduce((best, each) => (errors(each) < errors(best) ? each : best));
}
