// An overlap has no one true normal or point. But a game uses them all the same, so they must make sense.
import type { Answer, Direction, TouchPart } from "./answer.ts";
import type { Case, Margins } from "./case.ts";
import { exampleOf, obstacleOf } from "./obstacle.ts";
import type { Reading } from "./reading.ts";
import { centreAt, dot, less, unit } from "./space.ts";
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
  const [obstacle, reach] = [obstacleOf(pair), pair.a.r + pair.b.r];
  const [times, slack] = [Number.isFinite(time) ? [0, time] : [0], LENGTH_TOLERANCE + radii];
  if (normal) {
    const length = Math.hypot(...numbersOf(normal));
    const isOffset = (when: number): boolean =>
      Math.abs(length - obstacle.distanceAt(pair, when)) <= slack * reach;
    const hasLength =
      reading.normalLength === "offset"
        ? times.some(isOffset) || Math.abs(length / reach - 1) <= slack
        : Math.abs(length - 1) <= slack;
    const isBackwards = (when: number): boolean =>
      obstacle.distanceAt(pair, when) > radii * reach &&
      dot(unit(numbersOf(normal)) ?? [0, 0, 0], valueAt(pair, reading.normal!, when)) < -LEANING;
    if (!hasLength || (hasSides && reading.normal && times.every(isBackwards))) return "normal";
  }
  if (!point) return undefined;
  const isInside = (when: number): boolean => {
    const inA = Math.hypot(...less(numbersOf(point), centreAt(exampleOf(pair).a, when))) - pair.a.r;
    return Math.min(inA, obstacle.gapTo(pair, numbersOf(point), when)) <= slack * reach;
  };
  return times.some(isInside) ? undefined : "point";
}

function numbersOf({ x, y, z = 0 }: Direction): number[] {
  return [x, y, z];
}
