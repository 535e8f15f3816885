// A ball, and two of them.
import { BALL_FIELDS, type Ball, type Sphere, checkPair } from "../../geometry/ball.ts";
import { collides } from "../../geometry/collides.ts";
import { contact } from "../../geometry/contact.ts";
import { tieOf } from "../../geometry/convention.ts";
import { timeOfImpact } from "../../geometry/time-of-impact.ts";
import { rounded } from "../../text/format.ts";
import type { Case } from "../case.ts";
import type { PairKind, ShapeKind, Triple } from "../kind.ts";
import { NOWHERE } from "../measures.ts";
import { servedVector } from "../served.ts";
import { centreAt, less, lifted, unit } from "../sphere/plane.ts";
import { motionInWords } from "../words.ts";
import { closestTime, overlapOf } from "./approach.ts";

export type BallCase = Case<Ball, Ball>;

export const BALL: ShapeKind<Ball> = {
  name: "ball",
  fields: BALL_FIELDS,
  numbersOf: ({ x, y, vx, vy, r }) => [x, y, vx, vy, r],
  from: (all) => ({ x: all[0]!, y: all[1]!, vx: all[2]!, vy: all[3]!, r: all[4]! }),
  outlineOf: ({ x, y, vx, vy, r }) => ({ points: [{ x, y }], r, vx, vy }),
  sizesOf: ({ r }) => [r],
  grown: ({ x, y, vx, vy, r }, share) => ({ x, y, vx, vy, r: grownSize(r, share) }),
  moved(ball, { place, velocity }) {
    const [{ x, y }, { x: vx, y: vy }] = [place(ball), velocity({ x: ball.vx, y: ball.vy })];
    return { x, y, vx, vy, r: ball.r };
  },
  inWords: ({ x, y, vx, vy, r }, place) =>
    `at ${place({ x, y })}, ${motionInWords({ x: vx, y: vy })}, radius ${rounded(r)}`,
  served({ x, y, vx, vy, r }, span) {
    const [pos, vel] = [servedVector(x, y), servedVector(vx, vy)];
    const end = servedVector(x + vx * span, y + vy * span);
    return { x, y, vx, vy, r, radius: r, pos, position: pos, vel, velocity: vel, end };
  },
};

/** What may be given in place of a ball. A rounded polygon has all of a ball's fields too. */
export type BallLike = Partial<Sphere & { corners: unknown }> | undefined;

/** Never below 0, and always finite. */
export function grownSize(size: number, share: number): number {
  return Math.max(0, Math.min(size * (1 + share) || 0, Number.MAX_VALUE));
}

/** A case of two balls may stand for two spheres, so its places are those of the example, in space. */
export const BALLS: PairKind<Ball, Ball> = {
  a: BALL,
  b: BALL,
  second: "b",
  // Written out, since a call to a helper would leave V8 no room to inline a sweep's `pair`.
  isPlain: (a: BallLike, b: BallLike) =>
    a?.vz === undefined && a?.corners === undefined && b?.corners === undefined,
  check: checkPair,
  touches: collides,
  timeOfImpact,
  contact,
  tieOf,
  query: { name: "timeOfImpact", from: "sweptlab" },
  normalAt(pair, time) {
    const [ofA, ofB] = centresAt(pair, time);
    return unit(less(ofB, ofA)) ?? NOWHERE;
  },
  pointAt(pair, time) {
    const [[ofA, ofB], share] = [centresAt(pair, time), pair.a.r / (pair.a.r + pair.b.r)];
    return ofA.map((start, axis) => start + (ofB[axis]! - start) * share);
  },
  gapFrom(pair, point, time) {
    const [ofA, ofB] = centresAt(pair, time);
    return Math.min(
      Math.hypot(...less(point, ofA)) - pair.a.r,
      Math.hypot(...less(point, ofB)) - pair.b.r,
    );
  },
  endOfGraze: closestTime,
  overlapOf,
};

function centresAt(pair: BallCase, time: number): [Triple, Triple] {
  const { a, b } = lifted(pair);
  return [centreAt(a, time), centreAt(b, time)];
}
