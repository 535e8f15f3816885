import type * as Plot from "@observablehq/plot";
import { type Ball, type Body, type Vector, checkPair } from "../geometry/ball.ts";
import { isSphere, moved } from "../geometry/build.ts";
import { type Contact, contact } from "../geometry/contact.ts";
import { rounded } from "../text/format.ts";
import type { LegendEntry } from "./legend.ts";
import { BALL_COLOURS, INK, PAPER } from "./palette.ts";
import {
  type Circle,
  type View,
  arrowMark,
  circleMark,
  isInSight,
  labelMark,
  partInSight,
} from "./view.ts";

/** What a scene shows: two balls, or a ball and a wall. */
export interface Cast {
  /** The step that is drawn. An endless one lasts until well past the closest approach. */
  dt: number;
  touch: Contact | null;
  /** The time of the touch, or else of the closest approach. */
  moment: number;
  balls: Ball[];
  /** What must be in sight besides these places of the balls. */
  landmarks(balls: Circle[]): Circle[];
  legend: LegendEntry[];
  closeViewNote: string;
  marks(view: View): Plot.Markish[];
}

/** If a and b are two spheres as seen in their plane, the legend tells of the spheres. */
export function twoBalls(a: Ball, b: Ball, step: number, spheres?: { a: Body; b: Body }): Cast {
  checkPair(a, b, step);
  const dt = step < Infinity ? step : 2 * closestTime(a, b, step) || 1;
  const touch = contact(a, b, dt);
  const digits = digitsFor(a, Math.hypot(b.x - a.x, b.y - a.y, a.r + b.r));
  return {
    dt,
    touch,
    moment: touch?.time ?? closestTime(a, b, dt),
    balls: [a, b],
    landmarks: () => [],
    legend: [
      { label: `a: ${ballText(spheres?.a ?? a, digits, !!spheres)}`, colour: BALL_COLOURS.a },
      { label: `b: ${ballText(spheres?.b ?? b, digits, !!spheres)}`, colour: BALL_COLOURS.b },
    ],
    closeViewNote: "A close view; the lines are the centres' paths.",
    marks: (view) => ballMarks(view, a, b, dt),
  };
}

export function checkFlatPair(caller: string, a: Ball, b: Ball): void {
  checkPair(a, b, 1);
  if (isSphere(a) && isSphere(b))
    throw new TypeError(`${caller} draws only flat balls. Draw spheres with scene.`);
}

export function closestTime(a: Ball, b: Ball, dt: number): number {
  const [ux, uy] = [a.vx - b.vx, a.vy - b.vy];
  const time = ((b.x - a.x) * ux + (b.y - a.y) * uy) / (ux * ux + uy * uy);
  return Math.min(Math.max(time || 0, 0), dt);
}

/** Far from the origin, it takes more digits to tell apart two places at this distance. */
export function digitsFor({ x, y }: Vector, distance: number): number {
  const far = Math.hypot(x, y) / distance;
  return Math.min(17, 4 + Math.max(0, Math.ceil(Math.log10(far || 1))));
}

export function pointText({ x, y, z }: Vector & { z?: number }, digits?: number): string {
  const parts = z === undefined ? [x, y] : [x, y, z];
  return `(${parts.map((part) => rounded(part, digits)).join(", ")})`;
}

/** A flat ball may have a `z` too, as its drawing order, so the caller says whether to give it. */
export function ballText(ball: Body, digits: number, isInSpace = false): string {
  const { x, y, vx, vy, r } = ball;
  const { z, vz }: Partial<Body> = isInSpace ? ball : {};
  const motion = vx || vy || vz ? `velocity ${pointText({ x: vx, y: vy, z: vz })}` : "at rest";
  return `at ${pointText({ x, y, z }, digits)}, ${motion}, radius ${rounded(r)}`;
}

export function ballMarks(view: View, a: Ball, b: Ball, dt: number): Plot.Markish[] {
  return (["a", "b"] as const).map((name) => {
    const [ball, other] = name === "a" ? [a, b] : [b, a];
    const colour = BALL_COLOURS[name];
    // The name stands on the side away from the other ball.
    const away = Math.atan2(ball.y - other.y, ball.x - other.x || (name === "a" ? -0 : 0));
    return [
      ...pathMarks(view, ball, dt, colour),
      isInSight(view, { ...ball, r: 0 })
        ? labelMark(ball, name, { fill: colour, dx: 13 * Math.cos(away), dy: -13 * Math.sin(away) })
        : null,
    ];
  });
}

/** One ball at the start and at the end of the step, and its path between them. */
export function pathMarks(view: View, ball: Ball, dt: number, colour: string): Plot.Markish[] {
  const end = moved(ball, dt);
  const path = partInSight(view, ball, end);
  return [
    circleMark(view, end, { stroke: colour, strokeDasharray: "4 3", strokeWidth: 1 }),
    circleMark(view, ball, { fill: colour, fillOpacity: 0.2, stroke: colour }),
    path && arrowMark(...path, { stroke: colour }),
    circleMark(view, { ...ball, r: 0 }, { fill: colour, r: 2.5 }),
  ];
}

export function touchMarks(view: View, balls: Ball[], touch: Contact | null): Plot.Markish {
  if (!touch) return null;
  return [
    balls.map((ball) => circleMark(view, moved(ball, touch.time), { stroke: INK, strokeWidth: 1 })),
    circleMark(view, { ...touch.point, r: 0 }, { fill: INK, stroke: PAPER, r: 4.5 }),
  ];
}

export function contactMarks(view: View, a: Ball, b: Ball, dt: number): Plot.Markish {
  return touchMarks(view, [a, b], contact(a, b, dt));
}
