import type { Ball } from "./ball.ts";
import { clearance } from "./clearance.ts";
import { trueTerms } from "./exact-terms.ts";
import { closingError, floatTerms, gapError } from "./float-terms.ts";

export type Start = "apart" | "touching" | "overlapping";

/** How the pair stands at time 0, exactly. */
export function startOf(a: Ball, b: Ball): Start {
  const terms = floatTerms(a, b);
  const certain = Math.abs(terms.gap) > gapError(terms);
  const gap = certain ? terms.gap : trueTerms(a, b).gap;
  return gap > 0 ? "apart" : gap < 0 ? "overlapping" : "touching";
}

/** Whether the distance between the centres is shrinking at time 0, exactly. */
export function startsClosing(a: Ball, b: Ball): boolean {
  const terms = floatTerms(a, b);
  const certain = Math.abs(terms.closing) > closingError(terms);
  return certain ? terms.closing > 0 : trueTerms(a, b).closing > 0;
}

/** For a pair that starts apart and touches: whether the rims only brush, exactly. */
export function isTangent(a: Ball, b: Ball, dt: number): boolean {
  return clearance(a, b, dt) === 0 && Number(trueTerms(a, b).discriminant) === 0;
}
