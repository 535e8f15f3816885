import type * as Plot from "@observablehq/plot";
import { type Ball, type Pair, checkPair } from "../geometry/ball.ts";
import { moved } from "../geometry/build.ts";
import { contact } from "../geometry/contact.ts";
import { rounded } from "../text/format.ts";
import { type Chart, type Heading, type LegendEntry, chart } from "./chart.ts";
import { BALL_COLOURS, INK, PAPER } from "./palette.ts";
import { type View, arrowMark, circleMark, drawView, labelMark, viewAround } from "./view.ts";

export interface SceneOptions extends Heading {
  dt?: number;
}

/** Two balls, their paths over one step, and where they really first touch. */
export function scene([a, b]: Pair, options: SceneOptions): Chart {
  const dt = options?.dt ?? 1;
  checkPair(a, b, dt);
  return chart(options, (document, width) => {
    const view = viewAround([a, b, moved(a, dt), moved(b, dt)], width);
    const touch = contact(a, b, dt);
    const legend = ballLegend(a, b);
    if (touch) legend.push({ label: `first touch, at t = ${rounded(touch.time)}`, colour: INK });
    return {
      picture: drawView(document, view, [
        ...ballMarks(view, a, b, dt),
        contactMarks(view, a, b, dt),
      ]),
      legend,
      note: `Filled: the start. Dashed: the end of the step.${touch ? "" : " They do not touch."}`,
    };
  });
}

function ballLegend(a: Ball, b: Ball): LegendEntry[] {
  return (["a", "b"] as const).map((name) => {
    const { x, y, vx, vy, r } = { a, b }[name];
    const point = (...parts: number[]): string => `(${parts.map((p) => rounded(p)).join(", ")})`;
    const motion = vx === 0 && vy === 0 ? "at rest" : `velocity ${point(vx, vy)}`;
    return {
      label: `${name}: at ${point(x, y)}, ${motion}, radius ${rounded(r)}`,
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
    return [
      circleMark(view, end, { stroke: colour, strokeDasharray: "4 3", strokeWidth: 1 }),
      circleMark(view, ball, { fill: colour, fillOpacity: 0.2, stroke: colour }),
      arrowMark(ball, end, { stroke: colour }),
      circleMark(view, { ...ball, r: 0 }, { fill: colour, r: 2.5 }),
      labelMark(ball, name, { fill: colour, dx: 13 * Math.cos(away), dy: -13 * Math.sin(away) }),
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
