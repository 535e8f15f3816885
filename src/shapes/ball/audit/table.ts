import * as families from "./families.ts";
import { heldOverlap, nudgedBody } from "../../../audit/generate/family.ts";
import {
  type AuditTable,
  NEAR_A_TURNING_POINT,
  type NamedFamily,
} from "../../../audit/kinds/table.ts";
import type { Ball } from "../../../geometry/ball.ts";
import { relativeStep } from "../../ask.ts";
import { spanOf } from "../../case.ts";
import { seenFrom, translated, turned } from "../../moves.ts";
import { UPRIGHT_PLANES } from "../../sphere/plane.ts";
import { approachOf, closestTime, distanceAt, exitTime } from "../approach.ts";
import type { BallCase } from "../ball.ts";
import { MODELS } from "./models.ts";
import { AIM, CLOSEST, QUANTITIES } from "./quantities.ts";
import { tidied } from "./tidied.ts";
import { ballsAtRest, overlap, tie } from "./ties.ts";

/** A path that passes nearer to the centre than this, in summed radii, is head on. */
const HEAD_ON = 1e-6;

const speed = (pair: BallCase): number => relativeStep(pair) / spanOf(pair.dt);
const gap = (pair: BallCase): number => distanceAt(pair, 0) - pair.a.r - pair.b.r;

type Alter = (ball: Ball) => Ball;
const resized: Alter = (ball) => ({ ...ball, r: ball.r * 3 });
const reversed: Alter = (ball) => ({ ...ball, vx: ball.r - ball.vx, vy: -ball.r - ball.vy });
const both =
  (alter: Alter) =>
  (pair: BallCase): BallCase => ({ ...pair, a: alter(pair.a), b: alter(pair.b) });
const one =
  (name: "a" | "b", alter: Alter) =>
  (pair: BallCase): BallCase => ({ ...pair, [name]: alter(pair[name]) });
const field = (name: "a" | "b", key: "x" | "y" | "vx" | "vy") =>
  one(name, (ball) => ({ ...ball, [key]: ball[key] + 3 * ball.r }));

/** The most telling families, which come up twice in each cycle. */
const TWICE: NamedFamily<BallCase>[] = [
  { name: "crossing", family: families.crossing },
  { name: "graze", family: families.graze },
  { name: "nearby", family: families.nearby },
  { name: "round numbers", family: families.roundNumbers, exact: true },
];

const FAMILIES: NamedFamily<BallCase>[] = [
  { name: "small integers", family: families.smallIntegers, exact: true },
  { name: "tie", family: tie, exact: true, isUsual: true, mayStray: true },
  ...TWICE,
  { name: "early or late", family: families.earlyOrLate },
  { name: "outside the step", family: families.outsideTheStep },
  { name: "anywhere", family: families.anywhere },
  { name: "near tie", family: families.nearTie, exact: true },
  { name: "overlap", family: overlap, exact: true, isUsual: true },
  { name: "held overlap", family: heldOverlap(ballsAtRest), exact: true, isUsual: true },
  ...TWICE,
];
const POWERS_OF_TWO = { name: "powers of two", family: families.powersOfTwo, exact: true };

export const BALL_TABLE: AuditTable<BallCase> = {
  familiesFor: ({ grid }) => (grid ? [...FAMILIES, POWERS_OF_TWO] : FAMILIES),
  easyCase: families.easyPair,
  nudged({ a, b, ...rest }, length) {
    const speed = length / rest.dt;
    return {
      ...rest,
      a: nudgedBody(a, length, speed),
      b: { ...b, vx: b.vx + speed, vy: b.vy - 2 * speed },
    };
  },
  words: {
    tests: "",
    other: "b",
    meeting: "the rims meet",
    sizes: "radii",
    served: "The balls a and b have x, y, vx, vy and r, and the vectors pos, vel and end.",
  },
  quantities: QUANTITIES,
  usualAxes: [CLOSEST, AIM],
  models: MODELS,
  symmetries: {
    carried: (pair) => [seenFrom(pair, pair.a), seenFrom(pair, pair.b)],
    swapped: (pair) => [{ ...pair, a: pair.b, b: pair.a }],
  },
  inputs: {
    "a radius": both(resized),
    "a velocity": both(reversed),
    "a's radius": one("a", resized),
    "b's radius": one("b", resized),
    "a's velocity": one("a", reversed),
    "b's velocity": one("b", reversed),
    "a.vx": field("a", "vx"),
    "a.vy": field("a", "vy"),
    "b.vx": field("b", "vx"),
    "b.vy": field("b", "vy"),
    "a.x": field("a", "x"),
    "a.y": field("a", "y"),
    "b.x": field("b", "x"),
    "b.y": field("b", "y"),
  },
  times: {
    "the time at which the balls part": exitTime,
    "the time of closest approach": closestTime,
    "the time of closest approach, or the end of the step if that is sooner": (pair) =>
      Math.min(pair.dt, closestTime(pair)),
    "the gap at the start over the rate at which it then shrinks": (pair) =>
      (gap(pair) * distanceAt(pair, 0)) / (closestTime(pair) * speed(pair) ** 2),
    "the distance between the centres over the relative speed": (pair) =>
      distanceAt(pair, 0) / speed(pair),
  },
  sorts: {
    "that meet head on": (pair) => Math.abs(approachOf(pair).aim) < HEAD_ON,
    "in which b is at rest": ({ b }) => b.vx === 0 && b.vy === 0,
    "in which a is at rest": ({ a }) => a.vx === 0 && a.vy === 0,
    "with equal radii": ({ a, b }) => a.r === b.r,
  },
  reach: { name: "a.r + b.r", between: "the centres" },
  reframings(pair) {
    const { velocity } = approachOf(pair);
    const length = Math.hypot(velocity.x, velocity.y) || 1;
    return [
      ...[pair.a, pair.b].flatMap((still) => [
        translated(pair, -still.x, -still.y),
        seenFrom(pair, still),
      ]),
      ...(pair.plane ? UPRIGHT_PLANES.map((plane) => ({ ...pair, plane })) : []),
      turned(pair, { x: velocity.x / length, y: -velocity.y / length })!,
    ];
  },
  tidied,
  sceneOf(pair) {
    const [{ a, b }, dt] = [pair, spanOf(pair.dt)];
    const [closest, exit] = [closestTime(pair) / dt, exitTime(pair) / dt];
    if ([closest, closest - 1, exit - 1].some((off) => Math.abs(off) < NEAR_A_TURNING_POINT))
      return undefined;
    const { reach, aim } = approachOf(pair);
    const steps = [a, b].map(({ vx, vy }) => Math.hypot(vx, vy) * dt);
    return [
      distanceAt(pair, 0),
      distanceAt(pair, dt),
      relativeStep(pair),
      Math.abs(aim * reach),
      ...steps,
    ];
  },
};
