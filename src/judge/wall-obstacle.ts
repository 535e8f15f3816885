// A wall as the obstacle.
import { wallTieOf } from "../geometry/convention.ts";
import type { Wall } from "../geometry/wall-face.ts";
import { wallContact } from "../geometry/wall.ts";
import { approachOf, closestTime, exitTime } from "./approach.ts";
import type { Case, Obstacle } from "./case.ts";
import { endAt, endsOf, frameOf, placeAt, timeToLine } from "./wall-frame.ts";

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
  // A ball that slides along the face brushes both ends.
  endOfGraze: (pair) =>
    Math.max(
      0,
      ...endsOf(pair)
        .filter((end) => Math.abs(approachOf(end).aim) <= 1)
        .map(closestTime),
    ),
  timesOfParting(pair) {
    const { height, rising } = frameOf(pair);
    const ofFace = [pair.a.r, -pair.a.r].map((level) => (level - height) / rising);
    const ofEnds = endsOf(pair).flatMap((end) => [approachOf(end).time, exitTime(end)]);
    return [...ofFace, ...ofEnds, Infinity].filter((time) => time > 0);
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
