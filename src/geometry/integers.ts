const bytes = /* @__PURE__ */ new DataView(/* @__PURE__ */ new ArrayBuffer(8));

/** Bits that a quotient or a root keeps: comfortably more than a double's 53. */
export const SPARE_BITS = 80n;

/** The least k ≥ 0 for which the value's last significand bit, times 2ᵏ, is whole. */
export function fractionBits(value: number): number {
  return Number.isInteger(value) ? 0 : -lastBitExponent(value);
}

/** value · 2ᵏ, exactly, for any k of at least `fractionBits(value)`. The power is slow to compute. */
export function shifted(value: number, k: number, power: number = 2 ** k): bigint {
  if (Number.isFinite(value * power)) return BigInt(value * power);
  const own = fractionBits(value);
  // In two steps, since 2¹⁰⁷⁴ is too large for a double.
  const half = own >> 1;
  return BigInt(value * 2 ** half * 2 ** (own - half)) << BigInt(k - own);
}

function lastBitExponent(value: number): number {
  bytes.setFloat64(0, value);
  return Math.max((bytes.getUint16(0) >> 4) & 0x7ff, 1) - 1075;
}

/** To within 8, which is all that scaling needs. */
function bitLength(value: bigint): number {
  return value.toString(16).length * 4;
}

/** The quotient as a double, rounded to 0 or Infinity only if it is really out of range. */
export function divide(numerator: bigint, denominator: bigint): number {
  const shift = bitLength(denominator) - bitLength(numerator) + Number(SPARE_BITS);
  const half = shift >> 1;
  return Number((numerator << BigInt(shift)) / denominator) * 2 ** -half * 2 ** (half - shift);
}

/** The square root rounded down, by Newton's method from above. */
export function squareRoot(value: bigint): bigint {
  let root = 1n << BigInt(bitLength(value) / 2);
  while (root * root > value) root = (root + value / root) >> 1n;
  return root;
}
