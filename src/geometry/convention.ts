import type { Ball } from "./ball.ts";
import { clearance } from "./clearance.ts";
import { exactTerms, termsAfter } from "./exact-terms.ts";
import { startOf, startsClosing } from "./start.ts";

/** The kinds of touch on which a reasonable detector may answer either way. */
export const CONVENTIONS = {
  parting: "starts in contact and is not closing",
  tangent: "exact tangent",
  end: "first contact exactly at the end of the step",
} as const;

export type Convention = keyof typeof CONVENTIONS;

/** For a pair that touches: the convention it falls under, by exact geometry, if any. */
export function conventionOf(a: Ball, b: Ball, dt: number): Convention | undefined {
  if (startOf(a, b) !== "apart") return startsClosing(a, b) ? undefined : "parting";
  // In both other kinds the least gap is exactly zero.
  if (clearance(a, b, dt) !== 0) return undefined;
  const terms = exactTerms(a, b);
  if (terms.discriminant === 0n) return "tangent";
  if (dt === Infinity) return undefined;
  const end = termsAfter(terms, dt);
  return end.gap === 0n && end.closing > 0n ? "end" : undefined;
}
