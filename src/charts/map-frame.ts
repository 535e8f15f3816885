import * as Plot from "@observablehq/plot";
import { type Heading, PLOT_STYLE } from "./chart.ts";
import { endLabelRoom, mapScale } from "./map-axis.ts";
import { FAINT_INK, INK, RULE } from "./palette.ts";
import type { Slices } from "./panels.ts";
import { type Paint, type Runs, drawRuns } from "./runs.ts";
import { element, wrap } from "./svg.ts";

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
}

const MARGIN = { left: 68, right: 18, bottom: 42 };
const ROW_GAP = 14;
const LINE = 15;
const LARGEST_PANEL = 460;

export function drawPanels(
  document: Document,
  room: number,
  slices: Slices,
  { painted, paints }: { painted: { runs: Runs; caption: string }[]; paints: Paint[] },
  { labels = {}, aspect = 1, ring, ...options }: MapOptions,
): Element {
  const { x, y, panels } = slices;
  const columns = Math.min(panels.length, options.columns ?? (panels.length === 4 ? 2 : 3));
  const rows = Math.ceil(panels.length / columns);
  const gap = endLabelRoom(Float64Array.from(x.values));
  const available = (room - MARGIN.left - MARGIN.right + gap) / columns - gap;
  const width = Math.floor(Math.min(available, LARGEST_PANEL / aspect));
  const height = Math.round(width * aspect);

  const captions = panels.map(({ name }, at) => [
    ...wrap(name, width + gap / 2, 12, true).map((text) => ({ text, bold: true })),
    ...wrap(painted[at]!.caption, width + gap / 2, 12).map((text) => ({ text, bold: false })),
  ]);
  const captionHeight = LINE * Math.max(...captions.map((lines) => lines.length)) + 6;
  const rowGap = captionHeight + ROW_GAP;

  const render: Plot.RenderFunction = ([at], _scales, _values, { marginLeft, marginTop }) => {
    if (at === undefined) return null;
    const lines = captions[at]!.map(({ text, bold }, line, { length }) => {
      const style = { "font-weight": bold ? "bold" : "normal", fill: bold ? INK : FAINT_INK };
      return element(document, "text", { y: LINE * (line + 1 - length) - 6, ...style }, text);
    });
    return element(
      document,
      "g",
      {},
      element(
        document,
        "g",
        { transform: `translate(${marginLeft},${marginTop})`, "text-anchor": "start" },
        drawRuns(document, painted[at]!.runs, paints, { width, height }),
        element(document, "rect", { class: "panel", width, height, fill: "none", stroke: RULE }),
        ...lines,
      ),
    );
  };

  const facets = {
    fx: (_: unknown, at: number) => at % columns,
    fy: (_: unknown, at: number) => Math.floor(at / columns),
  };
  return Plot.plot({
    document,
    style: PLOT_STYLE,
    width: MARGIN.left + columns * (width + gap) - gap + MARGIN.right,
    height: rows * (height + rowGap) - ROW_GAP + MARGIN.bottom,
    marginTop: captionHeight,
    marginLeft: MARGIN.left,
    marginRight: MARGIN.right,
    marginBottom: MARGIN.bottom,
    x: mapScale(Float64Array.from(x.values), labels[x.name] ?? x.name, width),
    y: mapScale(Float64Array.from(y.values), labels[y.name] ?? y.name, height * 1.3),
    fx: bands(columns, width, gap),
    fy: bands(rows, height, rowGap),
    marks: [
      Plot.dot(panels, { ...facets, frameAnchor: "middle", render }),
      ring && Plot.dot([ring], { x: "x", y: "y", r: 6, stroke: "white", strokeWidth: 5 }),
      ring && Plot.dot([ring], { x: "x", y: "y", r: 6, stroke: INK, strokeWidth: 2 }),
    ],
  });
}

function bands(count: number, size: number, gap: number): Plot.ScaleOptions {
  // With any padding, a lone band would shrink away from its axes.
  const paddingInner = count > 1 ? gap / (size + gap) : 0;
  return { axis: null, paddingInner, paddingOuter: 0, round: false };
}
