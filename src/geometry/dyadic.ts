// The slowest stage: fractions whose denominator is a power of two. Their sums and products are exact.
import { SPARE_BITS, bitLength, divide, fractionBits, scaledRoot, shifted } from "./integers.ts";
import type { Arithmetic } from "./numbers.ts";

/** whole / 2^bits */
interface Dyadic {
  whole: bigint;
  bits: number;
}

const SPARE = Number(SPARE_BITS);

function wholeAt({ whole, bits }: Dyadic, moreBits: number): bigint {
  return whole << BigInt(moreBits - bits);
}

export const DYADIC: Arithmetic<Dyadic> = {
  zero: { whole: 0n, bits: 0 },
  of(value) {
    const bits = fractionBits(value);
    return { whole: shifted(value, bits), bits };
  },
  add(p, q) {
    const bits = Math.max(p.bits, q.bits);
    return { whole: wholeAt(p, bits) + wholeAt(q, bits), bits };
  },
  subtract: (p, q) => DYADIC.add(p, { whole: -q.whole, bits: q.bits }),
  multiply: (p, q) => ({ whole: p.whole * q.whole, bits: p.bits + q.bits }),
  sign: ({ whole }) => (whole > 0n ? 1 : whole < 0n ? -1 : 0),

  divide(p, q) {
    const bits = p.bits + bitLength(q.whole) + SPARE;
    return { whole: wholeAt(p, bits + q.bits) / q.whole, bits };
  },
  root(p) {
    const half = Math.ceil(p.bits / 2);
    return { whole: scaledRoot(wholeAt(p, 2 * half)), bits: half + SPARE };
  },
  least: (p, q) => (DYADIC.subtract(p, q).whole < 0n ? p : q),
  toNumber: ({ whole, bits }) => (whole === 0n ? 0 : divide(whole, 1n << BigInt(bits))),
};
