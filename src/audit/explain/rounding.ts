// Whether single precision is the likely cause of a function's failures.
import { type Trial, judge } from "../../judge/judge.ts";
import { hasSmall } from "../../judge/settings.ts";
import { spread } from "../../judge/spread.ts";
import type { Failures, Tally } from "./tally.ts";

/** Beside a real fault, fewer near misses than this are taken for its fringe, and not for rounding. */
const FEWEST_ROUNDINGS = 20;
/** A margin far above the rounding of doubles, and far below that of single precision. */
const BETWEEN = 1e-10;
/** In single precision, most times are out by more than that, and this share of the verdicts on hard cases. */
const NOISY = { times: 0.5, verdicts: 0.002 };
const SAMPLE_SIZE = 8000;

/** Whether single precision would excuse every failure, or else whole kinds of them, and shows elsewhere too. */
export function roundsLikeFloat32(tally: Tally): boolean {
  const kindOf = ({ trials }: Failures): string => JSON.stringify(trials[0]!.ruling);
  const real = tally.failures("fault", "real").map(kindOf);
  const excused = tally
    .failures("fault", "rounded")
    .reduce((sum, each) => sum + (real.includes(kindOf(each)) ? 0 : each.count), 0);
  return excused >= (real.length === 0 ? 1 : FEWEST_ROUNDINGS) && isNoisy(tally);
}

/** Rounding blurs the answers that pass too. A cut-off in doubles leaves them sharp. */
function isNoisy(tally: Tally): boolean {
  const finer = { ...tally.settings, margin: BETWEEN };
  const passing = spread(tally.sample(), SAMPLE_SIZE).filter(
    ({ pair, ruling }) => ruling.group !== "fault" && !hasSmall(pair, finer),
  );
  const isBlurred = ({ pair, answer }: Trial): boolean =>
    judge(pair, answer, finer).ruling.group === "fault";
  const timed = passing.filter(({ answer, truth }) => truth && answer.hit && answer.time);
  return timed.length > 0
    ? timed.filter(isBlurred).length > NOISY.times * timed.length
    : passing.filter(isBlurred).length > NOISY.verdicts * passing.length;
}
