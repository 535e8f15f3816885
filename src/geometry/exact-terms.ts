import type { Ball } from "./ball.ts";
import type { Terms } from "./float-terms.ts";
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
  const dx = shifted(b.x, bits) - shifted(a.x, bits);
  const dy = shifted(b.y, bits) - shifted(a.y, bits);
  const ux = shifted(a.vx, bits) - shifted(b.vx, bits);
  const uy = shifted(a.vy, bits) - shifted(b.vy, bits);
  const reach = shifted(a.r, bits) + shifted(b.r, bits);
  const gap = dx * dx + dy * dy - reach * reach;
  const closing = dx * ux + dy * uy;
  const speed2 = ux * ux + uy * uy;
  const cross = ux * dy - uy * dx;
  const discriminant = speed2 * reach * reach - cross * cross;
  return { gap, closing, speed2, cross, discriminant, bits, dx, dy, ux, uy, reach };
}

function bitsFor({ x, y, vx, vy, r }: Ball): number {
  return Math.max(...[x, y, vx, vy, r].map(fractionBits));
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
