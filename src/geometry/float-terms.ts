import type { Ball } from "./ball.ts";

/**
 * With d from a to b, u = a's velocity − b's, and R the summed radius, the balls touch when
 * speed2 · t² − 2 · closing · t + gap ≤ 0.
 */
export interface Terms<Value> {
  /** |d|² − R²: positive when they start apart. */
  gap: Value;
  /** d · u: positive when they start by getting closer. */
  closing: Value;
  /** |u|² */
  speed2: Value;
  /** u × d */
  cross: Value;
  /** |u|²R² − (u × d)²: equal to closing² − speed2 · gap, without its cancellation. */
  discriminant: Value;
}

export interface FloatTerms extends Terms<number> {
  /** |d|² */
  distance2: number;
  /** R² */
  reach2: number;
}

// The bounds are derived in docs/error-bounds.md, under "The terms".
const RELATIVE_ERROR = 2 ** -50;
const UNDERFLOW_ERROR = 2 ** -800;
const LARGEST_EXACT_TERM = 2 ** 49;

export function floatTerms(a: Ball, b: Ball): FloatTerms {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const ux = a.vx - b.vx;
  const uy = a.vy - b.vy;
  const reach = a.r + b.r;
  const reach2 = reach * reach;
  const distance2 = dx * dx + dy * dy;
  const speed2 = ux * ux + uy * uy;
  const cross = ux * dy - uy * dx;
  return {
    gap: distance2 - reach2,
    closing: dx * ux + dy * uy,
    speed2,
    cross,
    discriminant: speed2 * reach2 - cross * cross,
    distance2,
    reach2,
  };
}

export function gapError({ distance2, reach2 }: FloatTerms): number {
  return RELATIVE_ERROR * (distance2 + reach2) + UNDERFLOW_ERROR;
}

export function closingError({ closing, cross }: FloatTerms): number {
  return RELATIVE_ERROR * (Math.abs(closing) + Math.abs(cross)) + UNDERFLOW_ERROR;
}

/** Whole and half numbers of a game's size: floats hold their terms without any rounding. */
export function termsAreExact(a: Ball, b: Ball): boolean {
  if (!onGrid(a) || !onGrid(b)) return false;
  const { distance2, speed2, reach2 } = floatTerms(a, b);
  return distance2 + (speed2 + 1) * (reach2 + 1) < LARGEST_EXACT_TERM;
}

function onGrid({ x, y, vx, vy, r }: Ball): boolean {
  return (
    Number.isInteger(2 * x) &&
    Number.isInteger(2 * y) &&
    Number.isInteger(2 * vx) &&
    Number.isInteger(2 * vy) &&
    Number.isInteger(2 * r)
  );
}
