import type { Ball } from "./ball.ts";
import { collides } from "./collides.ts";
import { exactTerms, firstTouchFraction } from "./exact-terms.ts";
import {
  discriminantError,
  floatTerms,
  gapError,
  productError,
  termsAreExact,
} from "./float-terms.ts";
import { divide } from "./integers.ts";

// Derived in docs/error-bounds.md, under "The time".
/** 9.1e-13, which leaves room under the promised 1e-12 for the last roundings. */
const ACCEPTED_ERROR = 2 ** -40;
const LARGEST_SQUARE = 2 ** 200;

/**
 * The time of first touch, in [0, dt] and within a relative 1e-12 of the truth.
 * It is 0 if the balls touch at the start, and null exactly when `collides` is false.
 */
export function timeOfImpact(a: Ball, b: Ball, dt: number = 1): number | null {
  return collides(a, b, dt) ? Math.min(firstTouch(a, b), dt) : null;
}

function firstTouch(a: Ball, b: Ball): number {
  const terms = floatTerms(a, b);
  const { gap, closing, discriminant, distance2, speed2 } = terms;
  if (gap < -gapError(terms)) return 0;

  // The smaller root, in the form that adds two positive numbers.
  const root = Math.sqrt(discriminant);
  const divisor = closing + root;
  const divisorError = productError(terms) + discriminantError(terms) / root;
  const error = gapError(terms) / Math.abs(gap) + divisorError / Math.abs(divisor);
  const accurate = error < ACCEPTED_ERROR && distance2 + speed2 < LARGEST_SQUARE;
  if (accurate || termsAreExact(a, b, terms)) return gap > 0 ? gap / divisor : 0;
  return divide(...firstTouchFraction(exactTerms(a, b)));
}
