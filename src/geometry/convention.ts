import type { Ball, Dimensions } from "./ball.ts";
import { clearance } from "./clearance.ts";
import type { Contact } from "./contact.ts";
import { exactTerms, termsAfter } from "./exact-terms.ts";
import { startOf, startsClosing } from "./start.ts";

/** The kinds of touch on which a reasonable detector may answer either way. */
export type Tie = "parting" | "tangent" | "end" | "closing";

/**
 * Whether a tie excuses a miss in a sweep.
 *
 * A closing overlap is no excuse there, because a sweep counts what a game would lose, and such
 * balls sink into each other. An audit judges someone's code, whose caller may well deal with
 * overlaps elsewhere, so it only describes the answer.
 */
export function excusesMiss(tie: Tie | undefined): boolean {
  return tie !== undefined && tie !== "closing";
}

/** For two balls that touch: the tie that excuses a miss, if any. */
export function conventionOf(a: Ball, b: Ball, dt: number): Tie | undefined {
  return [tieOf(a, b, dt)].find(excusesMiss);
}

/** For a pair that touches: the tie that it falls under, by exact geometry, if any. */
export function tieOf(a: Ball, b: Ball, dt: number, dimensions: Dimensions = 2): Tie | undefined {
  if (startOf(a, b, dimensions) !== "apart")
    return startsClosing(a, b, dimensions) ? "closing" : "parting";
  // In both other kinds the least gap is exactly zero.
  if (clearance(a, b, dt, dimensions) !== 0) return undefined;
  const terms = exactTerms(a, b, dimensions);
  if (terms.discriminant === 0n) return "tangent";
  if (dt === Infinity) return undefined;
  const end = termsAfter(terms, dt);
  return end.gap === 0n && end.closing > 0n ? "end" : undefined;
}

/** As `tieOf`, from a pair's contact within any step. A first touch less than one double before the end counts as at the end. */
export function tieBy(contactWithin: (dt: number) => Contact | null, dt: number): Tie | undefined {
  const touch = contactWithin(dt);
  if (!touch) return undefined;
  if (touch.start !== "apart") return touch.closing ? "closing" : "parting";
  if (!touch.closing) return "tangent";
  if (touch.time < dt / 2) return undefined;
  const justBefore = dt * (1 - Number.EPSILON / 2);
  return contactWithin(justBefore) ? undefined : "end";
}
