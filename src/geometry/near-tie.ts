import { type Body, type Dimensions, checkPair } from "./ball.ts";
import { clearance, horizon } from "./clearance.ts";
import { type ExactTerms, exactTerms, termsAfter } from "./exact-terms.ts";
import { type FloatTerms, gridTerms } from "./float-terms.ts";
import { touchesInWides } from "./wide-terms.ts";

/** The verdict where the quick test is unsure, from the cheapest stage that is sure of it. */
export function settleNearTie(a: Body, b: Body, dt: number, dimensions: Dimensions = 2): boolean {
  checkPair(a, b, dt, dimensions);
  const terms = gridTerms(a, b, dimensions);
  return (terms && touchesOnGrid(terms, dt)) ?? touchesOffGrid(a, b, dt, dimensions);
}

/** Integer games tie all the time, and their ties need no BigInt. */
function touchesOnGrid(terms: FloatTerms, dt: number): boolean | undefined {
  const { gap, closing, speed2, discriminant } = terms;
  if (gap <= 0) return true;
  if (closing <= 0 || discriminant < 0) return false;
  if (speed2 * dt > closing) return true;
  return Number.isInteger(dt) ? gap <= dt * (2 * closing - speed2 * dt) : undefined;
}

function touchesOffGrid(a: Body, b: Body, dt: number, dimensions: Dimensions): boolean {
  // A very long step widens the error bounds for nothing.
  const step = Math.min(dt, horizon(a, b, dimensions));
  const gap = clearance(a, b, step, dimensions);
  if (gap !== 0) return gap < 0;
  return (
    touchesInWides(a, b, step, dimensions) ?? touchesInIntegers(exactTerms(a, b, dimensions), dt)
  );
}

function touchesInIntegers(terms: ExactTerms, dt: number): boolean {
  if (terms.gap <= 0n) return true;
  if (terms.closing <= 0n || terms.discriminant < 0n) return false;
  if (dt === Infinity) return true;
  // The path does cross. Is a inside by the end of the step, or already past its closest point?
  const end = termsAfter(terms, dt);
  return end.gap <= 0n || end.closing <= 0n;
}
