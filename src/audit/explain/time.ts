// Finds what a wrong time is, as a simple function of the truth; or else for which pairs it is right.
import { roundTo } from "../../text/format.ts";
import {
  type Case,
  approachOf,
  closestTime,
  distanceAt,
  exitTime,
  relativeStep,
  spread,
} from "../case.ts";
import type { Trial } from "../judge/judge.ts";
import { FEWEST_WITNESSES, type Study, halves } from "./study.ts";

export type TimeFact =
  /** On fresh cases, the time is `factor` × `basis` + `offset`. */
  | { kind: "time"; basis: Basis; factor: number; offset: number; matching: number; tried: number }
  /** It is right for `right` pairs of that sort, out of `tried`, and wrong for most others. */
  | {
      kind: "time right";
      when: Sort;
      right: number;
      tried: number;
      othersWrong: number;
      others: number;
    };

export type Basis = keyof typeof BASES;
export type Sort = keyof typeof SORTS;

const speed = (pair: Case): number => relativeStep(pair) / pair.dt;
const gap = (pair: Case): number => distanceAt(pair, 0) - pair.a.r - pair.b.r;

const BASES = {
  "the true one": (_: Case, truth: number) => truth,
  "the time at which the balls part": exitTime,
  "the time of closest approach": closestTime,
  "the time of closest approach, or the end of the step if that is sooner": (pair: Case) =>
    Math.min(pair.dt, closestTime(pair)),
  "the length of the step": ({ dt }: Case) => dt,
  "the time that is left of the step": ({ dt }: Case, truth: number) => dt - truth,
  "the true one as a share of the step": ({ dt }: Case, truth: number) => truth / dt,
  "the true one multiplied by dt": ({ dt }: Case, truth: number) => truth * dt,
  "the distance travelled before contact": (pair: Case, truth: number) => truth * speed(pair),
  "the true one multiplied by the relative speed squared": (pair: Case, truth: number) =>
    truth * speed(pair) ** 2,
  "the true one divided by the relative speed": (pair: Case, truth: number) => truth / speed(pair),
  "the square of the true one": (_: Case, truth: number) => truth * truth,
  "the square root of the true one": (_: Case, truth: number) => Math.sqrt(truth),
  "the gap at the start over the relative speed": (pair: Case) => gap(pair) / speed(pair),
  "the gap at the start over the rate at which it then shrinks": (pair: Case) =>
    (gap(pair) * distanceAt(pair, 0)) / (closestTime(pair) * speed(pair) ** 2),
  "the distance between the centres over the relative speed": (pair: Case) =>
    distanceAt(pair, 0) / speed(pair),
};

const SORTS = {
  "that meet head on": (pair: Case) => Math.abs(approachOf(pair).aim) < 1e-6,
  "in which b is at rest": ({ b }: Case) => b.vx === 0 && b.vy === 0,
  "in which a is at rest": ({ a }: Case) => a.vx === 0 && a.vy === 0,
  "with equal radii": ({ a, b }: Case) => a.r === b.r,
  "with a step of 1": ({ dt }: Case) => dt === 1,
};

const SAMPLE_SIZE = 600;
/** As a share of the error that is to be explained, so that a nearly right time matches nothing. */
const SAME = 0.01;
const NEEDED = { matching: 0.9, right: 0.99, othersWrong: 0.6 };

export function timeRelations({ failing }: Study, telling: Trial[]): TimeFact[] {
  const timed = failing.filter(({ answer, truth }) => truth && Number.isFinite(answer.time));
  if (timed.length < failing.length / 2) return [];
  return [
    ...(failing[0]?.answer.hit ? rightFor(telling) : []),
    ...formulaOf(spread(timed, SAMPLE_SIZE)),
  ];
}

function formulaOf(timed: Trial[]): TimeFact[] {
  const [fitting, fresh] = halves(timed);
  if (Math.min(fitting.length, fresh.length) < FEWEST_WITNESSES) return [];
  const bases = Object.keys(BASES) as Basis[];
  const base = (basis: Basis, { pair, truth }: Trial): number => BASES[basis](pair, truth!);
  const typical = (of: (trial: Trial) => number): number =>
    roundTo(Float64Array.from(fitting, of).sort()[fitting.length >> 1]!, 4);
  const formulas = [
    ...bases.map((basis) => ({ basis, factor: 1, offset: 0 })),
    { basis: bases[0]!, factor: 1, offset: typical((trial) => trial.answer.time! - trial.truth!) },
    ...bases.map((basis) => ({
      basis,
      factor: typical((trial) => trial.answer.time! / base(basis, trial)),
      offset: 0,
    })),
  ];
  const matching = ({ basis, factor, offset }: (typeof formulas)[0], trials: Trial[]): number =>
    trials.filter((trial) => {
      const { time = NaN } = trial.answer;
      return (
        Math.abs(factor * base(basis, trial) + offset - time) <=
        SAME * Math.min(Math.abs(time - trial.truth!), Math.abs(time))
      );
    }).length;
  const formula = formulas.find(
    (each) => matching(each, fitting) >= NEEDED.matching * fitting.length,
  );
  if (!formula || matching(formula, fresh) < NEEDED.matching * fresh.length) return [];
  return [{ kind: "time", ...formula, matching: matching(formula, fresh), tried: fresh.length }];
}

function rightFor(telling: Trial[]): TimeFact[] {
  const hits = telling.filter(({ answer, truth }) => truth !== null && answer.hit);
  const right = (trials: Trial[]): number =>
    trials.filter(({ ruling }) => ruling.group === "right").length;
  return (Object.keys(SORTS) as Sort[]).flatMap((when): TimeFact[] => {
    const [these, others] = [true, false].map((side) =>
      hits.filter(({ pair }) => SORTS[when](pair) === side),
    ) as [Trial[], Trial[]];
    const othersWrong = others.length - right(others);
    const holds =
      these.length >= FEWEST_WITNESSES &&
      right(these) >= NEEDED.right * these.length &&
      othersWrong > NEEDED.othersWrong * others.length;
    return holds
      ? [
          {
            kind: "time right",
            when,
            right: right(these),
            tried: these.length,
            othersWrong,
            others: others.length,
          },
        ]
      : [];
  });
}
