import type { Ball, Body, Dimensions, Sphere } from "./ball.ts";
import { collides, spheresCollide } from "./collides.ts";
import { exactTerms, firstTouchFraction } from "./exact-terms.ts";
import { type Terms, floatTerms, gapError, gridTerms } from "./float-terms.ts";
import { divide } from "./integers.ts";
import { type WideTerms, rootError, wideTerms } from "./wide-terms.ts";

// Derived in docs/error-bounds.md, under "The time".
/** A start that is closer than this loses too many digits of the gap. */
const LEAST_GAP = 2 ** -9;
/** A graze that is shallower than this loses too many digits of the root. */
const LEAST_DEPTH = 2 ** -12;
const UNDERFLOW = 2 ** -400;
const LARGEST_SQUARE = 2 ** 100;
/** Allowed to the numerator, and again to the divisor. */
const WIDE_ERROR = 2 ** -42;

/**
 * The time of first touch, in [0, dt] and within a relative 1e-12 of the truth.
 * It is 0 if the balls touch at the start, and null exactly when `collides` is false.
 */
export function timeOfImpact(a: Ball, b: Ball, dt: number = 1): number | null {
  return collides(a, b, dt) ? Math.min(firstTouch(a, b, 2), dt) : null;
}

/** As `timeOfImpact`, in space. */
export function spheresTimeOfImpact(a: Sphere, b: Sphere, dt: number = 1): number | null {
  return spheresCollide(a, b, dt) ? Math.min(firstTouch(a, b, 3), dt) : null;
}

function firstTouch(a: Body, b: Body, dimensions: Dimensions): number {
  const terms = floatTerms(a, b, dimensions);
  const { gap, closing, speed2, discriminant, distance2, reach2 } = terms;
  const accurate =
    gap > LEAST_GAP * distance2 &&
    discriminant * closing * closing >
      LEAST_DEPTH * speed2 * speed2 * reach2 * distance2 + UNDERFLOW &&
    distance2 + speed2 < LARGEST_SQUARE;
  if (accurate) return smallerRoot(terms);
  return gap < -gapError(terms) ? 0 : firstTouchWithCare(a, b, dimensions);
}

function firstTouchWithCare(a: Body, b: Body, dimensions: Dimensions): number {
  const onGrid = gridTerms(a, b, dimensions);
  if (onGrid) return onGrid.gap > 0 ? smallerRoot(onGrid) : 0;
  const wide = wideTerms(a, b, dimensions);
  if (wide.gap < -wide.gapError) return 0;
  return wideTime(wide) ?? divide(...firstTouchFraction(exactTerms(a, b, dimensions)));
}

/** For a pair that touches: the time, if it starts apart and the terms are accurate enough. */
export function wideTime(terms: WideTerms): number | undefined {
  const accurate =
    terms.gapError < WIDE_ERROR * terms.gap &&
    terms.closingError + rootError(terms) < WIDE_ERROR * terms.closing;
  return accurate ? smallerRoot(terms) : undefined;
}

/** In the form that adds two positive numbers. */
function smallerRoot({ gap, closing, discriminant }: Terms<number>): number {
  return gap / (closing + Math.sqrt(Math.max(discriminant, 0)));
}
