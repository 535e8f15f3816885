// Distances between outlines, in plain floats. They share no arithmetic with the exact queries.
import type { Vector } from "../geometry/ball.ts";

/** All that sampling, distances and pictures need: a convex core, rounded by r. A ball has one point, and a wall two. */
export interface Outline {
  /** In order, either way round. */
  points: Vector[];
  r: number;
  vx: number;
  vy: number;
}

/** A direction from one core to another, and how far apart they are along it. */
export interface Axis extends Vector {
  gap: number;
}

export function pointsAt({ points, vx, vy }: Outline, time: number): Vector[] {
  return points.map(({ x, y }) => ({ x: x + vx * time, y: y + vy * time }));
}

/** The squared distance between two cores; or, if they overlap, minus the square of the shortest way apart. */
export function signedSquare(p: Vector[], q: Vector[]): number {
  // A point and a segment have no inside.
  if (p.length + q.length > 3) {
    const gap = widestGap(axesBetween(p, q));
    if (gap <= 0 && gap > -Infinity) return -gap * gap;
  }
  return squareBetween(...nearestBetween(p, q));
}

/** Once the first core has moved by (x, y). It is never more than their distance. */
export function widestGap(axes: Axis[], x: number = 0, y: number = 0): number {
  let widest = -Infinity;
  for (const axis of axes) widest = Math.max(widest, axis.gap - (x * axis.x + y * axis.y));
  return widest;
}

export function signedRoot(square: number): number {
  return Math.sign(square) * Math.sqrt(Math.abs(square));
}

/** The gap between the two rims at that time, which is negative in an overlap. */
export function gapBetween(a: Outline, b: Outline, time: number): number {
  return signedRoot(signedSquare(pointsAt(a, time), pointsAt(b, time))) - a.r - b.r;
}

/**
 * Each face's normal, both ways. Two cores overlap unless one of these has a gap. A flat core can be
 * passed end on, so the direction in which each lies comes last.
 */
export function axesBetween(p: Vector[], q: Vector[]): Axis[] {
  const axes: Axis[] = [];
  function add(along: Vector, from: Vector): void {
    const length = Math.sqrt(along.x * along.x + along.y * along.y) || Math.hypot(along.x, along.y);
    if (length === 0) return;
    const ofP = rangeOf(p, along, from);
    const ofQ = rangeOf(q, along, from);
    const x = along.x / length;
    const y = along.y / length;
    axes.push({ x, y, gap: (ofQ.low - ofP.high) / length });
    axes.push({ x: -x, y: -y, gap: (ofP.low - ofQ.high) / length });
  }
  for (const points of [p, q]) {
    for (let at = 0; at < points.length; at++) {
      const from = points[at]!;
      const to = points[(at + 1) % points.length]!;
      add({ x: to.y - from.y, y: from.x - to.x }, from);
    }
  }
  for (const points of [p, q]) add(longestChord(points), points[0]!);
  return axes;
}

/** From the first point to the one that is farthest from it. */
function longestChord(points: Vector[]): Vector {
  const first = points[0]!;
  let last = first;
  for (const point of points)
    if (squareBetween(first, point) > squareBetween(first, last)) last = point;
  return { x: last.x - first.x, y: last.y - first.y };
}

function rangeOf(points: Vector[], along: Vector, origin: Vector): Record<"low" | "high", number> {
  let low = Infinity;
  let high = -Infinity;
  for (const { x, y } of points) {
    const height = (x - origin.x) * along.x + (y - origin.y) * along.y;
    low = Math.min(low, height);
    high = Math.max(high, height);
  }
  return { low, high };
}

/** The nearest points of the edges of two cores. */
export function nearestBetween(p: Vector[], q: Vector[]): [onP: Vector, onQ: Vector] {
  let nearest: [Vector, Vector] = [p[0]!, nearestOn(q, p[0]!)];
  function consider(onP: Vector, onQ: Vector): void {
    if (squareBetween(onP, onQ) < squareBetween(...nearest)) nearest = [onP, onQ];
  }
  for (const point of p.slice(1)) consider(point, nearestOn(q, point));
  if (p.length > 1) for (const point of q) consider(nearestOn(p, point), point);
  return nearest;
}

/** The point on a core's edges that is nearest to `to`. */
export function nearestOn(points: Vector[], to: Vector): Vector {
  let nearest = points[0]!;
  const edges = points.length > 2 ? points.length : points.length - 1;
  for (let at = 0; at < edges; at++) {
    const point = nearestOnEdge(points[at]!, points[(at + 1) % points.length]!, to);
    if (at === 0 || squareBetween(point, to) < squareBetween(nearest, to)) nearest = point;
  }
  return nearest;
}

function nearestOnEdge(start: Vector, end: Vector, { x, y }: Vector): Vector {
  const ex = end.x - start.x;
  const ey = end.y - start.y;
  // An edge of no length gives NaN, and so its start.
  const share = ((x - start.x) * ex + (y - start.y) * ey) / (ex * ex + ey * ey);
  if (share >= 1) return end;
  return share > 0 ? { x: start.x + share * ex, y: start.y + share * ey } : start;
}

export function squareBetween(from: Vector, to: Vector): number {
  const x = to.x - from.x;
  const y = to.y - from.y;
  return x * x + y * y;
}

/** The mean of its points. */
export function centreOf({ points }: Pick<Outline, "points">): Vector {
  const mean = (axis: keyof Vector): number =>
    points.reduce((sum, point) => sum + point[axis] / points.length, 0);
  return { x: mean("x"), y: mean("y") };
}

/** When the upright boxes around the two first and last overlap, on paths without a start or an end. */
export function spanOfBounds(a: Outline, b: Outline): [entry: number, exit: number] {
  const [x, y] = [slabOf(a, b, "x"), slabOf(a, b, "y")];
  return [Math.max(x.entry, y.entry), Math.min(x.exit, y.exit)];
}

/** The two outlines along one axis: their gap at the start, a's speed relative to b, and when they overlap. */
export function slabOf(
  a: Outline,
  b: Outline,
  axis: keyof Vector,
): Record<"gap" | "speed" | "entry" | "exit", number> {
  const along = axis === "x" ? { x: 1, y: 0 } : { x: 0, y: 1 };
  const [ofA, ofB] = [
    rangeOf(a.points, along, a.points[0]!),
    rangeOf(b.points, along, a.points[0]!),
  ];
  const [near, far] = [ofB.low - ofA.high - (a.r + b.r), ofB.high - ofA.low + (a.r + b.r)];
  const [gap, speed] = [Math.max(near, -far), a[`v${axis}`] - b[`v${axis}`]];
  const always = gap <= 0 ? Infinity : -Infinity;
  if (speed === 0) return { gap, speed, entry: -always, exit: always };
  const times = [near / speed, far / speed];
  return { gap, speed, entry: Math.min(...times), exit: Math.max(...times) };
}
