// A thin wall at rest, and a ball against one.
import type { Ball } from "../../geometry/ball.ts";
import { collides } from "../../geometry/collides.ts";
import { tieBy } from "../../geometry/convention.ts";
import type { Capsule } from "../../geometry/shape.ts";
import type { Wall } from "../../geometry/wall-face.ts";
import { WALL_FIELDS, checkBallAndWall, wallContact } from "../../geometry/wall.ts";
import { approachOf, closestTime, overlapOf } from "../ball/approach.ts";
import { BALL, type BallLike } from "../ball/ball.ts";
import type { Margins } from "../case.ts";
import type { Overlap, PairKind, ShapeKind } from "../kind.ts";
import { measuresOf } from "../measures.ts";
import { servedVector } from "../served.ts";
import { type WallCase, endsOf, frameOf, placeAt, timeToLine } from "./frame.ts";

/** A path that comes within this share of the radius of touching an end is near it. */
const NEAR = 0.05;

export const WALL: ShapeKind<Wall> = {
  name: "wall",
  fields: WALL_FIELDS,
  numbersOf: ({ x1, y1, x2, y2 }) => [x1, y1, x2, y2],
  from: (all) => ({ x1: all[0]!, y1: all[1]!, x2: all[2]!, y2: all[3]! }),
  outlineOf: ({ x1, y1, x2, y2 }) => ({
    points: [
      { x: x1, y: y1 },
      { x: x2, y: y2 },
    ],
    r: 0,
    vx: 0,
    vy: 0,
  }),
  sizesOf: () => [],
  grown: (wall) => wall,
  scaled({ x1, y1, x2, y2 }, share) {
    const [x, y] = [(x2 / 2 - x1 / 2) * share, (y2 / 2 - y1 / 2) * share];
    return { x1: x1 - x, y1: y1 - y, x2: x2 + x, y2: y2 + y };
  },
  moved({ x1, y1, x2, y2 }, { place, velocity }) {
    const [start, end, motion] = [
      place({ x: x1, y: y1 }),
      place({ x: x2, y: y2 }),
      velocity({ x: 0, y: 0 }),
    ];
    return motion.x || motion.y ? undefined : { x1: start.x, y1: start.y, x2: end.x, y2: end.y };
  },
  inWords: ({ x1, y1, x2, y2 }, place) =>
    `from ${place({ x: x1, y: y1 })} to ${place({ x: x2, y: y2 })}`,
  served: ({ x1, y1, x2, y2 }) => ({
    x1,
    y1,
    x2,
    y2,
    start: servedVector(x1, y1),
    end: servedVector(x2, y2),
  }),
};

/** By its fields and not their values, so that a sweep of a wall's speed has one kind throughout. */
export function isStillAndThin(wall: (Capsule & { radius?: unknown }) | undefined): boolean {
  return wall?.vx === undefined && wall?.vy === undefined && wall?.r === undefined && !wall?.radius;
}

const timeOfImpact = (ball: Ball, wall: Wall, dt: number): number | null =>
  wallContact(ball, wall, dt)?.time ?? null;

export const BALL_AND_WALL: PairKind<Ball, Wall> = {
  ...measuresOf(BALL, WALL, timeOfImpact),
  a: BALL,
  b: WALL,
  second: "wall",
  isPlain: (ball: BallLike, wall) =>
    isStillAndThin(wall) &&
    ball?.corners === undefined &&
    (wall as BallLike)?.corners === undefined,
  check: checkBallAndWall,
  touches: (ball, wall, dt) => wallContact(ball, wall, dt) !== null,
  timeOfImpact,
  contact: wallContact,
  tieOf: (ball, wall, dt) => tieBy((step) => wallContact(ball, wall, step), dt),
  query: { name: "wallContact", from: "sweptlab" },
  // A ball that slides along the face brushes both ends.
  endOfGraze: (pair) =>
    Math.max(
      0,
      ...endsOf(pair)
        .filter((end) => Math.abs(approachOf(end).aim) <= 1)
        .map(closestTime),
    ),
  overlapOf: overlapWithWall,
  sides: {
    depthOn: (pair, side) => ((side === "left" ? 1 : -1) * frameOf(pair).height) / pair.a.r || 0,
    turnsOnEnds,
  },
};

function overlapWithWall(pair: WallCase): Overlap | undefined {
  const [{ length, along, height, sliding, rising }, { a, dt }] = [frameOf(pair), pair];
  const near = endsOf(pair).map((end) => collides(BALL.grown(a, NEAR), end.b, dt));
  if (!near.includes(true)) {
    if (rising === 0) return { entry: -Infinity, exit: Infinity, closing: 0 };
    const [entry, exit] = [-1, 1].map((side) => (side * Math.sign(rising) * a.r - height) / rising);
    const closing = (-Math.sign(height) * rising) / Math.hypot(sliding, rising);
    return { entry: entry!, exit: exit!, closing };
  }
  const feet = [along, along + (sliding * dt || 0)];
  const isBeyond = [
    feet.every((foot) => foot < -NEAR * a.r),
    feet.every((foot) => foot > length + NEAR * a.r),
  ];
  const end = isBeyond.indexOf(true);
  return end >= 0 && !near[1 - end] ? overlapOf(endsOf(pair)[end]!) : undefined;
}

function turnsOnEnds(pair: WallCase, { radii, step }: Margins): boolean {
  const [frame, { r }] = [frameOf(pair), pair.a];
  const soonest = timeToLine(frame, r * (1 + radii));
  if (soonest > pair.dt * (1 + step) || soonest === Infinity) return false;
  const latest = Math.min(timeToLine(frame, r * (1 - radii)), pair.dt * (1 + step));
  const margin = (radii * r) / frame.length;
  return ![soonest, latest].every((time) => Math.abs(placeAt(frame, time) - 0.5) < 0.5 - margin);
}
