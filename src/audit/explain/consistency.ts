// Faults that no single answer shows, but two answers do.
import { type Answer, areAlike } from "../../judge/answer.ts";
import type { Trial } from "../../judge/judge.ts";
import { isExtreme, marginsOf, startsDeep } from "../../judge/margins.ts";
import type { Settings } from "../../judge/settings.ts";
import {
  exampleOf,
  kindOfCase,
  leastSizesOf,
  numbersIn,
  outlinesOf,
  reachOf,
  relativeStep,
} from "../../shapes/ask.ts";
import type { Case } from "../../shapes/case.ts";
import { tableFor } from "../kinds/tables.ts";

/** A wrong answer, and other answers that contradict it. */
export type Contradiction = [wrong: Trial, others: Trial[]];

/** Pairs that got a wrong answer once, and another answer another time. */
export function changesOfMind(trials: Trial[]): Contradiction[] {
  // A hang or an exit could be the machine's doing.
  const answered = trials.filter(({ answer }) => (answer.crash ?? "throws") === "throws");
  const isWrong = ({ ruling }: Trial): boolean => ruling.group === "fault";
  const sum = (pair: Case): number => numbersIn(pair).reduce((total, value) => 3 * total + value);
  const contradiction = (same: Trial[]): Contradiction[] => {
    const wrong = same.find(isWrong);
    const other =
      wrong && same.find(({ answer }) => !areAlike(answer, wrong.answer, wrong.pair.dt));
    return other ? [[wrong, [other]]] : [];
  };
  // The sum is a quick first key, which leaves few pairs to compare in full.
  const suspects = new Set(answered.filter(isWrong).map(({ pair }) => sum(pair)));
  const suspected = answered.filter(({ pair }) => suspects.has(sum(pair)));
  return groups(suspected, sum)
    .filter((group) => group.some(({ answer }) => !isSame(answer, group[0]!.answer)))
    .flatMap((group) => groups(group, (pair) => JSON.stringify(exampleOf(pair))))
    .flatMap(contradiction);
}

function isSame(first: Answer, second: Answer): boolean {
  return (
    first.hit === second.hit && first.crash === second.crash && Object.is(first.time, second.time)
  );
}

/** Overlaps agree to this many decimals, in summed radii, to count as one scene. */
const DECIMALS = 3;
/** One scene alone could lie on some turning point of the detector's own. */
const FEWEST_SCENES = 2;

/** The cosine of the angle at which balls clearly close in. */
const CLEARLY = 0.1;
/** In summed radii a step. A slower motion may fall under a tolerance for rest. */
const SLOWEST = 0.01;

/** A convention on overlaps may turn on the depth, and on whether the balls close in, but on nothing else. */
export function overlapFaults(
  trials: Trial[],
  settings: Settings,
): Record<"lopsided" | "motion", Contradiction[]> {
  const overlaps = trials.filter(
    ({ pair, ruling }) =>
      ruling.group === "convention" &&
      (ruling.tie === "closing" || ruling.tie === "parting") &&
      !isExtreme(pair, settings) &&
      startsDeep(pair, marginsOf(pair, settings)),
  );
  return { lopsided: byDirection(overlaps), motion: byMotion(overlaps) };
}

/** Closing overlaps that are a miss, although the same balls in the same places are a hit with another motion. */
function byMotion(overlaps: Trial[]): Contradiction[] {
  const placesOf = (pair: Case): string =>
    JSON.stringify([outlinesOf(pair).map(({ points, r }) => [points, r]), pair.plane]);
  const closingOf = ({ pair }: Trial): number => kindOfCase(pair).overlapOf(pair)?.closing ?? NaN;
  const isClosing = (trial: Trial): boolean =>
    closingOf(trial) > CLEARLY && relativeStep(trial.pair) > SLOWEST * reachOf(trial.pair);
  return groups(overlaps, placesOf).flatMap((group) => {
    const hits = group.filter((trial) => trial.answer.hit && !Number.isNaN(closingOf(trial)));
    const misses =
      hits.length > 0 ? group.filter((trial) => !trial.answer.hit && isClosing(trial)) : [];
    return misses.map((miss): Contradiction => [miss, hits]);
  });
}

/** Overlaps that are a miss, although the same scene, turned or moved, is a hit. */
function byDirection(all: Trial[]): Contradiction[] {
  const overlaps = all.filter(({ pair }) => tableFor(pair).sceneOf(pair));
  const scenes = groups(overlaps, sceneOf).flatMap((group) => {
    const hits = group.filter(({ answer }) => answer.hit);
    const misses = group.filter(({ answer }) => !answer.hit);
    return hits.length > 0 && misses.length > 0
      ? [misses.map((miss): Contradiction => [miss, hits])]
      : [];
  });
  return scenes.length < FEWEST_SCENES ? [] : scenes.flat();
}

/** All that is left of a case when its place and direction are forgotten. */
function sceneOf(pair: Case): string {
  const lengths = tableFor(pair).sceneOf(pair)!;
  return [
    ...lengths.map((length) => (length / reachOf(pair)).toFixed(DECIMALS)),
    ...leastSizesOf(pair),
    pair.dt,
  ].join();
}

/** The sets of two or more trials that share a key. */
function groups(trials: Trial[], keyOf: (pair: Case) => string | number): Trial[][] {
  const found = new Map<string | number, Trial[]>();
  for (const trial of trials) {
    const key = keyOf(trial.pair);
    if (!found.get(key)?.push(trial)) found.set(key, [trial]);
  }
  return [...found.values()].filter((group) => group.length > 1);
}
