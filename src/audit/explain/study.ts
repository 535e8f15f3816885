import { uniform } from "../../sweep/random.ts";
import type { Trial } from "../../judge/judge.ts";
import { type AuditTable } from "../kinds/table.ts";

/** What is known of one fault before any experiment. */
export interface Study {
  /** Its cases. */
  failing: Trial[];
  /** Rightly answered cases that are like them: with the same true verdict, and as far from a tie. */
  passing: Trial[];
  /** Which cases those are. */
  among: Among;
  /** No such case fails in another way. */
  isAlone: boolean;
  table: AuditTable;
}

export type Among = "hits" | "misses" | "all";

/** A claim is fitted on the first half, and must then hold on the second, which it has not seen. */
export function halves(trials: Trial[]): [fitting: Trial[], fresh: Trial[]] {
  const half = (side: boolean): Trial[] =>
    trials.filter((_, index) => uniform(0, index, 0) < 0.5 === side);
  return [half(true), half(false)];
}

/** Fewer fresh failures than this could agree with a claim by chance. */
export const FEWEST_WITNESSES = 8;
