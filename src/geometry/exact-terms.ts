import type { Body, Dimensions } from "./ball.ts";
import type { Terms } from "./float-terms.ts";
import { SPARE_BITS, dot, fractionBits, scaledRoot, shifted, wholeNumbers } from "./integers.ts";

/** The terms in integers: every length and speed is multiplied by 2^bits, which changes no time. */
export interface ExactTerms extends Terms<bigint> {
  bits: number;
  d: bigint[];
  u: bigint[];
  reach: bigint;
}

export function exactTerms(a: Body, b: Body, dimensions: Dimensions = 2): ExactTerms {
  const numbers = [a.r, b.r, a.x, b.x, a.vx, b.vx, a.y, b.y, a.vy, b.vy];
  if (dimensions === 3) numbers.push(a.z!, b.z!, a.vz!, b.vz!);
  const { bits, whole } = wholeNumbers(numbers);
  const reach = whole[0]! + whole[1]!;
  const d: bigint[] = [];
  const u: bigint[] = [];
  for (let at = 2; at < whole.length; at += 4) {
    d.push(whole[at + 1]! - whole[at]!);
    u.push(whole[at + 2]! - whole[at + 3]!);
  }
  const gap = dot(d, d) - reach * reach;
  const closing = dot(d, u);
  const speed2 = dot(u, u);
  const discriminant = closing * closing - speed2 * gap;
  return { gap, closing, speed2, discriminant, bits, d, u, reach };
}

/** `gap` and `closing` as they will be after a finite time dt, up to a positive factor. */
export function termsAfter(terms: ExactTerms, dt: number): Pick<ExactTerms, "gap" | "closing"> {
  const bits = fractionBits(dt);
  const time = shifted(dt, bits);
  const closingNow = terms.closing << BigInt(bits);
  const closing = closingNow - terms.speed2 * time;
  return { gap: (terms.gap << BigInt(2 * bits)) - time * (closingNow + closing), closing };
}

/** The time of first touch as a fraction, for a pair that touches. */
export function firstTouchFraction(terms: ExactTerms): [numerator: bigint, denominator: bigint] {
  if (terms.gap <= 0n) return [0n, 1n];
  return [terms.gap << SPARE_BITS, (terms.closing << SPARE_BITS) + scaledRoot(terms.discriminant)];
}
