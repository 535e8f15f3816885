import type { Ball } from "./ball.ts";

/** The quadratic formula as people paste it: right in exact arithmetic, but left to round. */
export function plainQuadratic(a: Ball, b: Ball, dt: number = 1): boolean {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const vx = b.vx - a.vx;
  const vy = b.vy - a.vy;
  const reach = a.r + b.r;
  const C = dx * dx + dy * dy - reach * reach;
  if (C <= 0) return true;
  const B = dx * vx + dy * vy;
  if (B >= 0) return false;
  const A = vx * vx + vy * vy;
  const discriminant = B * B - A * C;
  return discriminant >= 0 && (-B - Math.sqrt(discriminant)) / A <= dt;
}
