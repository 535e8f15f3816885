import type { Body, Dimensions } from "./ball.ts";
import { clearance } from "./clearance.ts";
import { exactTerms } from "./exact-terms.ts";
import { closingError, floatTerms, gapError, gridTerms } from "./float-terms.ts";
import { wideTerms } from "./wide-terms.ts";

export type Start = "apart" | "touching" | "overlapping";

/** How the pair stands at time 0, exactly. */
export function startOf(a: Body, b: Body, dimensions: Dimensions = 2): Start {
  const terms = floatTerms(a, b, dimensions);
  const certain = Math.abs(terms.gap) > gapError(terms);
  return startAt(certain ? terms.gap : signOf("gap", a, b, dimensions));
}

export function startAt(gap: number | bigint): Start {
  return gap > 0 ? "apart" : gap < 0 ? "overlapping" : "touching";
}

/** Whether the distance between the centres is shrinking at time 0, exactly. */
export function startsClosing(a: Body, b: Body, dimensions: Dimensions = 2): boolean {
  const terms = floatTerms(a, b, dimensions);
  const certain = Math.abs(terms.closing) > closingError(terms);
  return (certain ? terms.closing : signOf("closing", a, b, dimensions)) > 0;
}

/** For a pair that starts apart and touches: whether the rims only brush, exactly. */
export function isTangent(a: Body, b: Body, dt: number, dimensions: Dimensions): boolean {
  return clearance(a, b, dt, dimensions) === 0 && signOf("discriminant", a, b, dimensions) === 0;
}

const ERROR_OF = {
  gap: "gapError",
  closing: "closingError",
  discriminant: "discriminantError",
} as const;

/** The true sign of a term that floats leave in doubt. */
function signOf(term: keyof typeof ERROR_OF, a: Body, b: Body, dimensions: Dimensions): number {
  const onGrid = gridTerms(a, b, dimensions);
  if (onGrid) return Math.sign(onGrid[term]);
  const wide = wideTerms(a, b, dimensions);
  const certain = Math.abs(wide[term]) > wide[ERROR_OF[term]];
  return Math.sign(certain ? wide[term] : Number(exactTerms(a, b, dimensions)[term]));
}
