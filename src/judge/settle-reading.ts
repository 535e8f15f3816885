// Settles the reading, from the answers to easy cases or from the first rows of a log.
import { depthOn, truthOf } from "../shapes/ask.ts";
import type { Case, Side } from "../shapes/case.ts";
import { pairKindNamed } from "../shapes/kinds.ts";
import type { Answer, Meaning, Miss, TouchPart } from "./answer.ts";
import { isExtreme, isRobust, marginsOf } from "./margins.ts";
import type { Reading } from "./reading.ts";
import type { Settings } from "./settings.ts";
import { spread } from "./spread.ts";
import { type Touch, errorOf, fits, hasLength, meaningsOf, valueAt } from "./touch.ts";

export interface Answered {
  pair: Case;
  answer: Answer;
}

/** Fewer hits missed from one side than this could all be on that side by chance. */
const FEWEST_FROM_BEHIND = 5;
const SAMPLE_SIZE = 2000;
/** A meaning that fits a smaller share of the touches may fit by chance, as on head-on ones. */
const FEWEST_FITTING = 0.25;
/** A negative number is a code for "no" if this share of the negative times equal it. */
const CODE_SHARE = 0.1;

export function readingFrom(answered: readonly Answered[], settings: Settings): Reading {
  const { shapes, spheres, floor } = settings;
  const plain = answered
    .filter(({ pair, answer }) => !answer.crash && !isExtreme(pair, settings))
    .filter(({ pair }) => isRobust(pair, marginsOf(pair, settings)))
    .map((each) => ({ ...each, truth: truthOf(each.pair) }));
  const touches = plain.flatMap((each) =>
    each.truth && each.answer.hit ? { ...each, truth: each.truth } : [],
  );
  const giving = (part: "time" | TouchPart): Touch[] =>
    spread(
      touches.filter(({ answer }) => answer[part] !== undefined),
      SAMPLE_SIZE,
    );
  const gives = (["time", "normal", "point"] as const).filter((part) => giving(part).length > 0);
  const normals = giving("normal");
  const [ofUnit, ofOffset] = (["unit", "offset"] as const).map(
    (length) => normals.filter((touch) => hasLength(length, touch)).length,
  );
  const normalLength = ofOffset! > ofUnit! ? "offset" : "unit";
  if (settings.require.behind && !pairKindNamed(shapes).sides)
    throw new RangeError("--require behind is about the sides of a wall. Leave it out.");
  const found = {
    time: gives.includes("time") ? "speeds" : undefined,
    normal: meaningOf("normal", normals, settings),
    normalLength: normals.length > 0 ? normalLength : undefined,
    point: meaningOf("point", giving("point"), settings),
    behind: pairKindNamed(shapes).sides ? sideLeftOpen(plain, settings) : undefined,
  } satisfies Partial<Reading>;
  return {
    space: pairKindNamed(shapes).sides ? "wall" : spheres ? "spheres" : floor ? "floor" : "flat",
    gives,
    saysNo: waysToSayNo(plain.flatMap(({ answer, truth }) => (truth === null ? answer : []))),
    ...Object.fromEntries(Object.entries(found).filter(([, value]) => value !== undefined)),
  };
}

/**
 * Negative times are a way to say no if one of them is a code, such as −1. They are one too in code that
 * gives the bare root, whose caller must test the range in any case.
 */
function waysToSayNo(misses: Answer[]): Miss[] {
  const ways = [...new Set(misses.flatMap(({ no }) => no ?? []))].sort();
  const timesOf = (way: Miss): number[] =>
    misses.flatMap(({ no, time }) => (no === way ? time! : []));
  const isBare = (way: Miss): boolean =>
    way === "nan" || way === "negative" || (way === "late" && !holdsCode(timesOf(way)));
  return ways.every(isBare) || holdsCode(timesOf("negative"))
    ? ways
    : ways.filter((way) => way !== "negative");
}

function holdsCode(times: number[]): boolean {
  const counts = new Map<number, number>();
  for (const time of times) counts.set(time, (counts.get(time) ?? 0) + 1);
  const isCommon = (count: number): boolean => count > Math.max(1, CODE_SHARE * times.length);
  return times.every(Number.isInteger) || [...counts.values()].some(isCommon);
}

/** The side from which a wall always says no. That lets balls through, so the user must declare it. */
function sideLeftOpen(
  plain: (Answered & { truth: number | null })[],
  settings: Settings,
): Side | undefined {
  const demand = settings.require.behind;
  if (demand === "hit") return undefined;
  const sides = (["right", "left"] as const).map((side) => {
    const clear = plain.filter(
      ({ pair }) => depthOn(pair, side) > 1 + marginsOf(pair, settings).radii,
    );
    return { side, clear, yeses: clear.filter(({ answer }) => answer.hit).length };
  });
  const [quiet, other] = sides.toSorted((first, second) => first.yeses - second.yeses);
  if (demand === "miss") return quiet!.side;
  const ignored = quiet!.clear.filter(({ truth }) => truth !== null);
  if (quiet!.yeses > 0 || other!.yeses === 0 || ignored.length < FEWEST_FROM_BEHIND)
    return undefined;
  throw new TypeError(
    `It lets balls through from the ${quiet!.side} of start → end, with y upwards. Is the wall meant to be one-sided?\n` +
      "If it is, say --require behind=miss. If both sides are solid, say --require behind=hit.",
  );
}

/** The meaning that fits most answers. If none fits, a point gets the nearest, and a normal none. */
function meaningOf(part: TouchPart, touches: Touch[], settings: Settings): Meaning | undefined {
  if (touches.length === 0) return undefined;
  const scores = meaningsOf(part, touches[0]!.pair).map((meaning) => {
    const errors = Float64Array.from(touches, ({ pair, answer, truth }) =>
      errorOf(part, answer[part]!, valueAt(pair, meaning, truth, answer[part])),
    );
    const fitting = touches.filter((each) =>
      fits(part, meaning, each, marginsOf(each.pair, settings)),
    ).length;
    const isShown = fitting >= FEWEST_FITTING * touches.length;
    return {
      meaning,
      fitting: isShown ? fitting : 0,
      typicalError: errors.sort()[errors.length >> 1]!,
    };
  });
  const [best] = scores.sort(
    (first, second) => second.fitting - first.fitting || first.typicalError - second.typicalError,
  );
  return part === "point" || best!.fitting > 0 ? best!.meaning : undefined;
}
