import { type Ball, type Detector, checkPair } from "../geometry/ball.ts";
import { copyOf } from "../geometry/build.ts";
import { collides } from "../geometry/collides.ts";
import { conventionOf } from "../geometry/convention.ts";
import type { Sampler } from "../geometry/sampling.ts";

/** A cell stores the position of its outcome in this list. "convention" is a kind of miss. */
export const OUTCOMES = ["clear", "hit", "missed", "phantom", "convention", "undecided"] as const;
export type Outcome = (typeof OUTCOMES)[number];
const [CLEAR, HIT, MISSED, PHANTOM, CONVENTION, UNDECIDED] = [0, 1, 2, 3, 4, 5];

export interface Counts {
  hit: number;
  clear: number;
  /** Includes `missedByConvention`. */
  missed: number;
  phantom: number;
  undecided: number;
  /** Misses on which a reasonable detector may answer either way. */
  missedByConvention: number;
}

export type Reference = Detector | Sampler;

export function countsOf(tally: readonly number[]): Counts {
  const [clear = 0, hit = 0, missed = 0, phantom = 0, convention = 0, undecided = 0] = tally;
  return {
    hit,
    clear,
    missed: missed + convention,
    phantom,
    undecided,
    missedByConvention: convention,
  };
}

export function outcomeCode(
  a: Ball,
  b: Ball,
  dt: number,
  detector: Detector,
  reference: Reference,
): number {
  const truth = reference === collides ? collides(a, b, dt) : ask(reference, a, b, dt);
  // Detectors may overwrite their arguments, and a ball may be shared between cells.
  const answer: unknown = detector(copyOf(a), copyOf(b), dt);
  if (answer !== true && answer !== false) throw notAVerdict("detector", answer);
  if (truth === undefined) return UNDECIDED;
  if (!truth) return answer ? PHANTOM : CLEAR;
  if (answer) return HIT;
  return conventionOf(a, b, dt) ? CONVENTION : MISSED;
}

function ask(reference: Reference, a: Ball, b: Ball, dt: number): boolean | undefined {
  checkPair(a, b, dt);
  const verdict = reference(copyOf(a), copyOf(b), dt);
  if (verdict === true || verdict === "hit") return true;
  if (verdict === false || verdict === "clear") return false;
  if (verdict === "undecided") return undefined;
  throw notAVerdict("reference", verdict);
}

function notAVerdict(who: string, answer: unknown): Error {
  const shown = typeof answer === "object" && answer ? "an object" : String(answer);
  return new TypeError(
    `the ${who} returned ${shown}, not true or false. ` +
      "Wrap it, as in (a, b) => timeOfImpact(a, b) !== null.",
  );
}
