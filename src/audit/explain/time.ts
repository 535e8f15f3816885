// Finds what a wrong time is, as a simple function of the truth; or else for which pairs it is right.
import type { Trial } from "../../judge/judge.ts";
import { spread } from "../../judge/spread.ts";
import { gapAt, reachOf, relativeStep } from "../../shapes/ask.ts";
import { type Case, spanOf } from "../../shapes/case.ts";
import { roundTo } from "../../text/format.ts";
import type { AuditTable } from "../kinds/table.ts";
import { FEWEST_WITNESSES, type Study, halves } from "./study.ts";

/** The time is `factor` × `basis` + `offset`; or the centres are then `factor` × the summed radius + `offset` apart. */
type Claim = ({ kind: "time"; basis: string } | { kind: "reach" }) & {
  factor: number;
  offset: number;
};

export type TimeFact =
  /** Its times are multiples of that share of the step. */
  | { kind: "grid"; spacing: number; matching: number; tried: number }
  /** Counted on fresh cases. */
  | (Claim & { matching: number; tried: number })
  /** It is right for `right` pairs of that sort, out of `tried`, and wrong for most others. */
  | {
      kind: "time right";
      when: string;
      right: number;
      tried: number;
      othersWrong: number;
      others: number;
    };

const speed = (pair: Case): number => relativeStep(pair) / spanOf(pair.dt);

const TRUTH = "the true one";
/** What a wrong time may be a multiple of, whatever the kind. */
const TIMES: AuditTable["times"] = {
  "the length of the step": ({ dt }) => dt,
  "the time that is left of the step": ({ dt }, truth) => dt - truth,
  "the true one as a share of the step": ({ dt }, truth) => truth / dt,
  "the true one multiplied by dt": ({ dt }, truth) => truth * dt,
  "the distance travelled before contact": (pair, truth) => truth * speed(pair),
  "the true one multiplied by the relative speed squared": (pair, truth) =>
    truth * speed(pair) ** 2,
  "the true one divided by the relative speed": (pair, truth) => truth / speed(pair),
  "the square of the true one": (_, truth) => truth * truth,
  "the square root of the true one": (_, truth) => Math.sqrt(truth),
  "the gap at the start over the relative speed": (pair) => gapAt(pair, 0) / speed(pair),
};

const SAMPLE_SIZE = 600;
/** As a share of the error that is to be explained, so that a nearly right time matches nothing. */
const SAME = 0.01;
/** An earlier, plainer formula is taken if it matches this share of what the best one does. */
const AS_GOOD = 0.97;
const FINEST_GRID = 1e-6;
const NEEDED = { matching: 0.6, right: 0.99, othersWrong: 0.6 };

export function timeRelations({ failing, table }: Study, telling: Trial[]): TimeFact[] {
  const timed = failing.filter(({ answer, truth }) => truth && Number.isFinite(answer.time));
  // One time for every miss, such as −1, is only a way to say no.
  const isCode = [(dt: number) => dt, () => 1].some(
    (unit) =>
      new Set(timed.map(({ answer, pair }) => roundTo(answer.time! / unit(pair.dt), 12))).size ===
      1,
  );
  if (timed.length < failing.length / 2 || (isCode && !timed[0]!.answer.hit)) return [];
  const sample = spread(timed, SAMPLE_SIZE);
  const [formula] = [...formulaOf(sample, table), ...gridOf(sample)];
  return [
    ...(failing[0]?.answer.hit ? rightFor(telling, table) : []),
    ...(formula ? [formula] : []),
  ];
}

/** A claim, and for each trial what it predicts, what is so, and what would have been right. */
type Formula = [
  claim: Claim,
  compare: (trial: Trial) => [predicted: number, actual: number, right: number],
];

function formulaOf(timed: Trial[], table: AuditTable): TimeFact[] {
  const [fitting, fresh] = halves(timed);
  if (Math.min(fitting.length, fresh.length) < FEWEST_WITNESSES) return [];
  const typical = (of: (trial: Trial) => number, digits = 4): number =>
    roundTo(Float64Array.from(fitting, of).sort()[fitting.length >> 1]!, digits);
  const said = ({ answer }: Trial): number => answer.time!;
  const times: AuditTable["times"] = { [TRUTH]: (_, truth) => truth, ...table.times, ...TIMES };
  const base = (basis: string, { pair, truth }: Trial): number => times[basis]!(pair, truth!);
  const reach = ({ pair }: Trial): number => reachOf(pair);
  const apart = (trial: Trial): number => gapAt(trial.pair, said(trial)) + reach(trial);

  const ofTime = (basis: string, factor: number, offset: number): Formula => [
    { kind: "time", basis, factor, offset },
    (trial) => [factor * base(basis, trial) + offset, said(trial), trial.truth!],
  ];
  const ofReach = (factor: number, offset: number): Formula => [
    { kind: "reach", factor, offset },
    (trial) => [factor * reach(trial) + offset, apart(trial), reach(trial)],
  ];
  const bases = Object.keys(times);
  const formulas = [
    ...bases.map((basis) => ofTime(basis, 1, 0)),
    ofTime(
      TRUTH,
      1,
      typical((trial) => said(trial) - trial.truth!),
    ),
    ...bases.map((basis) =>
      ofTime(
        basis,
        typical((trial) => said(trial) / base(basis, trial)),
        0,
      ),
    ),
  ];
  if (table.reach) {
    formulas.push(
      ofReach(
        typical((trial) => apart(trial) / reach(trial), 7),
        0,
      ),
      ofReach(
        1,
        typical((trial) => apart(trial) - reach(trial)),
      ),
    );
  }
  const matching = ([, compare]: Formula, trials: Trial[]): number =>
    trials
      .map(compare)
      .filter(
        ([predicted, actual, right]) =>
          Math.abs(predicted - actual) <=
          SAME * Math.min(Math.abs(actual - right), Math.abs(actual)),
      ).length;
  const scores = formulas.map((each) => matching(each, fitting));
  const formula = formulas[scores.findIndex((score) => score >= AS_GOOD * Math.max(...scores))]!;
  if (matching(formula, fresh) < NEEDED.matching * fresh.length) return [];
  return [{ ...formula[0], matching: matching(formula, fresh), tried: fresh.length }];
}

/** As rounding gives, or substeps. */
function gridOf(timed: Trial[]): TimeFact[] {
  const [fitting, fresh] = halves(timed).map((half) =>
    half.map(({ answer, pair }) => answer.time! / pair.dt),
  ) as [number[], number[]];
  const spacing = Math.min(
    ...fitting
      .flatMap((time) => fitting.map((other) => other - time))
      .filter((gap) => gap > FINEST_GRID),
  );
  const matching = fresh.filter(
    (time) => Math.abs(time / spacing - Math.round(time / spacing)) < FINEST_GRID,
  ).length;
  const holds =
    spacing < 1 && fresh.length >= FEWEST_WITNESSES && matching >= NEEDED.right * fresh.length;
  return holds
    ? [{ kind: "grid", spacing: roundTo(spacing, 4), matching, tried: fresh.length }]
    : [];
}

function rightFor(telling: Trial[], table: AuditTable): TimeFact[] {
  const hits = telling.filter(({ answer, truth }) => truth !== null && answer.hit);
  const right = (trials: Trial[]): number =>
    trials.filter(({ ruling }) => ruling.group === "right").length;
  const sorts = { ...table.sorts, "with a step of 1": ({ dt }: Case) => dt === 1 };
  return Object.entries(sorts).flatMap(([when, isOfSort]): TimeFact[] => {
    const [these, others] = [true, false].map((side) =>
      hits.filter(({ pair }) => isOfSort(pair) === side),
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
