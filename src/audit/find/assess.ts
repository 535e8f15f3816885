// Tries the calls that one function suggests, and takes the best if it is clearly the right one.
import type { Settings } from "../../judge/settings.ts";
import type { Case } from "../../shapes/case.ts";
import type { PairName } from "../../shapes/kinds.ts";
import { easyCases } from "../generate/easy-cases.ts";
import { type Fit, type Misfit, type TrialSetup, fitOf, isPerfect } from "./fit.ts";
import { otherPlacings } from "./placing.ts";
import { type Proposal, type Proposed, propose } from "./proposals.ts";
import type { Target } from "./targets.ts";

export type Tried = Proposal & Fit;
type Entry = Proposal & (Fit | Misfit);

export interface Assessment extends Outcome, Omit<Proposed, "proposals"> {
  target: Target;
  /** What it seems to test. */
  shapes: PairName;
  /** A shape that it reads, and that the audit does not have. It is then not tried. */
  foreign?: string;
  /** A question about its shapes. */
  doubt?: string;
  /** The function's own parameters, to fill in. */
  blanks: string;
}

interface Outcome {
  /** There if any call gave answers at all. Without a problem, it is the call. */
  best?: Tried;
  problem?: string;
  /** With a problem: a call that is nearly right. */
  guess?: string;
  /** It returns, but with nothing that could be a verdict or a time. */
  givesNothing?: boolean;
  /** The likeliest call, which may show what the code lacks. */
  likeliest?: string;
}

/** A call may get this share of the easy cases wrong, if every other call does clearly worse. */
const MOST_ERRORS = { whole: 0.15, partial: 0.04 };
const LEAD = { times: 2, plus: 0.03 };
/** Calls are first tried on this many cases, and only the best few on all. */
const HEATS = { cases: 16, finalists: 16 };
/** So many right times are no chance. */
const FEWEST_RIGHT_TIMES = 8;

/** So many of the likeliest calls are also tried with their shapes placed in another way. */
const PLACED_OTHERWISE = 6;
const BALL_OR_BOX =
  "is given a width and a height, or a size, for what may be a ball. Say what it tests:\n" +
  "  --shapes box,box  if the first shape is a box\n" +
  "  --shapes ball,box  if it is round\n" +
  "  --shapes ball,ball  if both are round";

function isClearlyBetter(better: Fit, worse: Fit): boolean {
  return worse.errors >= LEAD.times * better.errors + LEAD.plus;
}

/** With `hasRivals`, a function that does not look like a detector is not tried at all. */
export function assess(
  target: Target,
  settings: Settings,
  setup: TrialSetup,
  hasRivals: boolean,
): Assessment {
  const { suggestsWall, blanks, foreign, asBox, ...possible } = propose(target, settings, setup);
  const as = (shapes: PairName, { proposals, ...takes }: Proposed): Assessment => {
    const worthTrying = foreign || (hasRivals && !takes.takesAll) ? [] : proposals;
    const cases = worthTrying.length > 0 ? easyCases({ ...settings, shapes }) : [];
    const outcome = bestPlaced(worthTrying, shapes, (some) =>
      outcomeOf(finalsOf(some, cases, setup)),
    );
    return {
      target,
      shapes,
      foreign,
      blanks,
      ...takes,
      likeliest: worthTrying[0]?.expression,
      ...outcome,
    };
  };
  if (settings.shapes === "ball,wall") return as("ball,wall", possible.asWall());
  const asPair = possible.asPair();
  if (settings.spheres) return as("ball,ball", asPair);
  if (asBox && (asBox.takesAll || !asPair.takesAll)) {
    const { shapes, isInDoubt, proposals, takesAll } = asBox;
    const assessed = as(shapes, { proposals: isInDoubt ? [] : proposals, takesAll });
    return isInDoubt ? { ...assessed, doubt: BALL_OR_BOX } : assessed;
  }
  if (settings.areShapesGiven) {
    // A box has no radius to pass.
    const fits = ({ expression }: Proposal): boolean =>
      settings.shapes
        .split(",")
        .every((kind, at) => kind !== "box" || !expression.includes(`${"ab"[at]}.r`));
    return as(settings.shapes, { ...asPair, proposals: asPair.proposals.filter(fits) });
  }
  // Only names and fields choose the shape: a faulty test of two balls can answer like a sound one of a wall.
  const asWall = possible.asWall();
  const isWholePair = asPair.takesAll && !asPair.takesPart;
  const isWall = suggestsWall
    ? !isWholePair && (asWall.takesAll || !asPair.takesAll)
    : asWall.takesAll && !asPair.takesPair;
  return isWall ? as("ball,wall", asWall) : as("ball,ball", asPair);
}

/** With a wrong placing hardly any time is right, whereas a slip leaves many so. */
function isBetterPlaced(better: Tried | undefined, worse: Tried | undefined): boolean {
  if (!better || !worse) return false;
  if (Math.max(better.rightTimes, worse.rightTimes) < FEWEST_RIGHT_TIMES)
    return isClearlyBetter(better, worse);
  return better.rightTimes > LEAD.times * worse.rightTimes;
}

/** The usual placing, unless another is clearly better. A box has no usual one to fall back on. */
function bestPlaced(
  proposals: Proposal[],
  shapes: PairName,
  outcomeFor: (proposals: Proposal[]) => Outcome,
): Outcome {
  const usual = outcomeFor(proposals);
  if (!usual.best || isPerfect(usual.best)) return usual;
  const others = otherPlacings(shapes)
    .map((rewrite) =>
      outcomeFor(
        proposals
          .slice(0, PLACED_OTHERWISE)
          .map((each) => ({ ...each, expression: rewrite(each.expression) })),
      ),
    )
    .filter(
      ({ best }) =>
        best &&
        (best.verdicts !== usual.best!.verdicts || best.rightTimes !== usual.best!.rightTimes),
    );
  const all = [usual, ...others];
  const leader = all.find((each) =>
    all.every((other) => other === each || isBetterPlaced(each.best, other.best)),
  );
  const isNear = ({ best }: Outcome): boolean => best!.errors <= MOST_ERRORS.whole;
  if (!shapes.includes("box")) return leader && isNear(leader) ? leader : usual;
  if (leader) return leader;
  const [best] = all.toSorted((first, second) => first.best!.errors - second.best!.errors);
  if (best!.best!.errors === 0 || (best === usual && isNear(usual))) return best!;
  const problem =
    "It is not clear whether its x and y are a box's least corner or its centre, since it is often wrong either way.";
  return { ...usual, problem, guess: usual.best.expression };
}

function tryAll(proposals: Proposal[], cases: Case[], setup: TrialSetup): Entry[] {
  return proposals.map((each) => ({ ...each, ...fitOf(each.expression, cases, setup) }));
}

/** The best first. Right times outweigh verdicts: if a ball's path and a wall change places, only the times show it. */
function ranked(tried: Entry[]): Tried[] {
  const fits = tried
    .filter((each) => "errors" in each)
    .filter((each) => !each.isUnusual || isPerfect(each));
  const most = Math.max(...fits.map(({ rightTimes }) => rightTimes));
  return fits
    .filter(({ rightTimes }) => most < FEWEST_RIGHT_TIMES || rightTimes >= most / 2)
    .sort((first, second) => first.errors - second.errors);
}

function finalsOf(proposals: Proposal[], cases: Case[], setup: TrialSetup): Entry[] {
  if (proposals.length <= HEATS.finalists) return tryAll(proposals, cases, setup);
  const finalists = ranked(tryAll(proposals, cases.slice(0, HEATS.cases), setup))
    .slice(0, HEATS.finalists)
    .map(({ expression }) => expression);
  const isFinalist = ({ expression, isSure }: Proposal, at: number): boolean =>
    at === 0 || isSure || finalists.includes(expression);
  return tryAll(proposals.filter(isFinalist), cases, setup);
}

/** Whether the first is clearly better than every other that answers differently. */
function leads([best, ...rest]: Tried[]): boolean {
  return (
    !!best &&
    rest.every((other) => other.verdicts === best.verdicts || isClearlyBetter(best, other))
  );
}

/** The rule of docs/calls.md. `tried` has the likeliest call first. */
function outcomeOf(tried: Entry[]): Outcome {
  const [best, ...rest] = ranked(tried);
  if (!best) {
    const misfits = tried.filter((each) => "problem" in each);
    const misfit = misfits.find(({ isSure }) => isSure) ?? misfits.at(-1);
    return {
      problem: misfit?.problem ?? "It is not clear what its arguments are.",
      givesNothing: misfits.some(({ givesNothing }) => givesNothing),
      guess: misfit?.isSure ? misfit.expression : undefined,
      ...(misfit && { likeliest: misfit.expression }),
    };
  }

  const answering = tried.filter((each) => "errors" in each).filter(({ isUnusual }) => !isUnusual);
  const sure = answering.find(
    (each) => each.isSure && (!each.isBlind || new Set(each.verdicts).size > 1),
  );
  const taken = (call: Tried): Outcome => ({ best: call, likeliest: call.expression });
  if (sure && (sure.errors === 0 || best.errors > 0)) return taken(sure);
  const isNear = best.errors <= MOST_ERRORS[best.isPartial ? "partial" : "whole"];
  if (
    best.errors === 0 ||
    (isNear && (best.verdicts === answering[0]?.verdicts || leads([best, ...rest])))
  )
    return taken(best);
  const hint = best.looksAhead
    ? "\nIt says yes to any later contact. If it asks whether they will ever meet, say --step Infinity."
    : "";
  return {
    ...taken(best),
    problem: `No way of calling it fits clearly. The best gets ${Math.round(100 * best.errors)}% of easy cases wrong, which may be its fault or the call's.${hint}`,
    guess: isNear || best.looksAhead ? best.expression : undefined,
  };
}
