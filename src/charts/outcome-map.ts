import * as Plot from "@observablehq/plot";
import { OUTCOMES } from "../sweep/outcome.ts";
import { figure, plural } from "../text/format.ts";
import { type Chart, type Heading, type LegendEntry, PLOT_STYLE, chart } from "./chart.ts";
import { endLabelRoom, mapScale } from "./map-axis.ts";
import { FAINT_INK, INK, RULE, colourOf } from "./palette.ts";
import { type Maps, type Slices, type Traced, slice, trace } from "./panels.ts";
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
  /** For classes of your own. */
  colours?: Record<string, string>;
  /** Rings one place on each panel. */
  ring?: { x: number; y: number };
}

const MARGIN = { left: 68, right: 18, bottom: 42 };
const ROW_GAP = 14;
/** Left out of the legend unless they occur. */
const RARE = ["convention", "undecided", "wrong time", "crash"];
const LINE = 15;
const LARGEST_PANEL = 460;
/** A tie is often a lone cell, which would vanish if drawn smaller than this many pixels. */
const SMALLEST_TIE = 2.5;

/** Draws a cell for every pair, coloured by its outcome or class. Results stand side by side. */
export function outcomeMap(maps: Maps, options: MapOptions): Chart {
  const slices = slice(maps, options?.x, options?.y);
  return chart(options, (document, width) => {
    const { classes, x, y, panels } = slices;
    const traced = panels.map((panel) => trace(panel, slices));
    const colours = classes.map((name, code) => options.colours?.[name] ?? colourOf(name, code));
    const cells = x.values.length * y.values.length;
    return {
      picture: drawPanels(document, width, slices, traced, colours, options),
      legend: legendOf(classes, traced, colours),
      note: `${plural(cells, "pair")}${panels.length > 1 ? " a panel" : ""}.`,
    };
  });
}

function drawPanels(
  document: Document,
  room: number,
  slices: Slices,
  traced: Traced[],
  colours: string[],
  { labels = {}, aspect = 1, ring, ...options }: MapOptions,
): Element {
  const { classes, x, y, panels } = slices;
  const columns = Math.min(panels.length, options.columns ?? (panels.length === 4 ? 2 : 3));
  const rows = Math.ceil(panels.length / columns);
  const gap = endLabelRoom(x.values);
  const available = (room - MARGIN.left - MARGIN.right + gap) / columns - gap;
  const width = Math.floor(Math.min(available, LARGEST_PANEL / aspect));
  const height = Math.round(width * aspect);

  const captions = panels.map(({ name }, at) => [
    ...wrap(name, width + gap / 2, 12, true).map((text) => ({ text, bold: true })),
    ...(panels.length > 1 ? errorLines(classes, traced[at]!, width + gap / 2) : []),
  ]);
  const captionHeight = LINE * Math.max(...captions.map((lines) => lines.length)) + 6;
  const rowGap = captionHeight + ROW_GAP;

  const render: Plot.RenderFunction = ([at], _scales, _values, { marginLeft, marginTop }) => {
    if (at === undefined) return null;
    const cell = { x: width / x.values.length, y: height / y.values.length };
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
        drawCells(document, slices, traced[at]!, colours, cell),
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
    x: mapScale(x.values, labels[x.name] ?? x.name, width),
    y: mapScale(y.values, labels[y.name] ?? y.name, height * 1.3),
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

function drawCells(
  document: Document,
  slices: Slices,
  { paths, tally }: Traced,
  colours: string[],
  cell: { x: number; y: number },
): Element {
  const transform = `scale(${cell.x},${cell.y})`;
  const group = element(document, "g", { transform, "shape-rendering": "crispEdges" });
  // The commonest class is only a backdrop, which halves the file.
  const commonest = tally.indexOf(Math.max(...tally));
  const size = { width: slices.x.values.length, height: slices.y.values.length };
  group.append(element(document, "rect", { ...size, fill: colours[commonest]! }));
  paths.forEach((d, code) => {
    if (tally[code] === 0 || code === commonest) return;
    const fill = colours[code]!;
    const isTiny = slices.classes[code] === "convention" && cell.y < SMALLEST_TIE;
    const swelling = { stroke: fill, "stroke-width": (SMALLEST_TIE / cell.y - 1).toFixed(2) };
    group.append(element(document, "path", { d, fill, ...(isTiny && swelling) }));
  });
  return group;
}

function errorLines(
  classes: readonly string[],
  { tally }: Traced,
  width: number,
): { text: string; bold: boolean }[] {
  if (classes !== OUTCOMES) return [];
  const count = (name: string): number => tally[classes.indexOf(name)]!;
  const errors = ["missed", "phantom", "undecided"]
    .filter((name) => count(name) > 0)
    .map((name) => `${figure(count(name))}\u00a0${name}`);
  return wrap(errors.join(", ") || "no faults", width, 12).map((text) => ({ text, bold: false }));
}

function legendOf(classes: readonly string[], traced: Traced[], colours: string[]): LegendEntry[] {
  return classes.flatMap((name, code) => {
    const total = traced.reduce((sum, { tally }) => sum + tally[code]!, 0);
    if (total === 0 && RARE.includes(name)) return [];
    const label = name === "convention" ? "missed by convention" : name;
    return { label: `${label}: ${figure(total)}`, colour: colours[code]! };
  });
}
