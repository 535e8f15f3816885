import type { Ball } from "../../geometry/ball.ts";
import { isSphere } from "../../geometry/build.ts";

/** The quadratic formula as people paste it, for balls or spheres: right in exact arithmetic, but left to round. */
export function plainQuadratic(a: Ball, b: Ball, dt: number = 1): boolean {
  const inSpace = isSphere(a) && isSphere(b);
  const dz = inSpace ? b.z - a.z : 0;
  const vz = inSpace ? b.vz - a.vz : 0;
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const vx = b.vx - a.vx;
  const vy = b.vy - a.vy;
  const reach = a.r + b.r;
  const C = dx * dx + dy * dy + dz * dz - reach * reach;
  if (C <= 0) return true;
  const B = dx * vx + dy * vy + dz * vz;
  if (B >= 0) return false;
  const A = vx * vx + vy * vy + vz * vz;
  const discriminant = B * B - A * C;
  return discriminant >= 0 && (-B - Math.sqrt(discriminant)) / A <= dt;
}
