/** Numbers of type N, and what can be done with them. tracked.ts and dyadic.ts each have one. */
export interface Arithmetic<N> {
  readonly zero: N;
  of(value: number): N;
  add(p: N, q: N): N;
  subtract(p: N, q: N): N;
  multiply(p: N, q: N): N;
  /** −1, 0 or 1. Ask only of what the operations above have made. */
  sign(p: N): number;

  // These may round, and are for results.
  divide(p: N, q: N): N;
  root(p: N): N;
  least(p: N, q: N): N;
  /** Within 2⁻⁴¹ times `scale` of the truth. Without a scale, as accurate as its terms were. */
  toNumber(p: N, scale?: N): number;
}
