import * as Plot from "@observablehq/plot";
import type { Vector } from "../geometry/ball.ts";
import { PLOT_STYLE } from "./chart.ts";
import { countedFrom, roundNear, tickText } from "./map-axis.ts";
import { PAPER, RULE } from "./palette.ts";

export interface Circle extends Vector {
  r: number;
}

/** A window on the plane, with equal scales and y upwards. */
export interface View {
  centre: Vector;
  pixelsPerUnit: number;
  /** Of the area inside the axes, in pixels. */
  width: number;
  height: number;
}

export const VIEW_MARGIN = { marginLeft: 64, marginRight: 16, marginTop: 6, marginBottom: 40 };
/** Room for labels around the outermost circle. */
const BORDER = 34;
const SMALLEST_DOT = 1.5;
/** In widths of the view. */
const FAR = 100;

/** The closest view that holds every circle. It is no taller than it needs to be. */
export function viewAround(circles: Circle[], outerWidth: number, tallest: number = 400): View {
  const width = outerWidth - VIEW_MARGIN.marginLeft - VIEW_MARGIN.marginRight;
  const border = Math.min(BORDER, Math.round(width / 12));
  const extent = (axis: keyof Vector): { middle: number; size: number } => {
    const low = Math.min(...circles.map((circle) => circle[axis] - circle.r));
    const high = Math.max(...circles.map((circle) => circle[axis] + circle.r));
    return { middle: low / 2 + high / 2, size: high - low };
  };
  const [x, y] = [extent("x"), extent("y")];
  const unitsPerPixel = Math.max(x.size / (width - 2 * border), y.size / (tallest - 2 * border));
  if (!Number.isFinite(unitsPerPixel)) {
    throw new RangeError("These shapes are too far apart to draw. Scale them down.");
  }
  const pixelsPerUnit = 1 / unitsPerPixel < Infinity ? 1 / unitsPerPixel : BORDER;
  const height = Math.round(Math.max(tallest / 2, y.size * pixelsPerUnit + 2 * border));
  return { centre: { x: x.middle, y: y.middle }, pixelsPerUnit, width, height };
}

export function drawView(
  document: Document,
  view: View,
  marks: Plot.Markish[],
  names = { x: "x", y: "y" },
): Element {
  const scale = (axis: keyof Vector, pixels: number): Plot.ScaleOptions => {
    const [centre, size] = [view.centre[axis], pixels / view.pixelsPerUnit];
    const from = Math.abs(centre) > FAR * size ? roundNear(centre, size) : 0;
    return {
      domain: [-0.5, 0.5].map((side) => centre - from + side * size),
      ...countedFrom(from, names[axis]),
      labelAnchor: "center",
      labelArrow: "none",
      ticks: pixels / 70,
      tickFormat: tickText,
      grid: true,
    };
  };
  return Plot.plot({
    document,
    style: PLOT_STYLE,
    ...VIEW_MARGIN,
    width: view.width + VIEW_MARGIN.marginLeft + VIEW_MARGIN.marginRight,
    height: view.height + VIEW_MARGIN.marginTop + VIEW_MARGIN.marginBottom,
    x: scale("x", view.width),
    y: scale("y", view.height),
    r: { type: "identity" },
    marks: [Plot.frame({ stroke: RULE }), ...marks],
  });
}

export function circleMark(view: View, circle: Circle, style: Plot.DotOptions): Plot.Markish {
  const r = Math.max(SMALLEST_DOT, circle.r * view.pixelsPerUnit);
  return isInSight(view, circle)
    ? Plot.dot([circle], { x: "x", y: "y", r, clip: true, ...style })
    : null;
}

/** From the view's centre to just beyond its corners. Some renderers crash on a shape far outside. */
export function reachOf({ width, height, pixelsPerUnit }: View): number {
  return (Math.hypot(width, height) / 2 + BORDER) / pixelsPerUnit;
}

export function isInSight(view: View, { x, y, r }: Circle): boolean {
  return Math.hypot(x - view.centre.x, y - view.centre.y) - r <= reachOf(view);
}

/** The part of a segment that passes near the view, if any does. */
export function partInSight(view: View, from: Vector, to: Vector): [Vector, Vector] | undefined {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const at = (share: number): Vector => {
    const along = Math.min(Math.max(share || 0, 0), 1);
    return along === 1 ? to : { x: from.x + along * dx, y: from.y + along * dy };
  };
  const nearest =
    ((view.centre.x - from.x) * dx + (view.centre.y - from.y) * dy) / (dx * dx + dy * dy);
  const half = reachOf(view) / Math.hypot(dx, dy);
  return isInSight(view, { ...at(nearest), r: 0 })
    ? [at(nearest - half), at(nearest + half)]
    : undefined;
}

export function arrowMark(from: Vector, to: Vector, style: Plot.ArrowOptions): Plot.Markish {
  return Plot.arrow([0], { ...ends(from, to), headLength: 10, clip: true, ...style });
}

export function lineMark(from: Vector, to: Vector, style: Plot.LinkOptions): Plot.Markish {
  return Plot.link([0], { ...ends(from, to), clip: true, ...style });
}

function ends(from: Vector, to: Vector): Plot.LinkOptions {
  return { x1: [from.x], y1: [from.y], x2: [to.x], y2: [to.y] };
}

export function labelMark(at: Vector, text: string, style: Plot.TextOptions): Plot.Markish {
  const halo = { stroke: PAPER, strokeWidth: 3, fontWeight: "bold", fontSize: 14 };
  return Plot.text([at], { x: "x", y: "y", text: [text], clip: true, ...halo, ...style });
}

/** Half the size of a short label, in pixels. */
const HALF_LABEL = { width: 20, height: 9 };

/** A short label's offset from a point, in pixels, cut back so that the whole label is in the view. */
export function offsetInSight(
  view: View,
  { x, y }: Vector,
  dx: number,
  dy: number,
): { dx: number; dy: number } {
  const within = (offset: number, at: number, room: number): number =>
    Math.max(-room, Math.min(room, at + offset)) - at;
  return {
    dx: within(dx, (x - view.centre.x) * view.pixelsPerUnit, view.width / 2 - HALF_LABEL.width),
    dy: within(dy, (view.centre.y - y) * view.pixelsPerUnit, view.height / 2 - HALF_LABEL.height),
  };
}
