// What a scene must have in sight.
import type { Vector } from "../geometry/ball.ts";
import {
  type Outline,
  gapBetween,
  nearestBetween,
  pointsAt,
  squareBetween,
} from "../shapes/outline.ts";
import type { Circle } from "./view.ts";

/** Paths that miss come closest where they start or stop, or as two of their points pass each other. */
export function closestMoment(a: Outline, b: Outline, step: number): number {
  const [ux, uy] = [a.vx - b.vx, a.vy - b.vy];
  const passings = a.points.flatMap((p) =>
    b.points.map((q) => ((q.x - p.x) * ux + (q.y - p.y) * uy) / (ux * ux + uy * uy) || 0),
  );
  // The gap is convex in time, so halving finds its least among those times.
  const times = [...new Set(passings.map((time) => Math.min(Math.max(time, 0), step)))].sort(
    (p, q) => p - q,
  );
  let [low, high] = [0, times.length - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (gapBetween(a, b, times[middle]!) <= gapBetween(a, b, times[middle + 1]!)) high = middle;
    else low = middle + 1;
  }
  return times[low]!;
}

/** A shape at rest that has faces may be as long as a floor, and would dwarf the action. */
export function isGround({ points, vx, vy }: Outline): boolean {
  return points.length > 1 && !vx && !vy;
}

export function circlesOf(outline: Outline, time: number): Circle[] {
  return pointsAt(outline, time).map((point) => ({ ...point, r: outline.r }));
}

/** Its point nearest to the `movers`, and those of its corners that lie near the action. */
export function landmarksOf(ground: Outline, movers: Circle[], action: Circle[]): Circle[] {
  if (movers.length === 0) return circlesOf(ground, 0);
  const nearest = { ...nearestBetween(ground.points, movers)[0], r: ground.r };
  const distance = (point: Vector): number => Math.sqrt(squareBetween(point, nearest));
  const reach = Math.max(...action.map((circle) => distance(circle) + circle.r));
  return [nearest, ...circlesOf(ground, 0).filter((corner) => distance(corner) <= 2 * reach)];
}
