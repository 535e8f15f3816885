import { type Ball, checkPair } from "./ball.ts";
import { clearance, horizon } from "./clearance.ts";
import { exactTerms, termsAfter } from "./exact-terms.ts";
import { floatTerms, termsAreExact } from "./float-terms.ts";

/**
 * Whether the centres come within a.r + b.r of each other at some time in [0, dt].
 * Exact for every finite input. A dt of Infinity means "ever".
 */
export function collides(a: Ball, b: Ball, dt: number = 1): boolean {
  checkPair(a, b, dt);
  const gap = clearance(a, b, dt);
  return gap === 0 ? settleNearTie(a, b, dt) : gap < 0;
}

function settleNearTie(a: Ball, b: Ball, dt: number): boolean {
  const onGrid = touchesOnGrid(a, b, dt);
  if (onGrid !== undefined) return onGrid;
  // A very long step widens the error bound for nothing.
  const gap = clearance(a, b, Math.min(dt, horizon(a, b)));
  return gap === 0 ? touchesInIntegers(a, b, dt) : gap < 0;
}

/** Integer games tie all the time, and their ties need no BigInt. */
function touchesOnGrid(a: Ball, b: Ball, dt: number): boolean | undefined {
  const terms = floatTerms(a, b);
  if (!termsAreExact(a, b, terms)) return undefined;
  const { gap, closing, speed2, discriminant } = terms;
  if (gap <= 0) return true;
  if (closing <= 0 || discriminant < 0) return false;
  if (speed2 * dt > closing) return true;
  return Number.isInteger(dt) ? gap <= dt * (2 * closing - speed2 * dt) : undefined;
}

function touchesInIntegers(a: Ball, b: Ball, dt: number): boolean {
  const terms = exactTerms(a, b);
  if (terms.gap <= 0n) return true;
  if (terms.closing <= 0n || terms.discriminant < 0n) return false;
  if (dt === Infinity) return true;
  // The path does cross. Is a inside by the end of the step, or already past its closest point?
  const end = termsAfter(terms, dt);
  return end.gap <= 0n || end.closing <= 0n;
}
