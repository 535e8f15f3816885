import type { Ball } from "../../../geometry/ball.ts";
import { approachOf, closestTime, distanceAt, exitTime, tidied } from "../../../judge/approach.ts";
import {
  type Case,
  relativeStep,
  seenFrom,
  spanOf,
  translated,
  turned,
} from "../../../judge/case.ts";
import { UPRIGHT_PLANES } from "../../../judge/space.ts";
import { NEAR_A_TURNING_POINT, type Probes } from "../probes.ts";
import { MODELS } from "./models.ts";
import { AIM, CLOSEST, QUANTITIES } from "./quantities.ts";

/** A path that passes nearer to the centre than this, in summed radii, is head on. */
const HEAD_ON = 1e-6;

const speed = (pair: Case): number => relativeStep(pair) / spanOf(pair.dt);
const gap = (pair: Case): number => distanceAt(pair, 0) - pair.a.r - pair.b.r;

type Alter = (ball: Ball) => Ball;
const resized: Alter = (ball) => ({ ...ball, r: ball.r * 3 });
const reversed: Alter = (ball) => ({ ...ball, vx: ball.r - ball.vx, vy: -ball.r - ball.vy });
const both =
  (alter: Alter) =>
  (pair: Case): Case => ({ ...pair, a: alter(pair.a), b: alter(pair.b) });
const one =
  (name: "a" | "b", alter: Alter) =>
  (pair: Case): Case => ({ ...pair, [name]: alter(pair[name]) });
const field = (name: "a" | "b", key: "x" | "y" | "vx" | "vy") =>
  one(name, (ball) => ({ ...ball, [key]: ball[key] + 3 * ball.r }));

export const BALL_PROBES: Probes = {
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
      turned(pair, { x: velocity.x / length, y: -velocity.y / length }),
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
