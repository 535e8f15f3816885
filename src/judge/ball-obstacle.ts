// Another ball, or sphere, as the obstacle.
import { collides } from "../geometry/collides.ts";
import { tieOf } from "../geometry/convention.ts";
import { spheresTimeOfImpact, timeOfImpact } from "../geometry/time-of-impact.ts";
import { closestTime, distanceAt, overlapOf } from "./approach.ts";
import type { Obstacle, PairExample } from "./case.ts";
import { centreAt, inItsPlane, isOblique, less, lifted } from "./space.ts";

export const BALL: Obstacle = {
  name: "ball",
  ballsOf: ({ a, b }) => [a, b],
  isWhole: () => true,
  exampleOf: lifted,
  caseOf: (row) => inItsPlane(row as PairExample),
  truthOf(pair) {
    if (!isOblique(pair)) return timeOfImpact(pair.a, pair.b, pair.dt);
    const { a, b, dt } = lifted(pair);
    return spheresTimeOfImpact({ z: 0, vz: 0, ...a }, { z: 0, vz: 0, ...b }, dt);
  },
  touches: ({ a, b }, dt) => collides(a, b, dt),
  timeOfImpact: ({ a, b }, dt) => timeOfImpact(a, b, dt),
  tieOf: ({ a, b, dt }) => tieOf(a, b, dt),
  distanceAt,
  coreAt: (pair, time) => centreAt(lifted(pair).b, time),
  gapTo: (pair, point, time) =>
    Math.hypot(...less(point, centreAt(lifted(pair).b, time))) - pair.b.r,
  endOfGraze: closestTime,
  overlapOf,
  depthOn: () => NaN,
  turnsOnEnds: () => false,
};
