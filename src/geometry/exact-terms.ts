import type { Ball } from "./ball.ts";
import { type Terms, floatTerms, termsAreExact } from "./float-terms.ts";
import { SPARE_BITS, fractionBits, shifted, squareRoot } from "./integers.ts";

/** The terms in integers: every length and speed is multiplied by 2^bits, which changes no time. */
export interface ExactTerms extends Terms<bigint> {
  bits: number;
  dx: bigint;
  dy: bigint;
  ux: bigint;
  uy: bigint;
  reach: bigint;
}

export function exactTerms(a: Ball, b: Ball): ExactTerms {
  const bits = Math.max(bitsFor(a), bitsFor(b));
  const power = 2 ** bits;
  const dx = shifted(b.x, bits, power) - shifted(a.x, bits, power);
  const dy = shifted(b.y, bits, power) - shifted(a.y, bits, power);
  const ux = shifted(a.vx, bits, power) - shifted(b.vx, bits, power);
  const uy = shifted(a.vy, bits, power) - shifted(b.vy, bits, power);
  const reach = shifted(a.r, bits, power) + shifted(b.r, bits, power);
  const gap = dx * dx + dy * dy - reach * reach;
  const closing = dx * ux + dy * uy;
  const speed2 = ux * ux + uy * uy;
  const cross = ux * dy - uy * dx;
  const discriminant = speed2 * reach * reach - cross * cross;
  return { gap, closing, speed2, cross, discriminant, bits, dx, dy, ux, uy, reach };
}

/** The true terms, in floats where those are exact. */
export function trueTerms(a: Ball, b: Ball): Terms<number | bigint> {
  return termsAreExact(a, b) ? floatTerms(a, b) : exactTerms(a, b);
}

function bitsFor({ x, y, vx, vy, r }: Ball): number {
  return Math.max(
    fractionBits(x),
    fractionBits(y),
    fractionBits(vx),
    fractionBits(vy),
    fractionBits(r),
  );
}

/** `gap` and `closing` as they will be after a finite time dt, up to a positive factor. */
export function termsAfter(terms: ExactTerms, dt: number): Pick<ExactTerms, "gap" | "closing"> {
  const bits = fractionBits(dt);
  const time = shifted(dt, bits);
  const closingNow = terms.closing << BigInt(bits);
  const closing = closingNow - terms.speed2 * time;
  return { gap: (terms.gap << BigInt(2 * bits)) - time * (closingNow + closing), closing };
}

/** √discriminant · 2^SPARE_BITS, for a pair that touches. */
export function scaledRoot({ discriminant }: ExactTerms): bigint {
  return squareRoot(discriminant << (2n * SPARE_BITS));
}

/** The time of first touch as a fraction, for a pair that touches. */
export function firstTouchFraction(terms: ExactTerms): [numerator: bigint, denominator: bigint] {
  if (terms.gap <= 0n) return [0n, 1n];
  return [terms.gap << SPARE_BITS, (terms.closing << SPARE_BITS) + scaledRoot(terms)];
}
