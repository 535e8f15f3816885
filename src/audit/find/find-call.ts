// Finds the call for a file, or says why it cannot. A wrong guess must become neither fault nor pass.
import { listed } from "../../text/format.ts";
import type { Case } from "../../judge/case.ts";
import { easyCases } from "../generate/easy-cases.ts";
import { hardCases, ordinaryAmong } from "../generate/hard-cases.ts";
import type { Settings } from "../../judge/settings.ts";
import { XY_PLANE } from "../../judge/space.ts";
import type { Call } from "../../judge/call.ts";
import { Guard } from "../../process/guard.ts";
import { type TrialSetup, type Fit, type Misfit, fitOf, heedsDepth, tryOn } from "./fit.ts";
import { type Proposal, propose } from "./proposals.ts";
import { type Target, classesOf, parametersOf, targetsOf } from "./targets.ts";

export interface Search extends Omit<TrialSetup, "guard"> {
  /** The names in scope under which to look. */
  among: string[];
  /** The one function or method that is meant. */
  only?: string;
  /** The call, if the user gave it. */
  expression?: string;
}

export interface Found {
  call: Call;
  /** The function's name, unless the user gave the call. */
  name?: string;
  /** Where its verdict and time were found. */
  found: Fit["found"];
}

/** No call fits clearly, which may be the code's fault. A patch that passes can confirm one of `calls`. */
export class DoubtfulCall extends TypeError {
  constructor(
    message: string,
    /** The likeliest first. */
    readonly calls: Found[],
  ) {
    super(message);
  }
}

type Tried = Proposal & Fit;
/** `best` is there if any call gave answers at all. */
type Verdict = {
  target: Target;
  takesAPair: boolean;
  guess: string;
  best?: Tried;
  problem?: string;
  /** With a problem: the calls that came closest. */
  doubtful?: Tried[];
};

/** A guess may get this share of the easy cases wrong, if every other guess does clearly worse. */
const MOST_ERRORS = { whole: 0.15, partial: 0.04 };
const LEAD = { times: 2, plus: 0.03 };
/** With more errors than this, a guess is no better a start than the names alone. */
const WORTH_SHOWING = 0.4;
/** Guesses are first tried on this many cases, and only the best few on all. */
const HEATS = { cases: 16, finalists: 16 };
/** Some forms of result show only on rarer cases. */
const HARD_CASES = 600;
const MOST_DOUBTFUL = 4;

export function findCall(search: Search, settings: Settings): Found {
  const setup = { ...search, guard: new Guard() };
  const easy = easyCases(settings);
  const chosen = search.expression === undefined ? choose(search, easy, settings) : undefined;
  const expression = search.expression ?? chosen!.guess;
  const first = chosen?.best ?? fitOf(expression, easy, setup);
  const name = chosen?.target.name;
  if (chosen?.problem !== undefined) {
    const calls = (chosen.doubtful ?? [])
      .map((each) => settle(each.expression, each, settings, setup))
      .flatMap((each) => ("problem" in each ? [] : [{ ...each, name }]));
    throw new DoubtfulCall(refusal(chosen.problem, expression).message, calls);
  }
  const found = "problem" in first ? first : settle(expression, first, settings, setup);
  if ("problem" in found) throw refusal(found.problem, expression);
  return { ...found, name };
}

/** Learns how to read the results of a call, from hard cases as well as easy ones. */
function settle(
  expression: string,
  first: Fit,
  settings: Settings,
  setup: TrialSetup,
): Found | Misfit {
  const easy = easyCases(settings);
  const spheres = settings.spheres || heedsDepth(expression, easy, first, setup);
  const hard = [...hardCases(HARD_CASES, { ...settings, spheres })].slice(
    0,
    ordinaryAmong(HARD_CASES),
  );
  const plane = spheres ? XY_PLANE : undefined;
  const fit = tryOn(expression, [...easy.map((pair) => ({ ...pair, plane })), ...hard], setup);
  if ("problem" in fit) return fit;
  const passesDt = /\bdt\b(?!:)/.test(expression);
  return { call: { expression, ...fit.reading, passesDt, spheres }, found: fit.found };
}

function choose(search: Search, cases: Case[], settings: Settings): Verdict {
  const all = targetsOf(search.scope, search.among);
  const named = all.filter(({ name }) => name === search.only);
  const targets =
    named.length > 0
      ? named
      : all.filter(
          (each) =>
            all.length === 1 ||
            parametersOf(each.run, search.sourceOf).length + Number(!!each.methodOf) > 0,
        );
  if (targets.length === 0) throw new TypeError("It offers no function. Export yours.");
  const verdicts = targets.map((target) =>
    assess(target, cases, settings, { ...search, guard: new Guard() }, targets.length > 1),
  );

  // A helper may be sound where the function that uses it is not, so the outer one is judged.
  const detectors = verdicts.filter(
    ({ takesAPair, best }) => takesAPair && best?.verdicts.includes("y"),
  );
  const outermost = detectors.filter((each) => !detectors.some((other) => supersedes(other, each)));
  // Such as a ball's test against a wall, which takes half a pair and fits no truth.
  const isStray = ({ problem, best }: Verdict): boolean =>
    problem !== undefined && !!best!.isPartial;
  const outer = outermost.every(isStray) ? outermost : outermost.filter((each) => !isStray(each));
  const [chosen, ...others] =
    verdicts.length === 1
      ? verdicts
      : outer.length > 0
        ? outer
        : verdicts.filter(({ takesAPair }) => takesAPair);
  if (!chosen || others.length > 0) {
    const names = (chosen ? [chosen, ...others] : verdicts).map(({ target }) => target.name);
    throw new TypeError(
      `It is not clear which function is the detector. Choose among ${listed(names.slice(0, 20))} with --export.`,
    );
  }
  return chosen;
}

/** The one that calls the other, unless all it does is drop the time. */
function supersedes(first: Verdict, second: Verdict): boolean {
  const calls = (from: Verdict, to: Verdict): boolean => {
    const body = String(from.target.run).replace(/^[^(]*/, "");
    return from !== to && body.split(/[^\w$]+/).includes(to.target.name.split(".").at(-1)!);
  };
  const dropsTime = (outer: Verdict, inner: Verdict): boolean =>
    !outer.best!.found.time &&
    !!inner.best!.found.time &&
    outer.best!.verdicts === inner.best!.verdicts;
  if (calls(first, second)) return !dropsTime(first, second) && !calls(second, first);
  return calls(second, first) && dropsTime(second, first);
}

function assess(
  target: Target,
  cases: Case[],
  settings: Settings,
  setup: TrialSetup,
  hasRivals: boolean,
): Verdict {
  const { proposals, takesAPair, rough } = propose(
    target,
    classesOf(setup.scope),
    settings.dt,
    setup,
  );
  const verdict = { target, takesAPair, guess: rough };
  if (hasRivals && !takesAPair) return verdict;
  const tryAll = (some: Proposal[], on: Case[]) =>
    some.map((each) => ({ ...each, ...fitOf(each.expression, on, setup) }));
  const ranked = (tried: ReturnType<typeof tryAll>): Tried[] =>
    tried.filter((each) => "errors" in each).sort((first, second) => first.errors - second.errors);
  const finalists =
    proposals.length > HEATS.finalists
      ? ranked(tryAll(proposals, cases.slice(0, HEATS.cases)))
          .slice(0, HEATS.finalists)
          .map(({ expression }) => proposals.find((each) => each.expression === expression)!)
      : proposals;
  const tried = tryAll(finalists, cases);
  const [best, ...rest] = ranked(tried);
  if (!best) {
    const misfit = tried.findLast((each) => "problem" in each);
    return {
      ...verdict,
      guess: misfit?.expression ?? rough,
      problem: misfit?.problem ?? "Its arguments do not seem to make up a pair of balls.",
    };
  }

  const leads = (other: Tried): boolean => other.errors >= LEAD.times * best.errors + LEAD.plus;
  const sure = tried.filter((each) => "errors" in each).find((each) => each.isSure && !leads(each));
  const isSeen = (each: Tried): boolean => !each.isBlind || new Set(each.verdicts).size > 1;
  const isClear =
    best.errors === 0 ||
    (best.errors <= MOST_ERRORS[best.isPartial ? "partial" : "whole"] &&
      rest.every((other) => other.verdicts === best.verdicts || leads(other)));
  const taken =
    sure && isSeen(sure) && (best.errors > 0 || sure.errors === 0)
      ? sure
      : isClear
        ? best
        : undefined;
  if (taken) return { ...verdict, best: taken, guess: taken.expression };
  const problem = `No way of calling it fits clearly. The best gets ${Math.round(100 * best.errors)}% of easy cases wrong, which may be its fault or the call's.`;
  return {
    ...verdict,
    best,
    guess: best.errors < WORTH_SHOWING ? best.expression : rough,
    problem,
    doubtful: [...new Set([sure ?? best, best, ...rest])].slice(0, MOST_DOUBTFUL),
  };
}

function refusal(problem: string, guess: string): TypeError {
  return new TypeError(`${problem}
Check this call against your code, edit it, and give it as:

  --call '${guess.replaceAll("'", String.raw`'\''`)}'

Each ball has x, y, vx, vy and r, and the vectors pos, vel and end. There are also dt and an empty out.
The call must give true or false, or else a time, with null for a miss.`);
}
