/** Cuts a double into two halves of 26 bits, whose products are exact (Veltkamp). */
const SPLITTER = 2 ** 27 + 1;

/**
 * A double-double: the sum high + low, good to about 106 bits. It changes in place, since making
 * an object for each result would cost more than the arithmetic.
 */
export class Wide {
  high = 0.5;
  low = 0.5;

  clear(): this {
    this.high = this.low = 0;
    return this;
  }

  /** Becomes exactly x + y (Knuth's two-sum). */
  set(x: number, y: number): this {
    const sum = x + y;
    const part = sum - x;
    this.high = sum;
    this.low = x - (sum - part) + (y - part);
    return this;
  }

  /** Adds sign · x · y. The error is derived in docs/error-bounds.md, under "Double-doubles". */
  add(sign: 1 | -1, x: Wide, y: Wide): this {
    const p = x.high;
    const q = y.high;
    const product = p * q;

    // What rounding took from that product, exactly (Dekker).
    const p1 = SPLITTER * p - (SPLITTER * p - p);
    const q1 = SPLITTER * q - (SPLITTER * q - q);
    const p2 = p - p1;
    const q2 = q - q1;
    const lost = p1 * q1 - product + p1 * q2 + p2 * q1 + p2 * q2;

    // Two two-sums, spelt out: a call that V8 does not inline would box its numbers.
    const rest = sign * (lost + (p * y.low + x.low * q));
    const sum = this.high + sign * product;
    const part = sum - this.high;
    const low = this.low + rest + (this.high - (sum - part) + (sign * product - part));
    const high = sum + low;
    const lowPart = high - sum;
    this.high = high;
    this.low = sum - (high - lowPart) + (low - lowPart);
    return this;
  }
}
