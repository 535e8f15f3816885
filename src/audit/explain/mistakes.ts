// Names a known mistake only if the code answers as that mistake does, where it fails and where it does not.
import { areAlike } from "../ask/answer.ts";
import { spread } from "../case.ts";
import type { Trial } from "../judge/judge.ts";
import { type Cause, MODELS, type Model, predict } from "./models.ts";
import { FEWEST_WITNESSES, type Study, halves } from "./study.ts";

export interface MistakeFact {
  kind: "mistake";
  causes: Cause[];
  /** On how many fresh cases it answers as the mistake does. */
  agreeing: number;
  tried: number;
}

const SAMPLE_SIZE = 1500;
const SHORTLIST = 40;
/** On the failures, on the right hits, and on the right misses, each. */
const NEEDED = 0.98;
/** It may differ on this share of the cases on which "never hits", or "always hits", differs. */
const OF_A_CONSTANT = 0.1;

/** Fits once, and gives a function that says whether the mistake accounts for one fault. */
export function knownMistake(telling: Trial[]): (study: Study) => MistakeFact[] {
  const [fitting, fresh] = halves(telling.filter(({ answer }) => !answer.crash)).map(sidesOf) as [
    Trial[][],
    Trial[][],
  ];
  if (Math.min(fitting[0]!.length, fresh[0]!.length) < FEWEST_WITNESSES) return () => [];
  const few = fitting.flatMap((side) => spread(side, SHORTLIST));
  const differing = (model: Model, trials: Trial[]): number =>
    trials.filter((trial) => follows(model, trial) === false).length;
  const [best] = MODELS.filter(
    (model) => differing(model, few) <= few.length / 20 && isAlike(model, fitting),
  )
    .map((model) => ({
      model,
      misfit: model.causes.length * FEWEST_WITNESSES + differing(model, fitting.flat()),
    }))
    .sort((first, second) => first.misfit - second.misfit);
  if (!best || !isAlike(best.model, fresh)) return () => [];

  const { model } = best;
  const [agreeing, tried] = agreement(model, fresh.flat());
  return ({ failing }) => {
    const [explained, asked] = agreement(model, spread(failing, SAMPLE_SIZE));
    return asked > 0 && explained >= NEEDED * asked
      ? [{ kind: "mistake", causes: model.causes, agreeing, tried }]
      : [];
  };
}

/** The failures, the right hits and the right misses. */
function sidesOf(trials: Trial[]): Trial[][] {
  const sideOf = ({ ruling, truth }: Trial): number =>
    ruling.group === "fault" ? 0 : truth === null ? 2 : 1;
  return [0, 1, 2].map((side) =>
    spread(
      trials.filter((trial) => sideOf(trial) === side),
      SAMPLE_SIZE,
    ),
  );
}

function isAlike(model: Model, sides: Trial[][]): boolean {
  const counts = sides.map((side) => agreement(model, side));
  const [agreeing, tried] = agreement(model, sides.flat());
  const yeses = sides
    .flat()
    .filter((trial) => trial.answer.hit && follows(model, trial) !== undefined).length;
  const ofAConstant = Math.min(yeses, tried - yeses);
  return (
    counts[0]![0] >= FEWEST_WITNESSES &&
    counts.every(([same, all]) => same >= NEEDED * all) &&
    ofAConstant >= FEWEST_WITNESSES &&
    tried - agreeing <= OF_A_CONSTANT * ofAConstant
  );
}

function agreement(model: Model, trials: Trial[]): [agreeing: number, tried: number] {
  const results = trials
    .map((trial) => follows(model, trial))
    .filter((result) => result !== undefined);
  return [results.filter(Boolean).length, results.length];
}

function follows(model: Model, { pair, answer }: Trial): boolean | undefined {
  const time = predict(model, pair);
  return time === undefined
    ? time
    : areAlike(answer, { hit: time !== null, time: time ?? NaN }, pair.dt);
}
