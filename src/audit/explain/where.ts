import { BALL_FIELDS } from "../../geometry/ball.ts";
import { clearance } from "../../geometry/clearance.ts";
import { collides } from "../../geometry/collides.ts";
import { listed, rounded } from "../../text/format.ts";
import { type Case, approachOf, relativeStep, spread } from "../case.ts";
import { isRobust } from "../judge/judge.ts";

const speedOf = ({ vx, vy }: Case["a"]): number => Math.hypot(vx, vy);

const TRAITS: Record<string, (pair: Case) => boolean> = {
  "both balls move": ({ a, b }) => speedOf(a) > 0 && speedOf(b) > 0,
  "a moves": ({ a }) => speedOf(a) > 0,
  "b moves": ({ b }) => speedOf(b) > 0,
  "a is at rest": ({ a }) => speedOf(a) === 0,
  "b is at rest": ({ b }) => speedOf(b) === 0,
  "the velocities are equal": ({ a, b }) => a.vx === b.vx && a.vy === b.vy,
  "a.vx equals b.vx": ({ a, b }) => a.vx === b.vx,
  "a.vy equals b.vy": ({ a, b }) => a.vy === b.vy,
  "a.x equals b.x": ({ a, b }) => a.x === b.x,
  "a.y equals b.y": ({ a, b }) => a.y === b.y,
  "the radii differ": ({ a, b }) => a.r !== b.r,
};

const MEASURES: Record<string, (pair: Case) => number> = {
  "the relative step": relativeStep,
  "the distance": ({ a, b }) => Math.hypot(b.x - a.x, b.y - a.y),
  "a.r + b.r": ({ a, b }) => a.r + b.r,
  "a.r / b.r": ({ a, b }) => a.r / b.r,
  "the path's distance from b's centre, in summed radii,": (pair) => Math.abs(approachOf(pair).aim),
  "the time of contact, in steps,": (pair) => approachOf(pair).time / pair.dt,
  "the least gap between the rims, in summed radii,": ({ a, b, dt }) =>
    clearance(a, b, dt) / (a.r + b.r),
  "b.x − a.x": ({ a, b }) => b.x - a.x,
  "b.y − a.y": ({ a, b }) => b.y - a.y,
  "a.vx − b.vx": ({ a, b }) => a.vx - b.vx,
  "a.vy − b.vy": ({ a, b }) => a.vy - b.vy,
  "the relative heading, in degrees,": ({ a, b }) =>
    (Math.atan2(a.vy - b.vy, a.vx - b.vx) * 180) / Math.PI,
  ...Object.fromEntries(
    (["a", "b"] as const).flatMap((ball) =>
      BALL_FIELDS.map((field) => [`${ball}.${field}`, (pair: Case) => pair[ball][field]]),
    ),
  ),
  dt: ({ dt }) => dt,
};

const SAMPLE_SIZE = 4000;
const FEWEST_FAILURES = 8;
const MOST_CLAUSES = 2;
/** A clause is worth saying only if it rules out at least this share of the passing cases. */
const TELLING = 0.3;

/** What all the failures have in common, and many cases that pass do not. */
export function describeWhere(failing: Case[], passing: Case[], margin: number): string {
  if (failing.length < FEWEST_FAILURES) return "Too few cases failed to show a pattern.";
  const touches = ({ a, b, dt }: Case): boolean => collides(a, b, dt);
  const truths = new Set(failing.map(touches));
  const comparable = spread(passing, SAMPLE_SIZE).filter(
    (pair) => truths.has(touches(pair)) && isRobust(pair, margin),
  );
  if (comparable.length === 0) return "It fails on every such pair.";

  const clauses = Object.entries(TRAITS).filter(([, holds]) => failing.every(holds));
  for (const [name, measure] of Object.entries(MEASURES)) {
    const values = Float64Array.from(failing, measure).sort();
    const [low, high] = [values[0]!, values.at(-1)!];
    if (!Number.isFinite(low + high)) continue;
    const digits = [3, 5].find((each) => rounded(low, each) !== rounded(high, each)) ?? 7;
    const [from, to] = [rounded(low, digits), rounded(high, digits)];
    const within = (pair: Case): boolean => measure(pair) >= low && measure(pair) <= high;
    clauses.push([`${name} is ${from === to ? from : `from ${from} to ${to}`}`, within]);
  }

  const said: string[] = [];
  for (let left = comparable; said.length < MOST_CLAUSES;) {
    const [best] = clauses
      .map(([text, holds]) => ({ text, kept: left.filter(holds) }))
      .sort((first, second) => first.kept.length - second.kept.length);
    if (!best || left.length < FEWEST_FAILURES || best.kept.length > (1 - TELLING) * left.length)
      break;
    said.push(best.text);
    left = best.kept;
  }
  return said.length > 0 ? `In every failure, ${listed(said)}.` : "The failures are spread widely.";
}
