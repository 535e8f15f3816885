import type * as Plot from "@observablehq/plot";
import { type Quirks, explain2004, withOnly } from "../four-stage/original-2004.ts";
import type { Ball, Pair, Vector } from "../geometry/ball.ts";
import { rounded } from "../text/format.ts";
import { type Chart, type Heading, chart, checkOptions } from "./chart.ts";
import type { LegendEntry } from "./legend.ts";
import { FAINT_INK, SERIES_COLOURS } from "./palette.ts";
import { ballMarks, checkFlatPair } from "./scene-marks.ts";
import {
  type Circle,
  type View,
  arrowMark,
  circleMark,
  drawView,
  labelMark,
  lineMark,
  viewAround,
} from "./view.ts";

export interface ConstructionOptions extends Heading {
  /** Draws what the 2004 test believes with these quirks. All are off unless given. */
  quirks?: Quirks;
}

interface Segment extends LegendEntry {
  name: string;
  from: Vector;
  to: Vector;
  /** Which side of the segment its name stands on: 1 is the left. */
  side: number;
}

export interface Construction {
  /** Ball b grown to the summed radius. */
  target: Circle;
  step: Segment;
  /** C, D, F and T, as far as the test got. */
  lengths: Segment[];
  legend: LegendEntry[];
  /** What a view must hold to show it all. */
  extent: Circle[];
}

/** The lengths C, D, F and T of the four-stage test, seen from b. */
export function construction([a, b]: Pair, options: ConstructionOptions): Chart {
  checkFlatPair("construction", a, b);
  checkOptions("construction", options, ["quirks"]);
  return chart(options, (document, width) => {
    const built = construct(a, b, options.quirks ?? withOnly([]));
    const view = viewAround(built.extent, width);
    const marks = [...ballMarks(view, a, b, 0), constructionMarks(view, built)];
    return {
      picture: drawView(document, view, marks),
      legend: built.legend,
      note: `Seen from b. The dotted circle has the summed radius, R = ${rounded(built.target.r)}.`,
    };
  });
}

export function construct(a: Ball, b: Ball, quirks: Quirks): Construction {
  const { R, C, s, angleD, angleU, D, F, T } = explain2004(a, b, quirks);
  const bearing = Math.atan2(b.y - a.y, b.x - a.x);
  const heading =
    angleD === undefined || angleU === undefined
      ? Math.atan2(a.vy - b.vy, a.vx - b.vx)
      : bearing + angleU - angleD;
  const along = (length: number): Vector => ({
    x: a.x + length * Math.cos(heading),
    y: a.y + length * Math.sin(heading),
  });
  // Names go outside the triangle of a, b and the closest point.
  const outside = Math.sin(heading - bearing) > 0 ? 1 : -1;
  const [blue, orange, pink, grey, , olive] = SERIES_COLOURS as [string, ...string[]];
  const segment = (
    [name, value, meaning]: [string, number, string],
    [from, to]: [Vector, Vector],
    side: number,
    colour: string = FAINT_INK,
  ): Segment => ({
    name,
    from,
    to,
    side,
    colour,
    label: `${name} = ${rounded(value)}: ${meaning}`,
  });

  const lengths = [segment(["C", C, "between the centres"], [a, b], -outside, olive)];
  if (D !== undefined) {
    lengths.push(segment(["D", D, "to the closest point"], [a, along(D)], outside, orange));
    if (F !== undefined) {
      lengths.push(segment(["F", F, "the least distance"], [along(D), b], outside, blue));
    }
    if (T !== undefined) {
      lengths.push(segment(["T", T, "back to the touch"], [along(D - T), along(D)], outside, pink));
    }
  }
  const isTurned = (a.vx - b.vx) * Math.cos(heading) + (a.vy - b.vy) * Math.sin(heading) < 0;
  const meaning = isTurned ? "a's step, turned round by the quirks" : "a's step relative to b";
  const step = segment(["s", s, meaning], [a, along(s)], outside, grey);
  const target = { x: b.x, y: b.y, r: R };
  const segments = [step, ...lengths];
  const extent = [a, target, ...segments.map(({ to }) => ({ ...to, r: 0 }))];
  return { target, step, lengths, legend: segments, extent };
}

export function constructionMarks(
  view: View,
  { target, step, lengths }: Construction,
): Plot.Markish {
  const name = (segment: Segment, share: number): Plot.Markish => {
    const { from, to, side, colour } = segment;
    const normal = Math.atan2(to.y - from.y, to.x - from.x) + (side * Math.PI) / 2;
    const at = { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
    const offset = { dx: 14 * Math.cos(normal), dy: -14 * Math.sin(normal) };
    return labelMark(at, segment.name, { fill: colour, ...offset });
  };
  return [
    circleMark(view, target, { stroke: FAINT_INK, strokeDasharray: "1.5 3" }),
    lengths.map(({ name, from, to, colour }) =>
      lineMark(from, to, { stroke: colour, strokeWidth: { D: 11, T: 6 }[name] ?? 2.5 }),
    ),
    arrowMark(step.from, step.to, { stroke: step.colour }),
    lengths.map((segment) => name(segment, segment.name === "D" ? 0.3 : 0.5)),
    name({ ...step, side: -step.side }, 0.97),
  ];
}
