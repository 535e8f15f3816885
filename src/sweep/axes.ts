import { figure, roundTo } from "../text/format.ts";

const MOST_VALUES = 10_000_000;
/** `10 ** x` differs in its last bits between versions of Node. */
const PORTABLE_DIGITS = 12;

/** `count` evenly spaced values, both ends included. */
export function linear(from: number, to: number, count: number): number[] {
  checkAxis("linear", from, to, count);
  const last = count - 1;
  return Array.from({ length: count }, (_, index) => {
    if (index === 0 || index === last) return index === 0 ? from : to;
    // One division, last of all, keeps 0.3 from becoming 0.30000000000000004.
    const weighted = from * (last - index) + to * index;
    return Number.isFinite(weighted)
      ? weighted / last
      : (from / last) * (last - index) + (to / last) * index;
  });
}

/** `count` values in constant ratio, both ends included, rounded to 12 digits. */
export function logarithmic(from: number, to: number, count: number): number[] {
  checkAxis("logarithmic", from, to, count);
  if (from <= 0 || to <= 0) {
    throw new RangeError(`logarithmic needs both ends above 0, but got ${from} and ${to}.`);
  }
  const exponents = linear(Math.log10(from), Math.log10(to), count);
  return exponents.map((exponent) => roundTo(10 ** exponent, PORTABLE_DIGITS));
}

/** Every whole number from one end to the other. */
export function integers(from: number, to: number): number[] {
  if (!Number.isInteger(from) || !Number.isInteger(to) || to < from) {
    throw new RangeError(`integers needs two whole numbers in order, but got ${from} and ${to}.`);
  }
  checkAxis("integers", from, to, to - from + 1);
  return Array.from({ length: to - from + 1 }, (_, index) => from + index);
}

function checkAxis(kind: string, from: number, to: number, count: number): void {
  if (!Number.isFinite(from) || !Number.isFinite(to)) {
    throw new RangeError(`${kind} needs two finite ends, but got ${from} and ${to}.`);
  }
  if (!Number.isInteger(count) || count < 1 || count > MOST_VALUES) {
    throw new RangeError(
      `${kind} makes a whole number of values from 1 to ${figure(MOST_VALUES)}, not ${count}.`,
    );
  }
}
