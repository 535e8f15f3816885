// An overlap has no one true normal or point. But a game uses them all the same, so they must make sense.
import { gapAt, kindOfCase, reachOf } from "../shapes/ask.ts";
import type { Case, Margins } from "../shapes/case.ts";
import { dot, unit } from "../shapes/sphere/plane.ts";
import type { Answer, Direction, TouchPart } from "./answer.ts";
import type { Reading } from "./reading.ts";
import { LENGTH_TOLERANCE, valueAt } from "./touch.ts";

/** A normal may lean this far past a right angle to the line of the centres, as a cosine. */
const LEANING = 0.01;

/** Each part may be for the start, or for the time that is given. Without `hasSides`, a normal may point anywhere. */
export function wrongInOverlap(
  pair: Case,
  { normal, point, time = 0 }: Answer,
  reading: Reading,
  { radii }: Margins,
  hasSides: boolean,
): TouchPart | undefined {
  const reach = reachOf(pair);
  const distanceAt = (when: number): number => gapAt(pair, when) + reach;
  const [times, slack] = [Number.isFinite(time) ? [0, time] : [0], LENGTH_TOLERANCE + radii];
  if (normal) {
    const length = Math.hypot(...numbersOf(normal));
    const isOffset = (when: number): boolean =>
      Math.abs(length - distanceAt(when)) <= slack * reach;
    const hasLength =
      reading.normalLength === "offset"
        ? times.some(isOffset) || Math.abs(length / reach - 1) <= slack
        : Math.abs(length - 1) <= slack;
    const isBackwards = (when: number): boolean =>
      distanceAt(when) > radii * reach && pointsBackwards(pair, normal, reading, when);
    if (!hasLength || (hasSides && times.every(isBackwards))) return "normal";
  }
  if (!point) return undefined;
  const isInside = (when: number): boolean =>
    kindOfCase(pair).gapFrom(pair, numbersOf(point), when) <= slack * reach;
  return times.some(isInside) ? undefined : "point";
}

/** A game that has moved to the touch asks again from there, and such a normal pushes it inside. */
export function isBackwardsWhenFlush(pair: Case, { normal }: Answer, reading: Reading): boolean {
  const touch = normal && reachOf(pair) > 0 && kindOfCase(pair).contact(pair.a, pair.b, pair.dt);
  return (
    !!touch &&
    touch.start === "touching" &&
    touch.closing &&
    pointsBackwards(pair, normal, reading, 0)
  );
}

function pointsBackwards(pair: Case, normal: Direction, reading: Reading, time: number): boolean {
  if (!reading.normal) return false;
  const given = unit(numbersOf(normal)) ?? [0, 0, 0];
  return dot(given, valueAt(pair, reading.normal, time, normal)) < -LEANING;
}

function numbersOf({ x, y, z = 0 }: Direction): number[] {
  return [x, y, z];
}
