import * as Plot from "@observablehq/plot";
import type { Vector } from "../geometry/ball.ts";
import { PLOT_STYLE } from "./chart.ts";
import { tickText } from "./map-axis.ts";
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

export const VIEW_MARGIN = { marginLeft: 56, marginRight: 16, marginTop: 6, marginBottom: 40 };
/** Room for labels around the outermost circle. */
const BORDER = 34;
const SMALLEST_DOT = 1.5;

/** The closest view that holds every circle. It is no taller than it needs to be. */
export function viewAround(circles: Circle[], outerWidth: number, tallest: number = 400): View {
  const width = outerWidth - VIEW_MARGIN.marginLeft - VIEW_MARGIN.marginRight;
  const extent = (axis: keyof Vector): { middle: number; size: number } => {
    const low = Math.min(...circles.map((circle) => circle[axis] - circle.r));
    const high = Math.max(...circles.map((circle) => circle[axis] + circle.r));
    return { middle: low / 2 + high / 2, size: high - low };
  };
  const [x, y] = [extent("x"), extent("y")];
  const unitsPerPixel = Math.max(x.size / (width - 2 * BORDER), y.size / (tallest - 2 * BORDER));
  if (!Number.isFinite(unitsPerPixel)) {
    throw new RangeError("These balls are too far apart to draw. Scale them down.");
  }
  const pixelsPerUnit = 1 / unitsPerPixel < Infinity ? 1 / unitsPerPixel : BORDER;
  const height = Math.round(Math.max(tallest / 2, y.size * pixelsPerUnit + 2 * BORDER));
  return { centre: { x: x.middle, y: y.middle }, pixelsPerUnit, width, height };
}

export function drawView(document: Document, view: View, marks: Plot.Markish[]): Element {
  const scale = (axis: keyof Vector, pixels: number): Plot.ScaleOptions => ({
    domain: [-0.5, 0.5].map((side) => view.centre[axis] + (side * pixels) / view.pixelsPerUnit),
    label: axis,
    labelAnchor: "center",
    labelArrow: "none",
    ticks: pixels / 70,
    tickFormat: tickText,
    grid: true,
  });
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
  return Plot.dot([circle], { x: "x", y: "y", r, clip: true, ...style });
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
