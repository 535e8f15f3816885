// What a rule about two balls may speak of.
import type { Quantity } from "../../../audit/kinds/table.ts";
import { rounded } from "../../../text/format.ts";
import { relativeStep } from "../../ask.ts";
import { lifted } from "../../sphere/plane.ts";
import { approachOf, closestTime, distanceAt, halfChord } from "../approach.ts";
import type { BallCase } from "../ball.ts";

const reach = ({ a, b }: BallCase): number => a.r + b.r;
const speed = ({ vx, vy }: BallCase["a"]): number => Math.hypot(vx, vy);
const relativeSpeed = (pair: BallCase): number => relativeStep(pair) / pair.dt;
const aim = (pair: BallCase): number => Math.abs(approachOf(pair).aim);
const leastGap = (pair: BallCase): number =>
  distanceAt(pair, Math.max(0, Math.min(pair.dt, closestTime(pair) || 0))) - reach(pair);
const degrees = (y: number, x: number): number => (Math.atan2(y, x) * 180) / Math.PI;

export const CLOSEST: Quantity<BallCase> = {
  name: "the time of closest approach, in steps,",
  of: (pair) => closestTime(pair) / pair.dt,
  range: [-1, 3],
  pivots: {
    0: ["the balls are moving apart", "the balls are closing"],
    1: [
      "the closest approach comes before the end of the step",
      "the closest approach comes after the step",
    ],
  },
};
export const AIM: Quantity<BallCase> = {
  name: "the miss distance, in summed radii,",
  of: aim,
  range: [0, 2],
  pivots: {
    1: ["the line of motion crosses the other ball", "the line of motion passes the other ball"],
  },
};

const OF_THE_APPROACH: Quantity<BallCase>[] = [
  CLOSEST,
  AIM,
  {
    name: "the time of contact, in steps,",
    of: (pair) => (aim(pair) <= 1 ? approachOf(pair).time / pair.dt : NaN),
    range: [-1, 2],
    pivots: {
      0: ["the paths met in the past", "the paths meet after the start"],
      1: ["the paths meet before the end of the step", "the paths meet after the step"],
    },
  },
  {
    name: "the distance at the end of the step, in summed radii,",
    of: (pair) => distanceAt(pair, pair.dt) / reach(pair),
    range: "log",
    pivots: {
      1: ["the balls overlap at the end of the step", "the balls are apart at the end of the step"],
    },
  },
  {
    name: "the distance at the start, in summed radii,",
    of: (pair) => distanceAt(pair, 0) / reach(pair),
    range: "log",
    pivots: { 1: ["the balls overlap at the start", "the balls start apart"] },
  },
  {
    name: "the distance at the start over a.r",
    of: (pair) => distanceAt(pair, 0) / pair.a.r,
    range: "log",
  },
  {
    name: "the distance at the start over b.r",
    of: (pair) => distanceAt(pair, 0) / pair.b.r,
    range: "log",
  },
  {
    name: "the relative speed",
    of: relativeSpeed,
    range: "log",
    pivots: { 0: ["the velocities are equal", "the velocities differ"] },
  },
  {
    name: "the speed of a",
    of: ({ a }) => speed(a),
    range: "log",
    pivots: { 0: ["a is at rest", "a moves"] },
  },
  {
    name: "the speed of b",
    of: ({ b }) => speed(b),
    range: "log",
    pivots: { 0: ["b is at rest", "b moves"] },
  },
  {
    name: "the lesser speed",
    of: ({ a, b }) => Math.min(speed(a), speed(b)),
    range: "log",
    pivots: { 0: ["a ball is at rest", "both balls move"] },
  },
  { name: "the greater speed", of: ({ a, b }) => Math.max(speed(a), speed(b)), range: "log" },
  {
    name: "a.r / b.r",
    of: ({ a, b }) => a.r / b.r,
    range: "log",
    pivots: {
      1: [
        "a is not the larger ball",
        "a is the larger ball",
        "a is the smaller ball",
        "a is not the smaller ball",
      ],
    },
  },
  {
    name: "the larger radius over the smaller",
    of: ({ a, b }) => Math.max(a.r / b.r, b.r / a.r),
    range: "log",
    pivots: { 1: ["the radii are equal", "the radii differ"] },
  },
  { name: "a.r + b.r", of: reach, range: "log" },
  { name: "the distance at the start", of: (pair) => distanceAt(pair, 0), range: "log" },
  { name: "the gap at the start", of: (pair) => distanceAt(pair, 0) - reach(pair), range: "log" },
  {
    name: "the relative step, in summed radii,",
    of: (pair) => relativeStep(pair) / reach(pair),
    range: "log",
  },
  {
    name: "the distance at the start, in relative steps,",
    of: (pair) => distanceAt(pair, 0) / relativeStep(pair),
    range: "log",
  },
  {
    name: "the gap at the start, in relative steps,",
    of: (pair) => (distanceAt(pair, 0) - reach(pair)) / relativeStep(pair),
    range: "log",
  },
  {
    name: "the length of the contact, in steps,",
    of: (pair) => (2 * halfChord(aim(pair)) * reach(pair)) / relativeStep(pair),
    range: "log",
  },
  {
    name: "the least gap within the step, in summed radii,",
    of: (pair) => leastGap(pair) / reach(pair),
    phrase: (isAbove, gap) =>
      gap < 0
        ? `the balls ${isAbove ? "never " : ""}overlap by more than ${rounded(-100 * gap)}% of their summed radius`
        : undefined,
  },
  { name: "the least gap within the step", of: leastGap },
  {
    name: "the closing speed at the start",
    of: (pair) => (closestTime(pair) * relativeSpeed(pair) ** 2) / distanceAt(pair, 0),
    range: "log",
  },
  {
    name: "the angle between the two velocities, in degrees,",
    of: ({ a, b }) =>
      speed(a) && speed(b)
        ? Math.abs(degrees(a.vx * b.vy - a.vy * b.vx, a.vx * b.vx + a.vy * b.vy))
        : NaN,
  },
  {
    name: "the miss distance to the left, in summed radii,",
    of: (pair) => approachOf(pair).aim,
    range: [-2, 2],
  },
  {
    name: "the largest coordinate",
    of: ({ a, b }) => Math.max(...[a.x, a.y, b.x, b.y].map(Math.abs)),
    range: "log",
  },
  { name: "dt", of: ({ dt }) => dt, range: "log" },
];

/** Along the axes that the code sees, which for spheres are not those of the case. */
const ALONG_THE_AXES = (["x", "y", "z", "vx", "vy", "vz", "r"] as const).flatMap(
  (field): Quantity<BallCase>[] => {
    const valueOf = (pair: BallCase, ball: "a" | "b"): number =>
      (pair.plane ? lifted(pair) : pair)[ball][field as "x"] ?? NaN;
    const difference = (pair: BallCase): number => valueOf(pair, "b") - valueOf(pair, "a");
    const name = `b.${field} − a.${field}`;
    return [
      {
        name: `|${name}|`,
        of: (pair) => Math.abs(difference(pair)),
        range: "log",
        pivots: { 0: [`a.${field} equals b.${field}`, `a.${field} differs from b.${field}`] },
      },
      { name, of: difference },
      ...(["a", "b"] as const).map((ball) => ({
        name: `${ball}.${field}`,
        of: (pair: BallCase) => valueOf(pair, ball),
      })),
    ];
  },
);

export const QUANTITIES: Quantity<BallCase>[] = [
  ...OF_THE_APPROACH,
  ...ALONG_THE_AXES,
  {
    name: "the direction from a to b, in degrees,",
    of: ({ a, b, plane }) => (plane ? NaN : degrees(b.y - a.y, b.x - a.x)),
  },
  {
    name: "the direction of a's motion relative to b, in degrees,",
    of: ({ a, b, plane }) => (plane ? NaN : degrees(a.vy - b.vy, a.vx - b.vx)),
  },
];
