import { type Ball, checkPair } from "./ball.ts";
import { clearance, horizon } from "./clearance.ts";
import { exactTerms, termsAfter } from "./exact-terms.ts";
import { floatTerms, termsAreExact } from "./float-terms.ts";

/** The verdict where the quick test is unsure: in finer floats if they suffice, or else exactly. */
export function settleNearTie(a: Ball, b: Ball, dt: number): boolean {
  checkPair(a, b, dt);
  const onGrid = termsAreExact(a, b) ? touchesOnGrid(a, b, dt) : undefined;
  if (onGrid !== undefined) return onGrid;
  // A very long step widens the error bound for nothing.
  const gap = clearance(a, b, Math.min(dt, horizon(a, b)));
  return gap === 0 ? touchesInIntegers(a, b, dt) : gap < 0;
}

/** Integer games tie all the time, and their ties need no BigInt. */
function touchesOnGrid(a: Ball, b: Ball, dt: number): boolean | undefined {
  const { gap, closing, speed2, discriminant } = floatTerms(a, b);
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
