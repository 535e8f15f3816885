import type { Ball } from "./ball.ts";
import { collides } from "./collides.ts";
import { exactTerms, firstTouchFraction, trueTerms } from "./exact-terms.ts";
import { floatTerms } from "./float-terms.ts";
import { divide } from "./integers.ts";
import { startOf } from "./start.ts";

// Derived in docs/error-bounds.md, under "The time".
/** A start that is closer than this loses too many digits of the gap. */
const LEAST_GAP = 2 ** -10;
/** A graze that is shallower than this loses too many digits of the root. */
const LEAST_DEPTH = 2 ** -12;
const UNDERFLOW = 2 ** -400;
const LARGEST_SQUARE = 2 ** 100;

/**
 * The time of first touch, in [0, dt] and within a relative 1e-12 of the truth.
 * It is 0 if the balls touch at the start, and null exactly when `collides` is false.
 */
export function timeOfImpact(a: Ball, b: Ball, dt: number = 1): number | null {
  return collides(a, b, dt) ? Math.min(firstTouch(a, b), dt) : null;
}

function firstTouch(a: Ball, b: Ball): number {
  const { gap, closing, speed2, discriminant, distance2, reach2 } = floatTerms(a, b);
  const accurate =
    gap > LEAST_GAP * distance2 &&
    discriminant * closing * closing >
      LEAST_DEPTH * speed2 * speed2 * reach2 * distance2 + UNDERFLOW &&
    distance2 + speed2 < LARGEST_SQUARE;
  // The smaller root, in the form that adds two positive numbers.
  return accurate ? gap / (closing + Math.sqrt(discriminant)) : firstTouchWithCare(a, b);
}

function firstTouchWithCare(a: Ball, b: Ball): number {
  if (startOf(a, b) !== "apart") return 0;
  const terms = trueTerms(a, b);
  // Exact terms lose nothing that matters by becoming doubles, unless they are too large for one.
  const gap = Number(terms.gap);
  const divisor = Number(terms.closing) + Math.sqrt(Number(terms.discriminant));
  if (Number.isFinite(gap + divisor)) return gap / divisor;
  return divide(...firstTouchFraction(exactTerms(a, b)));
}
