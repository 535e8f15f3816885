import type { Ball } from "../geometry/ball.ts";

/**
 * The four stages of 2004, repaired: dot and cross products stand in for the angles.
 * The step is 1. Plain floats decide near-ties, so prefer `collides` in a game.
 */
export function fourStage(a: Ball, b: Ball): boolean {
  const R = a.r + b.r;
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const ux = a.vx - b.vx;
  const uy = a.vy - b.vy;
  const C = Math.sqrt(dx * dx + dy * dy);
  const s = Math.sqrt(ux * ux + uy * uy);

  // 1. Reach: is the step as long as the gap?
  if (s < C - R) return false;

  // 2. Direction: are they closing?
  const D = s === 0 ? 0 : (dx * ux + dy * uy) / s;
  if (D <= 0) return false;

  // 3. Aim: does the path pass close enough?
  const F = Math.abs(dx * uy - dy * ux) / s;
  if (F >= R) return false;

  // 4. Distance: is contact reached in this step?
  const T = Math.sqrt(R * R - F * F);
  return s >= D - T;
}
