// A quick verdict for any two hulls, by Gilbert, Johnson and Keerthi's search for the nearest point of a
// convex set. The set is every offset from a to b during the step. Only a proof is believed: a
// direction in which the whole set is out of reach, a point of it in reach, or a triangle of it round the origin.
import type { Vector } from "./ball.ts";
import type { Hull } from "./hull.ts";

// The bounds are derived in docs/error-bounds.md, under "The quick verdict for hulls".
const RELATIVE_ERROR = 2 ** -47;
const LEAST_SIZE = 2 ** -300;
const LARGEST_SIZE = 2 ** 300;
const MOST_ROUNDS = 24;

/** Undefined where rounding could have decided. */
export function hullsTouch(a: Hull, b: Hull, dt: number): boolean | undefined {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const sx = (a.vx - b.vx) * dt;
  const sy = (a.vy - b.vy) * dt;
  const reach = a.r + b.r;
  const size =
    Math.abs(dx) +
    Math.abs(dy) +
    Math.abs(sx) +
    Math.abs(sy) +
    extentOf(a) +
    extentOf(b) +
    reach +
    LEAST_SIZE;
  if (!(size < LARGEST_SIZE)) return undefined;
  const error = RELATIVE_ERROR * size;

  // p and q are points of the set, and `near` is the nearest to the origin between them.
  let p = {
    x: dx + (b.corners[0]!.x - a.corners[0]!.x),
    y: dy + (b.corners[0]!.y - a.corners[0]!.y),
  };
  let q = p;
  let near = p;
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const distance = Math.sqrt(dot(near, near));
    if (distance < reach - error) return true;
    if (distance < error) return undefined;

    const ofA = farthest(a.corners, near.x, near.y);
    const ofB = farthest(b.corners, -near.x, -near.y);
    const share = near.x * sx + near.y * sy > 0 ? 1 : 0;
    const next = { x: dx + (ofB.x - ofA.x) - share * sx, y: dy + (ofB.y - ofA.y) - share * sy };
    if (dot(near, next) > (reach + error) * distance) return false;
    if (surroundsOrigin(p, q, next, error * size)) return true;

    const [byP, byQ] = [nearestBetween(p, next), nearestBetween(q, next)];
    const keepsP = dot(byP, byP) < dot(byQ, byQ);
    const nearer = keepsP ? byP : byQ;
    if (dot(nearer, nearer) >= dot(near, near)) return undefined;
    if (!keepsP) p = q;
    q = next;
    near = nearer;
  }
  return undefined;
}

function extentOf({ corners }: Hull): number {
  let extent = 0;
  for (const { x, y } of corners) extent += Math.abs(x) + Math.abs(y);
  return extent;
}

function farthest(corners: readonly Vector[], x: number, y: number): Vector {
  let best = corners[0]!;
  let greatest = -Infinity;
  for (const corner of corners) {
    const height = corner.x * x + corner.y * y;
    if (height > greatest) {
      best = corner;
      greatest = height;
    }
  }
  return best;
}

function nearestBetween(p: Vector, q: Vector): Vector {
  const x = q.x - p.x;
  const y = q.y - p.y;
  const share = -(p.x * x + p.y * y) / (x * x + y * y);
  return share >= 1 ? q : share > 0 ? { x: p.x + share * x, y: p.y + share * y } : p;
}

function surroundsOrigin(p: Vector, q: Vector, r: Vector, error: number): boolean {
  const first = p.x * q.y - p.y * q.x;
  const second = q.x * r.y - q.y * r.x;
  const third = r.x * p.y - r.y * p.x;
  return Math.min(first, second, third) > error || Math.max(first, second, third) < -error;
}

function dot(p: Vector, q: Vector): number {
  return p.x * q.x + p.y * q.y;
}
