// Two spheres at constant velocity meet, or miss, in one plane: that of their offset and their
// relative velocity. So the audit stays flat, and lifts each case into space as it asks.
import type { Ball, Body } from "../../geometry/ball.ts";
import { roundTo } from "../../text/format.ts";
import type { BallCase } from "../ball/ball.ts";
import type { Case, PairExample, Plane } from "../case.ts";
import type { Triple } from "../kind.ts";

const [X, Y, Z] = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];
export const XY_PLANE: Plane = [X, Y];
/** The ground of a world whose y points up. */
export const FLOOR: Plane = [X, Z];
/** Lifting into these rounds nothing, so ties stay exact. */
export const UPRIGHT_PLANES: Plane[] = [XY_PLANE, FLOOR, [Z, Y]];
/** Their short decimals keep examples readable. */
// prettier-ignore
export const OBLIQUE_PLANES: Plane[] = [
  [[-0.8, 0.6, 0], [0.48, 0.64, 0.6]],
  [[0.6, 0.48, 0.64], [0, -0.8, 0.6]],
  [[0.6, 0, -0.8], [0.64, 0.6, 0.48]],
];

/** Enough to change no judgement, and few enough to print 3 × 0.6 as 1.8. */
const LIFTED_DIGITS = 15;

export function isOblique({ plane }: Pick<Case, "plane">): boolean {
  return plane !== undefined && !UPRIGHT_PLANES.includes(plane);
}

/** The pair that the code is asked about. */
export function lifted(pair: BallCase): PairExample {
  const { a, b, dt } = (pair.row as PairExample | undefined) ?? pair;
  const { plane } = pair;
  if (!plane || pair.row) return { a, b, dt };
  const tidy = (value: number): number => (isOblique(pair) ? roundTo(value, LIFTED_DIGITS) : value);
  const along = (axis: number, x: number, y: number): number =>
    tidy(x * plane[0][axis]! + y * plane[1][axis]!) + 0;
  const lift = ({ x, y, vx, vy, r }: Ball): Body => ({
    x: along(0, x, y),
    y: along(1, x, y),
    z: along(2, x, y),
    vx: along(0, vx, vy),
    vy: along(1, vx, vy),
    vz: along(2, vx, vy),
    r,
  });
  return { a: lift(a), b: lift(b), dt };
}

export function centreAt({ x, y, z = 0, vx, vy, vz = 0 }: Body, time: number): number[] {
  return [x + vx * time, y + vy * time, z + vz * time];
}

/** Two spheres, as from a log, seen in the plane in which it happens. */
export function inItsPlane(row: PairExample): BallCase {
  const { a, b, dt } = row;
  if (a.z === undefined) return { a, b, dt, row };
  const place = ({ x, y, z = 0 }: Body): Triple => [x, y, z];
  const velocity = ({ vx, vy, vz = 0 }: Body): Triple => [vx, vy, vz];
  const plane = planeOf(less(place(b), place(a)), less(velocity(a), velocity(b)));
  const [flatA, flatB] = [a, b].map((body) => {
    const [x, y] = plane.map((axis) => dot(axis, place(body))) as [number, number];
    const [vx, vy] = plane.map((axis) => dot(axis, velocity(body))) as [number, number];
    return { x, y, vx, vy, r: body.r };
  }) as [Ball, Ball];
  return { a: flatA, b: flatB, dt, plane, row };
}

/** A normal or a point as a chart of that plane shows it. Its z is how far it lies out of the plane. */
export function seenIn([across, up]: Plane, vector: Triple): { x: number; y: number; z: number } {
  return { x: dot(across, vector), y: dot(up, vector), z: dot(cross(across, up), vector) };
}

function planeOf(offset: Triple, velocity: Triple): Plane {
  const holds = (plane: Plane): boolean =>
    cross(...plane).every((part, axis) => !part || !(offset[axis] || velocity[axis]));
  const upright = UPRIGHT_PLANES.find(holds);
  if (upright) return upright;
  const first = unit(offset) ?? unit(velocity)!;
  // Head on, any plane through the line will do.
  const normals = [unit(velocity) ?? first, X, Y].map((other) => unit(cross(first, other)));
  return [first, unit(cross(normals.find(Boolean)!, first))!];
}

export const dot = (p: Triple, q: Triple): number => p[0]! * q[0]! + p[1]! * q[1]! + p[2]! * q[2]!;
export const less = (p: Triple, q: Triple): Triple => p.map((part, axis) => part - q[axis]!);
const cross = (p: Triple, q: Triple): Triple =>
  [1, 2, 0].map((next) => p[next]! * q[(next + 1) % 3]! - p[(next + 1) % 3]! * q[next]!);

export function unit(vector: Triple): Triple | undefined {
  const length = Math.hypot(...vector);
  return length > 0 ? vector.map((part) => part / length) : undefined;
}
