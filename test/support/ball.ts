export const ball = (x, y, vx, vy, r) => ({ x, y, vx, vy, r });

/** The double that many steps further from zero. */
export function ulpsAway(value, steps) {
  if (value === 0) return steps * Number.MIN_VALUE;
  const bits = new BigInt64Array(new Float64Array([value]).buffer);
  bits[0] += BigInt(steps);
  return new Float64Array(bits.buffer)[0];
}
