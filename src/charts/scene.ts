import type * as Plot from "@observablehq/plot";
import { type Ball, type Pair, checkPair } from "../geometry/ball.ts";
import { moved } from "../geometry/build.ts";
import { contact } from "../geometry/contact.ts";
import { rounded } from "../text/format.ts";
import { type Chart, type Heading, chart, checkOptions } from "./chart.ts";
import type { LegendEntry } from "./legend.ts";
import { BALL_COLOURS, INK, OUTCOME_COLOURS, PAPER } from "./palette.ts";
import {
  type View,
  arrowMark,
  circleMark,
  drawView,
  labelMark,
  viewAround,
  partInSight,
  isInSight,
} from "./view.ts";

export interface SceneOptions extends Heading {
  dt?: number;
  /** True frames the balls as they touch, or else pass closest. A number magnifies that, about the touch. */
  zoom?: boolean | number;
  /** A time of impact to mark beside the true one. */
  claimed?: number | null;
}

const CLAIMED = OUTCOME_COLOURS.missed;

/** Two balls, their paths over one step, and where they really first touch. */
export function scene([a, b]: Pair, options: SceneOptions): Chart {
  const { dt: step = 1, zoom = false } = options ?? {};
  checkPair(a, b, step);
  // An endless step is drawn until well past the closest approach.
  const dt = step < Infinity ? step : 2 * closestTime(a, b, step) || 1;
  checkOptions("scene", options, ["dt", "zoom", "claimed"]);
  if (zoom !== false && !(Number(zoom) > 0))
    throw new RangeError(`zoom must be true, or a number above 0, not ${zoom}.`);
  const claimed = Number.isFinite(options?.claimed) ? options.claimed! : undefined;
  const at = (time: number | undefined): Ball[] =>
    time === undefined ? [] : [moved(a, time), moved(b, time)];

  return chart(options, (document, width) => {
    const touch = contact(a, b, dt);
    const moment = touch?.time ?? closestTime(a, b, dt);
    let view = viewAround([...(zoom ? at(moment) : [a, b, ...at(dt)]), ...at(claimed)], width);
    if (Number(zoom) !== 1 && zoom) {
      view = {
        ...view,
        centre: touch?.point ?? view.centre,
        pixelsPerUnit: view.pixelsPerUnit * Number(zoom),
      };
    }
    const legend = ballLegend(a, b);
    if (touch)
      legend.push({ label: `first touch, at t = ${timeText(touch.time, claimed)}`, colour: INK });
    else if (zoom) legend.push({ label: `closest, at t = ${rounded(moment)}`, colour: INK });
    if (claimed !== undefined)
      legend.push({ label: claimLabel(claimed, touch?.time), colour: CLAIMED });
    const outlines = (time: number | undefined, style: Plot.DotOptions): Plot.Markish =>
      at(time).map((ball) => circleMark(view, ball, style));
    const marks = [
      ...ballMarks(view, a, b, dt),
      touch
        ? contactMarks(view, a, b, dt)
        : zoom
          ? outlines(moment, { stroke: INK, strokeWidth: 1 })
          : null,
      outlines(claimed, { stroke: CLAIMED, strokeWidth: 2, strokeDasharray: "2 3" }),
    ];
    const shown = zoom
      ? "A close view; the lines are the centres' paths."
      : "Filled: the start. Dashed: the end of the step.";
    return {
      picture: drawView(document, view, marks),
      legend,
      note: `${shown}${touch ? "" : " They do not touch."}`,
    };
  });
}

function closestTime(a: Ball, b: Ball, dt: number): number {
  const [ux, uy] = [a.vx - b.vx, a.vy - b.vy];
  const time = ((b.x - a.x) * ux + (b.y - a.y) * uy) / (ux * ux + uy * uy);
  return Math.min(Math.max(time || 0, 0), dt);
}

/** With enough digits to tell it from the other time. */
function timeText(time: number, other: number | undefined): string {
  let digits = 4;
  while (other !== undefined && other !== time && rounded(time, digits) === rounded(other, digits))
    digits++;
  return rounded(time, digits > 4 ? digits + 1 : digits);
}

function claimLabel(claimed: number, time: number | undefined): string {
  const error = time === undefined ? 0 : claimed - time;
  const off = error === 0 ? "" : `: ${rounded(Math.abs(error), 2)} ${error > 0 ? "late" : "early"}`;
  return `claimed, at t = ${timeText(claimed, time)}${off}`;
}

function ballLegend(a: Ball, b: Ball): LegendEntry[] {
  // Far from the origin, more digits tell the two places apart.
  const far = Math.hypot(a.x, a.y) / Math.hypot(b.x - a.x, b.y - a.y, a.r + b.r);
  const digits = Math.min(17, 4 + Math.max(0, Math.ceil(Math.log10(far || 1))));
  const point = (x: number, y: number, count?: number): string =>
    `(${rounded(x, count)}, ${rounded(y, count)})`;
  return (["a", "b"] as const).map((name) => {
    const { x, y, vx, vy, r } = { a, b }[name];
    const motion = vx === 0 && vy === 0 ? "at rest" : `velocity ${point(vx, vy)}`;
    return {
      label: `${name}: at ${point(x, y, digits)}, ${motion}, radius ${rounded(r)}`,
      colour: BALL_COLOURS[name],
    };
  });
}

export function ballMarks(view: View, a: Ball, b: Ball, dt: number): Plot.Markish[] {
  return (["a", "b"] as const).map((name) => {
    const [ball, other] = name === "a" ? [a, b] : [b, a];
    const [end, colour] = [moved(ball, dt), BALL_COLOURS[name]];
    // The name stands on the side away from the other ball.
    const away = Math.atan2(ball.y - other.y, ball.x - other.x || (name === "a" ? -0 : 0));
    const path = partInSight(view, ball, end);
    return [
      circleMark(view, end, { stroke: colour, strokeDasharray: "4 3", strokeWidth: 1 }),
      circleMark(view, ball, { fill: colour, fillOpacity: 0.2, stroke: colour }),
      path && arrowMark(...path, { stroke: colour }),
      circleMark(view, { ...ball, r: 0 }, { fill: colour, r: 2.5 }),
      isInSight(view, { ...ball, r: 0 })
        ? labelMark(ball, name, { fill: colour, dx: 13 * Math.cos(away), dy: -13 * Math.sin(away) })
        : null,
    ];
  });
}

export function contactMarks(view: View, a: Ball, b: Ball, dt: number): Plot.Markish {
  const touch = contact(a, b, dt);
  if (!touch) return null;
  return [
    [a, b].map((ball) =>
      circleMark(view, moved(ball, touch.time), { stroke: INK, strokeWidth: 1 }),
    ),
    circleMark(view, { ...touch.point, r: 0 }, { fill: INK, stroke: PAPER, r: 4.5 }),
  ];
}
