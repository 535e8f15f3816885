import type * as Plot from "@observablehq/plot";
import type { Ball, Vector } from "../geometry/ball.ts";
import { moved, nearestOnWall } from "../geometry/build.ts";
import type { Wall } from "../geometry/wall-face.ts";
import { wallContact } from "../geometry/wall.ts";
import { BALL_COLOURS } from "./palette.ts";
import {
  type Cast,
  ballText,
  closestTime,
  digitsFor,
  pathMarks,
  pointText,
} from "./scene-balls.ts";
import {
  type Circle,
  type View,
  circleMark,
  isInSight,
  offsetInSight,
  labelMark,
  lineMark,
  partInSight,
} from "./view.ts";

const WALL_COLOUR = BALL_COLOURS.b;

export function ballAndWall(ball: Ball, wall: Wall, step: number): Cast {
  const touch = wallContact(ball, wall, step);
  const ends = endsOf(wall);
  const gapAt = (time: number): number => {
    const centre = moved(ball, time);
    return distance(centre, nearestOnWall(centre, wall));
  };
  // A path that misses the wall comes closest where it starts or stops, or as it passes an end.
  const times = [0, ...ends.map((end) => closestTime(ball, end, step)), step].filter(
    Number.isFinite,
  );
  const moment =
    touch?.time ?? times.reduce((best, time) => (gapAt(time) < gapAt(best) ? time : best));
  const nearest: Circle = { ...(touch?.point ?? nearestOnWall(moved(ball, moment), wall)), r: 0 };
  const dt = step < Infinity ? step : 2 * moment || 1;
  const digits = digitsFor(ball, distance(ball, nearest) + ball.r);
  return {
    dt,
    touch,
    moment,
    balls: [ball],
    // An end is framed only if it is near the action, which a long wall would otherwise dwarf.
    landmarks(balls) {
      const reach = Math.max(...balls.map((circle) => distance(circle, nearest) + circle.r));
      return [nearest, ...ends.filter((end) => distance(end, nearest) <= 2 * reach)];
    },
    legend: [
      { label: `ball: ${ballText(ball, digits)}`, colour: BALL_COLOURS.a },
      { label: `wall: ${wallText(wall, digits)}`, colour: WALL_COLOUR },
    ],
    closeViewNote: "A close view; the thin line is the centre's path.",
    marks: (view) => [
      wallMarks(view, wall, nearest, moved(ball, moment)),
      pathMarks(view, ball, dt, BALL_COLOURS.a),
    ],
  };
}

/** Each end as a ball of radius 0 at rest. */
function endsOf({ x1, y1, x2, y2 }: Wall): [Ball, Ball] {
  return [
    { x: x1, y: y1, vx: 0, vy: 0, r: 0 },
    { x: x2, y: y2, vx: 0, vy: 0, r: 0 },
  ];
}

function distance(from: Vector, to: Vector): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

function wallText(wall: Wall, leastDigits: number): string {
  const [first, second] = endsOf(wall);
  const digits = Math.max(leastDigits, digitsFor(first, distance(first, second) || Infinity));
  return `from ${pointText(first, digits)} to ${pointText(second, digits)}`;
}

/** The line is drawn outwards from a point near the action, since far ends would round it away. */
function wallMarks(view: View, wall: Wall, nearest: Vector, ball: Vector): Plot.Markish[] {
  const along = Math.atan2(wall.y2 - wall.y1, wall.x2 - wall.x1);
  const height = Math.cos(along) * (ball.y - nearest.y) - Math.sin(along) * (ball.x - nearest.x);
  const awayFromBall = height > 0 ? -1 : 1;
  return endsOf(wall).map((end, index) => {
    const part = partInSight(view, nearest, end);
    // Each name stands beyond its end and behind the wall, clear of the other name and of the ball.
    const angle = along + awayFromBall * (index === 0 ? 0.75 : 0.25) * Math.PI;
    const offset = offsetInSight(view, end, 34 * Math.cos(angle), -18 * Math.sin(angle));
    return [
      part && lineMark(...part, { stroke: WALL_COLOUR, strokeWidth: 3 }),
      circleMark(view, end, { fill: WALL_COLOUR, r: 3.5 }),
      isInSight(view, end)
        ? labelMark(end, `end ${index + 1}`, { fill: WALL_COLOUR, fontSize: 12, ...offset })
        : null,
    ];
  });
}
