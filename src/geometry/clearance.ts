import type { Ball } from "./ball.ts";

// The bound is derived in docs/error-bounds.md, under "The verdict".
const RELATIVE_ERROR = 2 ** -48;
const UNDERFLOW_ERROR = 2 ** -400;
const LARGEST_SIZE = 2 ** 500;
/** Keeps a step of length zero from dividing by zero. */
const NEVER_ZERO = 2 ** -1000;

/**
 * The least gap between the two rims during the step: positive if they certainly stay clear,
 * negative if they certainly overlap, and 0 if rounding could have decided the sign.
 */
export function clearance(a: Ball, b: Ball, dt: number): number {
  // Seen from b, a's centre sweeps a segment, and the two balls become one of the summed radius.
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const sx = (a.vx - b.vx) * dt;
  const sy = (a.vy - b.vy) * dt;
  const reach = a.r + b.r;

  // The segment's closest point. The clamp to [0, 1] avoids a branch that no processor predicts.
  const along = (dx * sx + dy * sy) / (sx * sx + sy * sy + NEVER_ZERO);
  const share = (Math.abs(along) - Math.abs(along - 1) + 1) * 0.5;
  const x = dx - share * sx;
  const y = dy - share * sy;
  const gap = Math.sqrt(x * x + y * y) - reach;

  const size = Math.abs(dx) + Math.abs(dy) + Math.abs(sx) + Math.abs(sy) + reach;
  return Math.abs(gap) > RELATIVE_ERROR * size + UNDERFLOW_ERROR && size < LARGEST_SIZE ? gap : 0;
}

/** A time by which the closest approach is certainly over, so that a longer step adds nothing. */
export function horizon(a: Ball, b: Ball): number {
  const distance = Math.max(Math.abs(b.x - a.x), Math.abs(b.y - a.y));
  const speed = Math.max(Math.abs(a.vx - b.vx), Math.abs(a.vy - b.vy));
  return speed && (2 * distance) / speed + NEVER_ZERO;
}
