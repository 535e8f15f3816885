// Tells which of the numbers that a function gives is its time, and in what unit.
import { frameOf, placeAt } from "../../judge/wall-frame.ts";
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
  const hits = samples.filter(({ pair, truth, fields }) => pair.tip && truth && fields.get(path));
  const alike = hits.filter(({ pair, truth, fields }) => {
    const share = placeAt(frameOf(pair), truth!);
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

/** Whether it is a share of the step. If it is right neither way, the nearer way counts. */
export function isShare(path: string, samples: Sample[]): boolean {
  const votes = samples.map(({ fields, truth, dt }) => {
    const time = Number(fields.get(path));
    const errorOf = (scale: number): number => Math.abs(Math.log((time * scale) / truth!));
    return (truth && Math.sign(errorOf(1) - errorOf(dt))) || 0;
  });
  const lead = matches(path, samples, true) - matches(path, samples, false);
  return (lead || votes.reduce((sum, vote) => sum + vote)) > 0;
}

export function unitOf(path: string, samples: Sample[]): number | undefined {
  const ratios = samples
    .map(({ fields, truth }) => Number(fields.get(path)) / truth!)
    .filter((ratio) => ratio > 0 && ratio < Infinity)
    .sort((first, second) => first - second);
  const usual = ratios[ratios.length >> 1]!;
  const alike = ratios.filter((ratio) => Math.abs(ratio / usual - 1) < SAME_TIME).length;
  const isFar = Math.max(usual, 1 / usual) > OTHER_UNIT;
  const isSteady = alike > Math.max(2, ratios.length / 2, matches(path, samples, true));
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
