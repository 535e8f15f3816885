// A wall as the obstacle.
import { collides } from "../geometry/collides.ts";
import { wallTieOf } from "../geometry/convention.ts";
import type { Wall } from "../geometry/wall-face.ts";
import { wallContact } from "../geometry/wall.ts";
import { approachOf, closestTime, overlapOf } from "./approach.ts";
import { type Case, type Obstacle, grown } from "./case.ts";
import { endAt, endsOf, frameOf, placeAt, timeToLine } from "./wall-frame.ts";

/** A path that comes within this share of the radius of touching an end is near it. */
const NEAR = 0.05;

export const WALL: Obstacle = {
  name: "wall",
  ballsOf: ({ a }) => [a],
  isWhole: (pair) =>
    frameOf(pair).length > 0 &&
    endsOf(pair).every(({ b }) => b.vx === 0 && b.vy === 0 && b.r === 0),
  exampleOf: (pair) => ({ a: pair.a, wall: wallOf(pair), dt: pair.dt }),
  caseOf(row) {
    const { x1, y1, x2, y2 } = row.wall!;
    return { a: row.a, b: endAt(x1, y1), tip: endAt(x2, y2), dt: row.dt, row };
  },
  truthOf: (pair) => timeOfImpact(pair, pair.dt),
  touches: (pair, dt) => timeOfImpact(pair, dt) !== null,
  timeOfImpact,
  tieOf: (pair) => wallTieOf(pair.a, wallOf(pair), pair.dt),
  distanceAt(pair, time) {
    const { length, along, height, sliding, rising } = frameOf(pair);
    const foot = along + sliding * time;
    return Math.hypot(Math.max(0, -foot, foot - length), height + rising * time);
  },
  coreAt(pair, time) {
    const { length, along, sliding, direction } = frameOf(pair);
    const foot = Math.min(Math.max(along + sliding * time, 0), length);
    return [pair.b.x + foot * direction.x, pair.b.y + foot * direction.y, 0];
  },
  gapTo: (pair, [x, y]) => WALL.distanceAt({ ...pair, a: endAt(x!, y!) }, 0),
  // A ball that slides along the face brushes both ends.
  endOfGraze: (pair) =>
    Math.max(
      0,
      ...endsOf(pair)
        .filter((end) => Math.abs(approachOf(end).aim) <= 1)
        .map(closestTime),
    ),
  overlapOf(pair) {
    const [{ length, along, height, sliding, rising }, { a, dt }] = [frameOf(pair), pair];
    const near = endsOf(grown(pair, NEAR)).map((end) => collides(end.a, end.b, dt));
    if (!near.includes(true)) {
      if (rising === 0) return { entry: -Infinity, exit: Infinity, closing: 0 };
      const [entry, exit] = [-1, 1].map(
        (side) => (side * Math.sign(rising) * a.r - height) / rising,
      );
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
  },
  depthOn(pair, side) {
    const { height } = frameOf(pair);
    return (side === "left" ? height : -height) / pair.a.r || 0;
  },
  turnsOnEnds(pair, { radii, step }) {
    const [frame, { r }] = [frameOf(pair), pair.a];
    const soonest = timeToLine(frame, r * (1 + radii));
    if (soonest > pair.dt * (1 + step) || soonest === Infinity) return false;
    const latest = Math.min(timeToLine(frame, r * (1 - radii)), pair.dt * (1 + step));
    const margin = (radii * r) / frame.length;
    return ![soonest, latest].every((time) => Math.abs(placeAt(frame, time) - 0.5) < 0.5 - margin);
  },
};

function wallOf({ b, tip = b }: Case): Wall {
  return { x1: b.x, y1: b.y, x2: tip.x, y2: tip.y };
}

function timeOfImpact(pair: Case, dt: number): number | null {
  return wallContact(pair.a, wallOf(pair), dt)?.time ?? null;
}
