// Tells which of the numbers that a function gives is its time, and in what unit.
import { kindOfCase, numbersIn } from "../../shapes/ask.ts";
import { type WallCase, frameOf, placeAt } from "../../shapes/wall/frame.ts";
import { EASY_COUNT } from "../generate/easy-cases.ts";
import type { Sample } from "./fields.ts";

const TIME = /^result$|\.(t|time|toi)$/;
const MAYBE_TIME =
  /time|toi|when|frac|lambda|alpha|entry|enter|\.[tu](\d|hit|min|first|near)?$|^\w+\?\.\[0]$/i;
const NO_TIME = /depth|pen|overlap|dist|gap|sep|mass|[xyz]$|\..*\./i;
const SAME_TIME = 1e-3;
/** A slip may double or halve a time. A factor beyond this is another unit. */
export const OTHER_UNIT = 8;

/** How far along a wall the touch lies is often called `t` too. */
export function isPlaceOnWall(path: string, samples: Sample[]): boolean {
  const hits = samples.filter(
    ({ pair, truth, fields }) => kindOfCase(pair).sides && truth && fields.get(path),
  );
  const alike = hits.filter(({ pair, truth, fields }) => {
    const share = placeAt(frameOf(pair as WallCase), truth!);
    return Math.abs(Number(fields.get(path)) - Math.min(share, 1)) < SAME_TIME;
  });
  return alike.length > hits.length / 2;
}

/** A plain name counts for more than a good match, since the time may be what is wrong. */
export function timeAmong(numbers: string[], samples: Sample[]): string | undefined {
  const hits = samples.filter(({ truth }) => truth).length;
  const scores = new Map(
    numbers.map((path) => [
      path,
      Math.max(matches(path, samples, false), matches(path, samples, true)),
    ]),
  );
  const ranked = numbers.toSorted((first, second) => scores.get(second)! - scores.get(first)!);
  return (
    ranked.find((path) => TIME.test(path)) ??
    ranked.find((path) => scores.get(path)! > hits / 4) ??
    ranked.find((path) => MAYBE_TIME.test(path)) ??
    ranked.find((path) => !NO_TIME.test(path) && staysInTheStep(path, samples))
  );
}

function staysInTheStep(path: string, samples: Sample[]): boolean {
  const shares = samples.flatMap(({ fields, truth, dt }) =>
    truth ? Number(fields.get(path)) / dt || [] : [],
  );
  return new Set(shares).size > 2 && shares.every((share) => share > 0 && share <= 1);
}

/**
 * Whether it is a share of the step. If it is right neither way, the same scene with another step tells,
 * since no slip in the geometry changes that: a share stays as it is, and a time grows with the step.
 */
export function isShare(path: string, samples: Sample[]): boolean {
  const lead = matches(path, samples, true) - matches(path, samples, false);
  const votes = samples.map(({ pair, fields, truth, dt }) => {
    const twin = samples.find(
      (other) => other.dt > dt && numbersIn(other.pair)[0] === numbersIn(pair)[0],
    );
    if (!twin || !truth) return 0;
    const ratio = Number(twin.fields.get(path)) / Number(fields.get(path));
    const is = (expected: number): number => Number(Math.abs(ratio / expected - 1) < SAME_TIME);
    return is(1) - is(twin.dt / dt);
  });
  return (lead || votes.reduce((sum, vote) => sum + vote)) > 0;
}

/** Another unit is taken only if it makes every hit's time right. */
export function unitOf(path: string, samples: Sample[]): number | undefined {
  const ratios = samples
    .slice(0, EASY_COUNT)
    .map(({ fields, truth }) => Number(fields.get(path)) / truth!)
    .filter((ratio) => ratio > 0 && ratio < Infinity)
    .sort((first, second) => first - second);
  const usual = ratios[ratios.length >> 1]!;
  const alike = ratios.filter((ratio) => Math.abs(ratio / usual - 1) < SAME_TIME).length;
  const isFar = Math.max(usual, 1 / usual) > OTHER_UNIT;
  const isSteady = alike === ratios.length && alike > Math.max(2, matches(path, samples, true));
  return isFar && isSteady ? usual : undefined;
}

function matches(path: string, samples: Sample[], asShare: boolean): number {
  return samples.filter(({ fields, truth, dt }) => {
    const time = fields.get(path);
    return (
      typeof time === "number" &&
      truth &&
      Math.abs((time * (asShare ? dt : 1)) / truth - 1) < SAME_TIME
    );
  }).length;
}
