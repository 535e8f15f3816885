import type { Shape } from "../shapes/kind.ts";

/** A cell stores the position of its outcome in this list. */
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
  /** Only with `margin` or `overlaps: false`. A convention may then be a yes, so none counts as missed. */
  convention?: number;
}

export function countsOf(tally: readonly number[], hasLeeway: boolean = false): Counts {
  const [clear = 0, hit = 0, missed = 0, phantom = 0, convention = 0, undecided = 0] = tally;
  if (hasLeeway)
    return { hit, clear, missed, phantom, undecided, missedByConvention: 0, convention };
  return {
    hit,
    clear,
    missed: missed + convention,
    phantom,
    undecided,
    missedByConvention: convention,
  };
}

/** In place of the truth, where either answer will do. */
export const EITHER = "either";

/** What a cell holds: a number, or the position of a class. */
export type CellOf = (answer: unknown, truth: unknown, a: Shape, b: Shape, dt: number) => number;

export function outcomeCoder(isConvention: (a: Shape, b: Shape, dt: number) => boolean): CellOf {
  return (answer, truth, a, b, dt) => {
    if (answer !== true && answer !== false) throw notAVerdict("detector", answer);
    if (truth === EITHER) return CONVENTION;
    if (truth === undefined) return UNDECIDED;
    if (!truth) return answer ? PHANTOM : CLEAR;
    if (answer) return HIT;
    return isConvention(a, b, dt) ? CONVENTION : MISSED;
  };
}

export interface Verdicts {
  detector?: boolean;
  reference?: boolean;
}

/** What the detector and the reference said, as far as a cell's outcome tells it. */
export function verdictsBehind(outcome: Outcome, { hasLeeway }: { hasLeeway?: boolean }): Verdicts {
  return hasLeeway && outcome === "convention" ? {} : VERDICTS_BEHIND[outcome];
}

const VERDICTS_BEHIND: Record<Outcome, Verdicts> = {
  clear: { detector: false, reference: false },
  hit: { detector: true, reference: true },
  missed: { detector: false, reference: true },
  phantom: { detector: true, reference: false },
  convention: { detector: false, reference: true },
  undecided: {},
};

/** A reference's answer as true, false, or undefined where it cannot tell. */
export function asVerdict(verdict: unknown): boolean | undefined {
  if (verdict === true || verdict === "hit") return true;
  if (verdict === false || verdict === "clear") return false;
  if (verdict === "undecided") return undefined;
  throw notAVerdict("reference", verdict);
}

function notAVerdict(who: string, answer: unknown): Error {
  const flag = Object.entries(Object(answer) as object).find(
    ([, value]) => typeof value === "boolean",
  )?.[0];
  const wrapped = flag ? `mine(a, b).${flag}` : "timeOfImpact(a, b) !== null";
  return wrongAnswer(`the ${who}`, answer, `true or false. Wrap it, as in (a, b) => ${wrapped}.`);
}

export const NOT_AT_ONCE =
  "is async, but a sweep needs each answer at once. " +
  "Remove `async`, and await any loading before the sweep.";

export function wrongAnswer(who: string, answer: unknown, wanted: string): Error {
  if (answer instanceof Promise) return new TypeError(`${who} ${NOT_AT_ONCE}`);
  const shown = typeof answer === "object" && answer ? "an object" : String(answer);
  return new TypeError(`${who} returned ${shown}, not ${wanted}`);
}
