// Doubles that carry a bound on their error. Each rounding is recovered exactly, so a result that was
// never rounded has a bound of 0, and ties in whole numbers are settled here.
// The bounds are derived in docs/error-bounds.md, under "Tracked doubles".
import type { Arithmetic } from "./numbers.ts";

/** Cuts a double into two halves of 26 bits, whose products are exact (Veltkamp). */
const SPLITTER = 2 ** 27 + 1;
/** Below this, a product's rounding may itself underflow. */
const UNDERFLOW_ERROR = 2 ** -900;
const ROUNDING = 2 ** -52;
/** Covers the rounding of the bounds themselves. */
const SLACK = 1 + 2 ** -20;
const ACCURACY = 2 ** -41;
/** Two polygons with the most corners need about half of this. */
const ROOM = 2 ** 16;

/** A number is its place in two arrays, since an object for each would cost more than the arithmetic. */
class Tracked implements Arithmetic<number> {
  readonly zero = 0;
  /** Whether every sign since `restart` was certain, and every result accurate. */
  isSure = true;
  private readonly values = new Float64Array(ROOM);
  private readonly errors = new Float64Array(ROOM);
  private last = 0;

  restart(): void {
    this.last = 0;
    this.isSure = true;
  }

  of(value: number): number {
    return this.store(value, 0);
  }

  add(p: number, q: number): number {
    return this.sum(this.values[p]!, this.values[q]!, this.errors[p]! + this.errors[q]!);
  }

  subtract(p: number, q: number): number {
    return this.sum(this.values[p]!, -this.values[q]!, this.errors[p]! + this.errors[q]!);
  }

  multiply(p: number, q: number): number {
    const x = this.values[p]!;
    const y = this.values[q]!;
    const xError = this.errors[p]!;
    const yError = this.errors[q]!;
    if ((x === 0 && xError === 0) || (y === 0 && yError === 0)) return this.zero;
    const product = x * y;
    // What rounding took from the product, exactly (Dekker).
    const x1 = SPLITTER * x - (SPLITTER * x - x);
    const y1 = SPLITTER * y - (SPLITTER * y - y);
    const lost = x1 * y1 - product + x1 * (y - y1) + (x - x1) * y1 + (x - x1) * (y - y1);
    const error = Math.abs(lost) + Math.abs(x) * yError + (Math.abs(y) + yError) * xError;
    const isSafe = xError + yError === 0 && Math.abs(product) > UNDERFLOW_ERROR;
    return this.store(product, isSafe ? error : error + UNDERFLOW_ERROR);
  }

  sign(p: number): number {
    const value = this.values[p]!;
    const error = this.errors[p]! * SLACK;
    if (value > error) return 1;
    if (value < -error) return -1;
    if (error !== 0) this.isSure = false;
    return 0;
  }

  divide(p: number, q: number): number {
    const quotient = this.values[p]! / this.values[q]!;
    const leastDivisor = Math.abs(this.values[q]!) - this.errors[q]!;
    const inherited = this.errors[p]! + Math.abs(quotient) * this.errors[q]! + UNDERFLOW_ERROR;
    const error = leastDivisor > 0 ? inherited / leastDivisor : Infinity;
    return this.store(quotient, error + ROUNDING * Math.abs(quotient) + UNDERFLOW_ERROR);
  }

  root(p: number): number {
    const error = this.errors[p]!;
    const root = Math.sqrt(Math.max(this.values[p]!, 0));
    return this.store(
      root,
      (error === 0 ? 0 : error / Math.max(root, Math.sqrt(error))) + ROUNDING * root,
    );
  }

  least(p: number, q: number): number {
    const least = Math.min(this.values[p]!, this.values[q]!);
    return this.store(least, Math.max(this.errors[p]!, this.errors[q]!));
  }

  toNumber(p: number, scale?: number): number {
    const allowed =
      scale === undefined ? Number.MAX_VALUE : ACCURACY * Math.abs(this.values[scale]!);
    const value = this.values[p]!;
    if (!(this.errors[p]! <= allowed && Number.isFinite(value))) this.isSure = false;
    // Adding 0 turns −0 into 0.
    return value + 0;
  }

  /** Knuth's two-sum gives the rounding. */
  private sum(x: number, y: number, inherited: number): number {
    const sum = x + y;
    const part = sum - x;
    return this.store(sum, inherited + Math.abs(x - (sum - part) + (y - part)));
  }

  private store(value: number, error: number): number {
    const place = ++this.last;
    this.values[place] = value;
    this.errors[place] = error;
    return place;
  }
}

export const TRACKED = /* @__PURE__ */ new Tracked();
