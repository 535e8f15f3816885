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

/** The numbers times one power of two, 2^bits, that makes them all whole. */
export function wholeNumbers(numbers: number[]): { bits: number; whole: bigint[] } {
  let bits = 0;
  for (const value of numbers) bits = Math.max(bits, fractionBits(value));
  const power = 2 ** bits;
  return { bits, whole: numbers.map((value) => shifted(value, bits, power)) };
}

function lastBitExponent(value: number): number {
  bytes.setFloat64(0, value);
  return Math.max((bytes.getUint16(0) >> 4) & 0x7ff, 1) - 1075;
}

/** To within 8, which is all that scaling needs. */
export function bitLength(value: bigint): number {
  return value.toString(16).length * 4;
}

/** The quotient as a double, rounded to 0 or Infinity only if it is really out of range. */
export function divide(numerator: bigint, denominator: bigint): number {
  const shift = bitLength(denominator) - bitLength(numerator) + Number(SPARE_BITS);
  const half = shift >> 1;
  return Number((numerator << BigInt(shift)) / denominator) * 2 ** -half * 2 ** (half - shift);
}

/** √value · 2^SPARE_BITS, rounded down, by Newton's method from above. */
export function scaledRoot(value: bigint): bigint {
  const square = value << (2n * SPARE_BITS);
  let root = value && 1n << BigInt(bitLength(square) / 2);
  while (root * root > square) root = (root + square / root) >> 1n;
  return root;
}

export function dot(p: bigint[], q: bigint[]): bigint {
  return p.reduce((sum, each, axis) => sum + each * q[axis]!, 0n);
}

export function abs(value: bigint): bigint {
  return value < 0n ? -value : value;
}

/** The unit vector in that direction, if it has one. */
export function direction(vector: bigint[]): number[] | undefined {
  const size = vector.reduce((sum, each) => sum + abs(each), 0n);
  if (size === 0n) return undefined;
  const scaled = vector.map((each) => divide(each, size));
  const length = Math.hypot(...scaled);
  return scaled.map((each) => each / length);
}
