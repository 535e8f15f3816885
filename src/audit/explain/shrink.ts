import { type Trial, type Try, isPlainlyJudged, partWrongIn } from "../../judge/judge.ts";
import { type Settings, isAskable } from "../../judge/settings.ts";
import { spread } from "../../judge/spread.ts";
import { errorOf, meaningIn, valueAt } from "../../judge/touch.ts";
import { numbersIn } from "../../shapes/ask.ts";
import type { Case } from "../../shapes/case.ts";
import { mapNumbers, scaled, withStep } from "../../shapes/moves.ts";
import { roundTo } from "../../text/format.ts";
import { Dice } from "../generate/dice.ts";
import { isFair } from "../generate/hard-cases.ts";
import { tableFor } from "../kinds/tables.ts";
import { MOST_DIGITS, UNROUND_COST, bySimplicity, cost } from "./cost.ts";

const POOL_SIZE = 1000;
/** How many of the simplest failures each round starts from. */
const BEAM = 3;
const MOST_ROUNDS = 12;
/** The distance between the tips of two normals of length 1, about 17° apart. */
const PLAIN_TO_SEE = 0.3;
const ROUND_NEIGHBOURS = 6000;

/** The simplest case found that fails in the same way, and is typical of the fault. A batch a round. */
export function shrink(
  failing: Trial[],
  tryAll: Try | undefined,
  settings: Settings,
  isTypical: (pair: Case) => boolean = () => true,
): Trial {
  const isVisible = visibleAmong(spread(failing, POOL_SIZE), settings);
  const pool = bySimplicity(spread(failing, POOL_SIZE).filter(isVisible), ({ pair }) => pair);
  if (!tryAll) return pool[0]!;
  const kindOf = (trial: Trial): string =>
    JSON.stringify([trial.ruling, trial.answer.crash ?? isPlainlyJudged(trial, settings)]);
  const kind = kindOf(pool[0]!);
  const failingAmong = (cases: Case[], below: number): Trial[] => {
    const fair = cases.filter(
      (pair) => isAskable(pair, settings) && isFair(pair, settings) && isTypical(pair),
    );
    const distinct = new Map(
      fair.map((pair) => [JSON.stringify([numbersIn(pair), pair.dt, pair.plane]), pair]),
    );
    const trials = tryAll(bySimplicity([...distinct.values()], (pair) => pair, below));
    return trials
      .filter(
        (trial) => trial.ruling.group === "fault" && kindOf(trial) === kind && isVisible(trial),
      )
      .slice(0, BEAM);
  };
  const descend = (beam: Trial[], rounds: number): Trial => {
    const simpler =
      rounds > 0
        ? failingAmong(
            beam.flatMap(({ pair }) => neighbours(pair, settings)),
            cost(beam[0]!.pair),
          )
        : [];
    return simpler.length > 0 ? descend(simpler, rounds - 1) : beam[0]!;
  };

  const best = descend(pool.slice(0, BEAM), MOST_ROUNDS);
  if (cost(best.pair) < UNROUND_COST) return best;
  const round = failingAmong(
    roundNeighbours(
      [best, ...pool].map(({ pair }) => pair),
      settings,
    ),
    cost(best.pair),
  );
  return round.length > 0 ? descend(round, MOST_ROUNDS) : best;
}

/** The example of a wrong normal must show in a picture, so its error is at least that of a typical failure. */
function visibleAmong(failing: Trial[], { reading }: Settings): (trial: Trial) => boolean {
  if (partWrongIn(failing[0]!.ruling) !== "normal") return () => true;
  const errorIn = ({ pair, answer, truth }: Trial): number => {
    const meaning = meaningIn("normal", { pair, answer, truth: truth! }, reading);
    return answer.normal
      ? errorOf("normal", answer.normal, valueAt(pair, meaning, truth!, answer.normal))
      : 0;
  };
  const typical = Float64Array.from(failing, errorIn).sort()[failing.length >> 1]!;
  const isOfDirection = !("flaw" in failing[0]!.ruling);
  return (trial) => !isOfDirection || errorIn(trial) >= Math.min(typical, PLAIN_TO_SEE);
}

function neighbours(pair: Case, settings: Settings): Case[] {
  const { reframings, tidied } = tableFor(pair);
  const reframed = [
    pair,
    ...reframings(pair),
    withStep(pair, 1),
    ...[0.1, 0.5, 2, 10].map((factor) => scaled(pair, factor)),
  ];
  const rounder = reframed.flatMap((each) => [
    each,
    mapNumbers(each, Math.round),
    ...[1, 2, 3].flatMap((digits) => [
      tidied(each, digits, stepOf(each, digits, settings)),
      mapNumbers(each, (value) => roundTo(value, digits)),
    ]),
  ]);
  const oneField = numbersIn(pair).flatMap((value, changed) => {
    const whole = Math.round(value);
    const choices = [
      0,
      1,
      -value,
      whole,
      whole - 1,
      whole + 1,
      Math.trunc(value / 2),
      roundTo(value, 1),
      roundTo(value, 2),
    ];
    return choices.map((choice) =>
      mapNumbers(pair, (old, field) => (field === changed ? choice : old)),
    );
  });
  return [...rounder, ...oneField];
}

/** Where no step-by-step rounding keeps the fault: round cases scattered about the failing ones. */
function roundNeighbours(failing: Case[], settings: Settings): Case[] {
  return Array.from({ length: ROUND_NEIGHBOURS }, (_, index) => {
    const dice = new Dice(0, index);
    const pair = dice.pick(failing[0]!, failing[index % failing.length]!);
    const dt = stepOf(pair, MOST_DIGITS, settings);
    if (dice.sign() > 0)
      return tableFor(pair).tidied(scaled(pair, dice.between(0.8, 1.2)), MOST_DIGITS, dt);
    const jitter = dice.magnitude([0.001, 0.1]);
    const near = mapNumbers(pair, (value) =>
      roundTo(value * dice.between(1 - jitter, 1 + jitter), MOST_DIGITS),
    );
    return { ...near, dt };
  });
}

/** A step that is varied is rounded too. */
function stepOf({ dt }: Case, digits: number, settings: Settings): number {
  return settings.dt ? roundTo(dt, digits) : dt;
}
