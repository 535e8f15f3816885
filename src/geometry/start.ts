import type { Ball } from "./ball.ts";
import { clearance } from "./clearance.ts";
import { exactTerms } from "./exact-terms.ts";
import { floatTerms, gapError, productError, termsAreExact } from "./float-terms.ts";
import { sign } from "./integers.ts";

export type Start = "apart" | "touching" | "overlapping";

/** How the pair stands at time 0, exactly. */
export function startOf(a: Ball, b: Ball): Start {
  const terms = floatTerms(a, b);
  const certain = Math.abs(terms.gap) > gapError(terms) || termsAreExact(a, b, terms);
  const gap = certain ? terms.gap : sign(exactTerms(a, b).gap);
  return gap > 0 ? "apart" : gap < 0 ? "overlapping" : "touching";
}

/** Whether the distance between the centres is shrinking at time 0, exactly. */
export function startsClosing(a: Ball, b: Ball): boolean {
  const terms = floatTerms(a, b);
  const certain = Math.abs(terms.closing) > productError(terms) || termsAreExact(a, b, terms);
  return certain ? terms.closing > 0 : exactTerms(a, b).closing > 0n;
}

/** For a pair that starts apart and touches: whether the rims only brush, exactly. */
export function isTangent(a: Ball, b: Ball, dt: number): boolean {
  return clearance(a, b, dt) === 0 && exactTerms(a, b).discriminant === 0n;
}
