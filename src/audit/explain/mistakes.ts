// Names a known mistake only if the code answers as that mistake does, where it fails and where it does not.
import { areAlike } from "../../judge/answer.ts";
import { type Trial, partWrongIn } from "../../judge/judge.ts";
import { spread } from "../../judge/spread.ts";
import { errorOf } from "../../judge/touch.ts";
import { NOWHERE } from "../../shapes/measures.ts";
import { unit } from "../../shapes/sphere/plane.ts";
import type { Cause, Model } from "../kinds/table.ts";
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

const SAME_NORMAL = 1e-3;

/** Fits once, and gives a function that says whether the mistake accounts for one fault. */
export function knownMistake(telling: Trial[], models: Model[]): (study: Study) => MistakeFact[] {
  const [fitting, fresh] = halves(telling.filter(({ answer }) => !answer.crash)).map(sidesOf) as [
    Trial[][],
    Trial[][],
  ];
  if (Math.min(fitting[0]!.length, fresh[0]!.length) < FEWEST_WITNESSES) return () => [];
  const few = fitting.flatMap((side) => spread(side, SHORTLIST));
  const differing = (model: Model, trials: Trial[]): number =>
    trials.filter((trial) => follows(model, trial) === false).length;
  const [best] = models
    .filter((model) => differing(model, few) <= few.length / 20 && isAlike(model, fitting))
    .map((model) => ({
      model,
      misfit: model.causes.length * FEWEST_WITNESSES + differing(model, fitting.flat()),
    }))
    .sort((first, second) => first.misfit - second.misfit);
  if (!best || !isAlike(best.model, fresh)) return () => [];

  const { model } = best;
  const { agreeing, tried } = agreement(model, fresh.flat());
  return ({ failing }) => {
    const explains = (each: Model): boolean => {
      const own = agreement(each, spread(failing, SAMPLE_SIZE));
      return own.tried > 0 && own.agreeing >= NEEDED * own.tried;
    };
    if (!explains(model)) return [];
    // Of several mistakes in one function, some may have no part in this fault.
    const { causes } = model.parts?.find(explains) ?? model;
    return [{ kind: "mistake", causes, agreeing, tried }];
  };
}

/** The failures, the right hits and the right misses. */
function sidesOf(trials: Trial[]): Trial[][] {
  const sideOf = ({ ruling, truth }: Trial): number =>
    ruling.group === "fault" && !partWrongIn(ruling) ? 0 : truth === null ? 2 : 1;
  return [0, 1, 2].map((side) =>
    spread(
      trials.filter((trial) => sideOf(trial) === side),
      SAMPLE_SIZE,
    ),
  );
}

function isAlike(model: Model, sides: Trial[][]): boolean {
  const all = { agreeing: 0, tried: 0, yeses: 0 };
  for (const side of sides) {
    const { agreeing, tried, yeses } = agreement(model, side);
    if (agreeing < Math.max(NEEDED * tried, side === sides[0] ? FEWEST_WITNESSES : 0)) return false;
    all.agreeing += agreeing;
    all.tried += tried;
    all.yeses += yeses;
  }
  const ofAConstant = Math.min(all.yeses, all.tried - all.yeses);
  return ofAConstant >= FEWEST_WITNESSES && all.tried - all.agreeing <= OF_A_CONSTANT * ofAConstant;
}

/** Counts only the trials on which the model has an answer. */
function agreement(model: Model, trials: Trial[]): Record<"agreeing" | "tried" | "yeses", number> {
  const counts = { agreeing: 0, tried: 0, yeses: 0 };
  for (const trial of trials) {
    const agrees = follows(model, trial);
    if (agrees === undefined) continue;
    counts.tried++;
    if (agrees) counts.agreeing++;
    if (trial.answer.hit) counts.yeses++;
  }
  return counts;
}

function follows(model: Model, { pair, answer }: Trial): boolean | undefined {
  const time = model.predict(pair);
  return time === undefined
    ? time
    : areAlike(answer, { hit: time !== null, time: time ?? NaN }, pair.dt);
}

/** The same for a wrong normal, which may point either way. */
export function mistakeInNormal({ failing, passing, table }: Study): MistakeFact[] {
  const sides = [failing, passing].map((side) =>
    spread(
      side.filter(({ answer, truth }) => answer.normal && truth),
      SAMPLE_SIZE,
    ),
  );
  const tried = sides[0]!.length + sides[1]!.length;
  for (const { cause, predict } of sides[0]!.length < FEWEST_WITNESSES
    ? []
    : (table.normalModels ?? [])) {
    for (const way of [1, -1]) {
      const agrees = ({ pair, answer, truth }: Trial): boolean =>
        errorOf(
          "normal",
          answer.normal!,
          unit(predict(pair, truth!).map((part) => way * part)) ?? NOWHERE,
        ) < SAME_NORMAL;
      const counts = sides.map((side) => side.filter(agrees).length);
      if (counts.every((count, at) => count >= NEEDED * sides[at]!.length))
        return [{ kind: "mistake", causes: [cause], agreeing: counts[0]! + counts[1]!, tried }];
    }
  }
  return [];
}
