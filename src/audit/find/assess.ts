// Tries the calls that one function suggests, and takes the best if it is clearly the right one.
import { areAlike } from "../../judge/answer.ts";
import type { Case } from "../../judge/case.ts";
import { truthOf } from "../../judge/obstacle.ts";
import type { Settings } from "../../judge/settings.ts";
import { easyCases, plainHardCases } from "../generate/easy-cases.ts";
import { type Fit, type Misfit, type TrialSetup, fitOf } from "./fit.ts";
import { type Proposal, type Proposed, propose } from "./proposals.ts";
import type { Target } from "./targets.ts";

export type Tried = Proposal & Fit;
type Entry = Proposal & (Fit | Misfit);

export interface Assessment extends Outcome, Omit<Proposed, "proposals"> {
  target: Target;
  /** It seems to test a ball against a wall. */
  walls: boolean;
  /** The function's own parameters, to fill in. */
  blanks: string;
}

interface Outcome {
  /** There if any call gave answers at all. Without a problem, it is the call. */
  best?: Tried;
  problem?: string;
  /** With a problem: a call that is nearly right. */
  guess?: string;
  /** The likeliest call, which may show what the code lacks. */
  likeliest?: string;
}

/** A call may get this share of the easy cases wrong, if every other call does clearly worse. */
const MOST_ERRORS = { whole: 0.15, partial: 0.04 };
const LEAD = { times: 2, plus: 0.03 };
/** Calls are first tried on this many cases, and only the best few on all. */
const HEATS = { cases: 16, finalists: 16 };
/** So many right times are no chance, and outweigh the verdicts. */
const FEWEST_RIGHT_TIMES = 8;

export function isClearlyBetter(better: Fit, worse: Fit): boolean {
  return worse.errors >= LEAD.times * better.errors + LEAD.plus;
}

/** With `hasRivals`, a function that does not look like a detector is not tried at all. */
export function assess(
  target: Target,
  settings: Settings,
  setup: TrialSetup,
  hasRivals: boolean,
): Assessment {
  const { suggestsWall, blanks, ...possible } = propose(target, settings, setup);
  const as = (walls: boolean, { proposals, ...takes }: Proposed): Assessment => {
    const worthTrying = hasRivals && !takes.takesAll ? [] : proposals;
    const cases = worthTrying.length > 0 ? easyCases({ ...settings, walls }) : [];
    const tried = withoutIdleUnits(finalsOf(worthTrying, cases, setup));
    const outcome = outcomeOf(walls ? withTiesBroken(tried, cases, settings, setup) : tried);
    return { target, walls, blanks, ...takes, likeliest: worthTrying[0]?.expression, ...outcome };
  };
  if (settings.walls) return as(true, possible.asWall());
  const asPair = as(false, possible.asPair());
  // A ball against a wall is also a ray against a circle, if the ball's path is taken for the wall.
  const isPartial = !!asPair.best?.isPartial;
  const isPlain = !asPair.problem && !isPartial && asPair.best!.errors <= MOST_ERRORS.whole;
  if (isPlain || settings.spheres) return asPair;
  const asWall = as(true, possible.asWall());
  const errorsOf = ({ best, problem }: Assessment): number =>
    (best?.errors ?? 1) + Number(!!problem);
  const isForced = asPair.best?.isRedundant;
  if (isPartial && asWall.takesAll && (suggestsWall || isForced || !asWall.problem)) return asWall;
  if (!asWall.problem) return errorsOf(asWall) < errorsOf(asPair) ? asWall : asPair;
  const isLikelier = asWall.takesAll && (!asPair.takesAll || errorsOf(asWall) < errorsOf(asPair));
  return asPair.problem && (suggestsWall || isLikelier) ? asWall : asPair;
}

function tryAll(proposals: Proposal[], cases: Case[], setup: TrialSetup): Entry[] {
  return proposals.map((each) => ({ ...each, ...fitOf(each.expression, cases, setup) }));
}

function ranked(tried: Entry[]): Tried[] {
  return tried
    .filter((each) => "errors" in each)
    .sort((first, second) => first.errors - second.errors);
}

function finalsOf(proposals: Proposal[], cases: Case[], setup: TrialSetup): Entry[] {
  if (proposals.length <= HEATS.finalists) return tryAll(proposals, cases, setup);
  const finalists = ranked(tryAll(proposals, cases.slice(0, HEATS.cases), setup))
    .slice(0, HEATS.finalists)
    .map(({ expression }) => proposals.find((each) => each.expression === expression)!);
  return tryAll(finalists, cases, setup);
}

/**
 * A ball's path and a wall are both segments, and easy cases get the same verdicts if the two change places.
 * Times tell them apart, and so do harder cases. Those leave out the ends, which much code gets wrong.
 */
function withTiesBroken(
  tried: Entry[],
  easy: Case[],
  settings: Settings,
  setup: TrialSetup,
): Entry[] {
  const all = ranked(tried);
  const timed = all.some(({ isSure }) => isSure) ? all : withBestTimes(all, FEWEST_RIGHT_TIMES);
  const close = timed.filter((each, _, [best]) => !isClearlyBetter(best!, each));
  if (close.length < 2 || close.some(({ isSure }) => isSure))
    return timed.length < all.length ? timed : tried;
  const hard = plainHardCases({ ...settings, walls: true, ends: false }).filter(
    (pair) => truthOf(pair) !== 0,
  );
  const timely = withBestTimes(ranked(tryAll(close, [...easy, ...hard], setup)), 0);
  return leads(timely)
    ? close.filter(({ expression }) => expression === timely[0]!.expression)
    : timely;
}

/** Those with at least half as many right times as the best, if that has `fewest` or more. */
function withBestTimes(tried: Tried[], fewest: number): Tried[] {
  const rightTimes = ({ samples, answers }: Fit): number =>
    samples.filter(
      ({ truth, dt }, at) =>
        truth && answers[at]!.time && areAlike(answers[at]!, { hit: true, time: truth }, dt),
    ).length;
  const most = Math.max(...tried.map(rightTimes));
  return tried.filter((each) => most < fewest || rightTimes(each) >= most / 2);
}

/** Drops each call with `1000 * dt` that is not clearly better than with `dt`. A bug can give it a small lead. */
function withoutIdleUnits(tried: Entry[]): Entry[] {
  return tried.filter((each) => {
    const plain = tried.find(({ expression }) => expression === each.inSeconds);
    return !(plain && "errors" in plain && "errors" in each && !isClearlyBetter(each, plain));
  });
}

/** Whether the first is clearly better than every other that answers differently. */
function leads([best, ...rest]: Tried[]): boolean {
  return (
    !!best &&
    rest.every((other) => other.verdicts === best.verdicts || isClearlyBetter(best, other))
  );
}

function outcomeOf(tried: Entry[]): Outcome {
  const [best, ...rest] = ranked(tried);
  if (!best) {
    const misfits = tried.filter((each) => "problem" in each);
    const misfit = misfits.find(({ isSure }) => isSure) ?? misfits.at(-1);
    return {
      problem: misfit?.problem ?? "It is not clear what its arguments are.",
      guess: misfit?.isSure ? misfit.expression : undefined,
      ...(misfit && { likeliest: misfit.expression }),
    };
  }

  const sure = tried
    .filter((each) => "errors" in each)
    .find((each) => each.isSure && !isClearlyBetter(best, each));
  const isSeen = (each: Tried): boolean => !each.isBlind || new Set(each.verdicts).size > 1;
  if (sure && isSeen(sure) && (best.errors > 0 || sure.errors === 0))
    return { best: sure, likeliest: sure.expression };
  const isNear = best.errors <= MOST_ERRORS[best.isPartial ? "partial" : "whole"];
  if (best.errors === 0 || (isNear && leads([best, ...rest])))
    return { best, likeliest: best.expression };
  return {
    best,
    problem: `No way of calling it fits clearly. The best gets ${Math.round(100 * best.errors)}% of easy cases wrong, which may be its fault or the call's.`,
    guess: isNear ? best.expression : undefined,
    likeliest: best.expression,
  };
}
