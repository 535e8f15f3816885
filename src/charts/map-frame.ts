import * as Plot from "@observablehq/plot";
import { suggestion, warn } from "../text/warn.ts";
import { type Body, type Heading, NARROW, PLOT_STYLE } from "./chart.ts";
import { wrappedLabel } from "./fit.ts";
import { isToScale, labelWidths, mapScale } from "./map-axis.ts";
import { checkMarks, removeTips } from "./marks.ts";
import { FAINT_INK, INK, RULE } from "./palette.ts";
import type { MapAxis, Slices } from "./slices.ts";
import { legendsOf } from "./plot-legend.ts";
import { type Paint, type Runs, drawRuns } from "./runs.ts";
import { element, textWidth, wrap } from "./svg.ts";

export interface MapOptions extends Heading {
  /** The axes to draw; the first two unless given. Every other axis makes panels. */
  x?: string;
  y?: string;
  /** For each axis, its name and unit. A "°" puts the ticks at multiples of 45. */
  labels?: Record<string, string>;
  /** Panels in a row. */
  columns?: number;
  /** A panel's height over its width; 1 unless given. */
  aspect?: number;
  /** Rings one place on each panel. */
  ring?: { x: number; y: number };
  /** Any Plot marks, in the axes' units. They are drawn over each panel. */
  marks?: Plot.Markish[];
}

/** Each panel's cells with a line to go over them, and the colours of all. */
export interface Painting {
  panels: { runs: Runs; caption?: string }[];
  paints: Paint[];
  /** Marks of our own, given the number of panels in a row. */
  marksFor?(this: void, columns: number): Plot.Markish;
}

export const MAP_OPTIONS = ["x", "y", "labels", "columns", "aspect", "ring", "marks"];
const MARGIN = { left: 68, right: 18, bottom: 42 };
const ROW_GAP = 14;
const LINE = 15;
/** Unless a width is given. */
const LARGEST_PANEL = 460;

export function checkMap({ x, y, panels }: Slices, { labels = {}, marks }: MapOptions): void {
  checkMarks(marks);
  // One set of labels may serve several maps, so a spare one is a slip only beside a bare axis.
  const bare = [x.name, y.name].filter((name) => !Object.hasOwn(labels, name));
  for (const name of bare.length > 0 ? Object.keys(labels) : []) {
    if (panels.some(({ grid }) => grid.axes.some((axis) => axis.name === name))) continue;
    warn(`\`labels\` names "${name}", which is no axis of this map. ${suggestion(name, bare)}`);
  }
}

/** The panels on their shared axes, with the marks over them. */
export function drawPanels(
  document: Document,
  room: number,
  slices: Slices,
  painting: Painting,
  options: MapOptions,
): Body {
  const { x, y, panels } = slices;
  const { labels = {}, aspect = 1, ring, marks = [] } = options;
  const usual = options.columns ?? (panels.length === 4 ? 2 : 3);
  const isStacked = room < NARROW && (options.width ?? Infinity) > NARROW;
  const columns = isStacked ? 1 : Math.min(panels.length, usual);
  const rows = Math.ceil(panels.length / columns);
  // A column of panels is taller than a screen, so each has axes of its own.
  const isColumn = columns === 1 && rows > 1;
  const rowsPerLabel = isColumn ? 1 : rows;

  const [across, up] = [labelWidths(x.values), labelWidths(y.values)];
  const gap = Math.max(26, across.ends + 12);
  const right = Math.max(MARGIN.right, across.last / 2 - 8);
  const sized = (left: number): { width: number; height: number } => {
    const available = (room - left - right + gap) / columns - gap;
    const largest = options.width ? Infinity : LARGEST_PANEL / aspect;
    const width = Math.floor(Math.min(available, largest));
    return { width, height: Math.round(width * aspect) };
  };
  const beside = Math.max(MARGIN.left, up.widest + 28);
  const yLabel = wrappedLabel(axisLabel(y, labels), rowsPerLabel * sized(beside).height + 2 * LINE);
  const left = beside + yLabel.extra;
  const { width, height } = sized(left);
  const span = columns * (width + gap) - gap;
  const xLabel = wrappedLabel(axisLabel(x, labels), span + 2 * right);

  const captions = panels.map(({ name }, at) => [
    ...wrap(name, width + gap / 2, 12, true).map((text) => ({ text, bold: true })),
    ...wrap(painting.panels[at]!.caption ?? "", width + gap / 2, 12).map((text) => ({
      text,
      bold: false,
    })),
  ]);
  const captionHeight = LINE * Math.max(...captions.map((lines) => lines.length)) + 6;
  const bottom = MARGIN.bottom + xLabel.extra;
  const rowGap = captionHeight + ROW_GAP + (isColumn ? bottom : 0);
  // A y label that is longer than its panels must not reach the legend.
  const yLength = Math.max(...yLabel.label.split("\n").map((line) => textWidth(line, 12)));
  const top = Math.max(captionHeight, Math.ceil((yLength - rowsPerLabel * height) / 2));

  const render: Plot.RenderFunction = ([at], _scales, _values, { marginLeft, marginTop }) => {
    if (at === undefined) return null;
    const lines = captions[at]!.map(({ text, bold }, line) => {
      const style = { "font-weight": bold ? "bold" : "normal", fill: bold ? INK : FAINT_INK };
      return element(document, "text", { y: LINE * (line + 1) - captionHeight, ...style }, text);
    });
    const cells = {
      "data-panel": at,
      "data-columns": x.values.length,
      "data-rows": y.values.length,
    };
    const panel = element(
      document,
      "g",
      { transform: `translate(${marginLeft},${marginTop})`, "text-anchor": "start" },
      drawRuns(document, painting.panels[at]!.runs, painting.paints, { width, height }),
      element(document, "rect", {
        class: "panel",
        ...cells,
        width,
        height,
        fill: "none",
        stroke: RULE,
      }),
      ...lines,
    );
    return element(document, "g", {}, panel);
  };

  const facets = {
    fx: (_: unknown, at: number) => at % columns,
    fy: (_: unknown, at: number) => Math.floor(at / columns),
  };
  const ringed = { x: "x", y: "y", r: 6, clip: false };
  const xScale = mapScale(x.values, xLabel.label, width);
  const yScale = mapScale(y.values, yLabel.label, height * 1.3);
  const picture = Plot.plot({
    document,
    style: PLOT_STYLE,
    width: left + span + right,
    height: top + rows * (height + rowGap) - rowGap + bottom,
    marginTop: top,
    marginLeft: left,
    marginRight: right,
    marginBottom: bottom,
    x: xScale,
    y: isColumn ? { ...yScale, label: null } : yScale,
    fx: bands(columns, width, gap),
    fy: bands(rows, height, rowGap),
    clip: true,
    marks: [
      Plot.dot(panels, { ...facets, frameAnchor: "middle", render }),
      isColumn ? ownAxes(xScale, yScale, { left, bottom }) : null,
      painting.marksFor?.(columns),
      ...marks,
      ring && Plot.dot([ring], { ...ringed, stroke: "white", strokeWidth: 5 }),
      ring && Plot.dot([ring], { ...ringed, stroke: INK, strokeWidth: 2 }),
    ],
  });
  removeTips(picture);
  return { picture, legend: legendsOf(picture, {}, document, room) };
}

/** Every value gets a cell of the same size, however unevenly the values are spaced. */
function axisLabel({ name, values }: MapAxis, labels: Record<string, string>): string {
  return `${labels[name] ?? name}${isToScale(values) ? "" : ", not to scale"}`;
}

/** Plot gives ticks only to the last panel of a column, and one label to the whole of it. */
function ownAxes(
  x: Plot.ScaleOptions,
  y: Plot.ScaleOptions,
  margin: { left: number; bottom: number },
): Plot.Markish {
  const { ticks, tickFormat, tickSize } = x;
  return [
    Plot.axisX({ ticks, tickFormat, tickSize, label: null, facetAnchor: null, clip: false }),
    Plot.text([x.label], {
      frameAnchor: "bottom",
      lineAnchor: "bottom",
      dy: margin.bottom - 3,
      clip: false,
    }),
    Plot.text([y.label], {
      frameAnchor: "left",
      textAnchor: "middle",
      lineAnchor: "top",
      rotate: -90,
      dx: 3 - margin.left,
      clip: false,
    }),
  ];
}

function bands(count: number, size: number, gap: number): Plot.ScaleOptions {
  // With any padding, a lone band would shrink away from its axes.
  const paddingInner = count > 1 ? gap / (size + gap) : 0;
  return { axis: null, paddingInner, paddingOuter: 0, round: false };
}
