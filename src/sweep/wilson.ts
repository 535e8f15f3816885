export type Interval = [low: number, high: number];

/** 95% of a normal distribution lies within this many standard deviations of its mean. */
const Z = 1.959963984540054;

/**
 * Wilson's score interval at 95%: the shares p from which `count` is at most Z standard deviations
 * away, that is, the roots of (count − total·p)² = Z²·total·p·(1 − p).
 */
export function wilson(count: number, total: number): Interval {
  if (total === 0) return [0, 1];
  const middle = count + (Z * Z) / 2;
  const half = Z * Math.sqrt((count * (total - count)) / total + (Z * Z) / 4);
  const whole = total + Z * Z;
  // Rounding would leave these two ends just off 0 and 1.
  return [count === 0 ? 0 : (middle - half) / whole, count === total ? 1 : (middle + half) / whole];
}
