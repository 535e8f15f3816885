// The marks of a scene, drawn from outlines.
import type * as Plot from "@observablehq/plot";
import type { Ball, Vector } from "../geometry/ball.ts";
import { type Contact, contact } from "../geometry/contact.ts";
import { outlinesOf } from "../shapes/ask.ts";
import { BALLS } from "../shapes/ball/ball.ts";
import { pairInWords, pairKindOf } from "../shapes/kinds.ts";
import { type Outline, centreOf, nearestBetween, pointsAt } from "../shapes/outline.ts";
import { SPHERES } from "../shapes/sphere/sphere.ts";
import { outlineMark } from "./outline-mark.ts";
import { BALL_COLOURS, INK, PAPER } from "./palette.ts";
import {
  type View,
  arrowMark,
  circleMark,
  isInSight,
  labelMark,
  lineMark,
  offsetInSight,
  partInSight,
} from "./view.ts";

export function checkFlatPair(caller: string, a: Ball, b: Ball): void {
  const kind = pairKindOf(a, b);
  kind.check(a, b, 1);
  if (kind !== BALLS)
    throw new TypeError(
      `${caller} draws only flat balls. Draw ${kind === SPHERES ? "spheres" : pairInWords(kind)} with scene.`,
    );
}

/** Far from the origin, it takes more digits to tell apart two places at this distance. */
export function digitsFor({ x, y }: Vector, distance: number): number {
  const far = Math.hypot(x, y) / distance;
  return Math.min(17, 4 + Math.max(0, Math.ceil(Math.log10(far || 1))));
}

/** Both shapes and their paths. `moment` is the time at which they are nearest. */
export function pairMarks(
  view: View,
  [a, b]: Outline[],
  dt: number,
  moment: number = 0,
): Plot.Markish[] {
  const marks = (["a", "b"] as const).map((name) => {
    const [own, other] = name === "a" ? [a!, b!] : [b!, a!];
    const colour = BALL_COLOURS[name];
    if (isBareWall(own)) return wallMarks(view, own.points, pointsAt(other, moment), colour);
    const [centre, from] = [centreOf(own), centreOf(other)];
    // The name stands on the side away from the other shape.
    const away = Math.atan2(centre.y - from.y, centre.x - from.x || (name === "a" ? -0 : 0));
    const offset = { dx: 13 * Math.cos(away), dy: -13 * Math.sin(away) };
    const isNamed = !isBareWall(other) && isInSight(view, { ...centre, r: 0 });
    return [
      ...pathMarks(view, own, dt, colour),
      isNamed ? labelMark(centre, name, { fill: colour, ...offset }) : null,
    ];
  });
  return isBareWall(b!) ? marks.reverse() : marks;
}

/** It is drawn as a line with numbered ends, and needs no other name. */
export function isBareWall({ points, r, vx, vy }: Outline): boolean {
  return points.length === 2 && !(r || vx || vy);
}

export function ballMarks(view: View, a: Ball, b: Ball, dt: number): Plot.Markish[] {
  return pairMarks(view, outlinesOf({ a, b }), dt);
}

/** One shape at the start and at the end of the step, and its centre's path between them. */
function pathMarks(view: View, outline: Outline, dt: number, colour: string): Plot.Markish[] {
  const [start, end] = [centreOf(outline), centreOf({ points: pointsAt(outline, dt) })];
  const path = partInSight(view, start, end);
  return [
    outlineMark(view, outline, dt, { stroke: colour, strokeDasharray: "4 3", strokeWidth: 1 }),
    outlineMark(view, outline, 0, { fill: colour, fillOpacity: 0.2, stroke: colour }),
    path && arrowMark(...path, { stroke: colour }),
    circleMark(view, { ...start, r: 0 }, { fill: colour, r: 2.5 }),
  ];
}

/** The line is drawn outwards from the point nearest to the `other` shape, since far ends would round it away. */
function wallMarks(view: View, ends: Vector[], other: Vector[], colour: string): Plot.Markish[] {
  const [nearest, facing] = nearestBetween(ends, other);
  const along = Math.atan2(ends[1]!.y - ends[0]!.y, ends[1]!.x - ends[0]!.x);
  const height =
    Math.cos(along) * (facing.y - nearest.y) - Math.sin(along) * (facing.x - nearest.x);
  const awayFromOther = height > 0 ? -1 : 1;
  return ends.map((point, index) => {
    const [end, part] = [{ ...point, r: 0 }, partInSight(view, nearest, point)];
    // Each name stands beyond its end and behind the wall, clear of the other name and of the other shape.
    const angle = along + awayFromOther * (index === 0 ? 0.75 : 0.25) * Math.PI;
    const offset = offsetInSight(view, end, 34 * Math.cos(angle), -18 * Math.sin(angle));
    return [
      part && lineMark(...part, { stroke: colour, strokeWidth: 3 }),
      circleMark(view, end, { fill: colour, r: 3.5 }),
      isInSight(view, end)
        ? labelMark(end, `end ${index + 1}`, { fill: colour, fontSize: 12, ...offset })
        : null,
    ];
  });
}

export function touchMarks(view: View, outlines: Outline[], touch: Contact | null): Plot.Markish {
  if (!touch) return null;
  return [
    outlines.map((outline) =>
      outlineMark(view, outline, touch.time, { stroke: INK, strokeWidth: 1 }),
    ),
    circleMark(view, { ...touch.point, r: 0 }, { fill: INK, stroke: PAPER, r: 4.5 }),
  ];
}

export function contactMarks(view: View, a: Ball, b: Ball, dt: number): Plot.Markish {
  return touchMarks(view, outlinesOf({ a, b }), contact(a, b, dt));
}
