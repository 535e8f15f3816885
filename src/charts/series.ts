import * as Plot from "@observablehq/plot";
import { extent } from "d3";
import { figure } from "../text/format.ts";
import { warn } from "../text/warn.ts";
import { type Chart, type Heading, NARROW, chart, checkOptions, curveHeight } from "./chart.ts";
import { logTicks, tickText } from "./map-axis.ts";
import { LABELS_SHARE } from "./overflow.ts";
import { checkMarks } from "./marks.ts";
import { RULE, SERIES_COLOURS, colourOf } from "./palette.ts";
import { PLOT_OPTIONS, plotted } from "./plot.ts";
import { textWidth, wrap } from "./svg.ts";

export interface LinePoint {
  x: number;
  y: number;
  series?: string;
}

export interface LineOptions extends Heading {
  /** Plot's scale options, such as { label: "Speed", type: "log" }. */
  x: Plot.ScaleOptions;
  y: Plot.ScaleOptions;
  /** Further Plot marks, drawn under the lines. */
  marks?: Plot.Markish[];
}

export interface Bar {
  label: string;
  value: number;
  /** Bars of one label stand side by side, one for each series. */
  series?: string;
}

export interface BarOptions extends Heading {
  /** The name and unit of the values. */
  label: string;
  format?(this: void, value: number): string;
}

/** With more points than this, dots would hide the line. */
export const MOST_DOTS = 40;

export function lineChart(points: LinePoint[], options: LineOptions): Chart {
  for (const axis of ["x", "y"] as const) {
    const values = points.map((point) => point[axis]);
    checkDrawable(values, options[axis]?.type === "log");
  }
  const series = seriesOf(points);
  const stroke = series.length > 0 ? "series" : colourOf("", 0);
  const sparse = points.length <= MOST_DOTS * Math.max(1, series.length);
  checkOptions("lineChart", options, PLOT_OPTIONS);
  checkMarks(options.marks);
  const ticksOf = (axis: "x" | "y", room: number): Plot.ScaleOptions => {
    const { type, base, domain = extent(points, (point) => point[axis]) } = options[axis] ?? {};
    return type === "log" && !base
      ? { ticks: logTicks(Array.from(domain, Number), room), tickFormat: tickText }
      : {};
  };
  return chart(options, (document, width) =>
    plotted(
      {
        ...options,
        height: curveHeight(width),
        marginRight: 30,
        x: { labelAnchor: "center", labelArrow: "none", ...ticksOf("x", width / 90), ...options.x },
        y: { grid: true, labelArrow: "none", ...ticksOf("y", 6), ...options.y },
        color: colourScale(series),
        marks: [
          Plot.frame({ stroke: RULE }),
          options.marks,
          Plot.line(points, {
            x: "x",
            y: "y",
            stroke,
            strokeWidth: 2,
            clip: !!(options.x?.domain ?? options.y?.domain),
          }),
          sparse ? Plot.dot(points, { x: "x", y: "y", fill: stroke }) : null,
        ],
      },
      document,
      width,
    ),
  );
}

export function barChart(bars: Bar[], options: BarOptions): Chart {
  checkDrawable(bars.map((bar) => bar.value));
  const { label, format = figure } = options;
  const labels = [...new Set(bars.map((bar) => bar.label))];
  const series = seriesOf(bars);
  const place = { x: "value", fy: "label", y: (bar: Bar) => bar.series ?? "" };
  const widest = (texts: string[]): number => Math.max(...texts.map((text) => textWidth(text, 12)));
  checkOptions("barChart", options, ["format", ...PLOT_OPTIONS]);
  return chart(options, (document, width) => {
    const linesOf = (text: string): string[] => wrap(text, width * LABELS_SHARE - 14, 12);
    const lines = labels.map((each) => linesOf(String(each)));
    const rowHeight =
      12 + Math.max(17 * Math.max(1, series.length), ...lines.map(({ length }) => 12 * length));
    return plotted(
      {
        ...options,
        height: 56 + labels.length * rowHeight,
        marginTop: 4,
        marginLeft: Math.max(0, widest(lines.flat())) + 14,
        marginRight: widest(bars.map((bar) => format(bar.value))) + 14,
        label: null,
        x: {
          label,
          labelAnchor: "center",
          labelArrow: "none",
          grid: true,
          ticks: width < NARROW ? 3 : 5,
        },
        y: { axis: null, domain: series.length > 0 ? series : [""] },
        fy: {
          domain: labels,
          axis: "left",
          padding: 0.2,
          tickFormat: (text: string) => linesOf(String(text)).join("\n"),
        },
        color: colourScale(series),
        marks: [
          Plot.barX(bars, { ...place, fill: series.length > 0 ? "series" : colourOf("", 0) }),
          Plot.text(bars, {
            ...place,
            x: (bar: Bar) => Math.max(0, bar.value),
            text: (bar: Bar) => format(bar.value),
            textAnchor: "start",
            dx: 5,
          }),
          Plot.ruleX([0]),
        ],
      },
      document,
      width,
    );
  });
}

function seriesOf(items: { series?: string }[]): string[] {
  return [...new Set(items.flatMap((item) => item.series ?? []))];
}

export function colourScale(series: string[]): Plot.ScaleOptions | undefined {
  if (series.length === 0) return undefined;
  if (series.length > SERIES_COLOURS.length) {
    warn(
      `There are ${SERIES_COLOURS.length} colours for ${series.length} series, so some repeat. Draw fewer, or use plot().`,
    );
  }
  return { type: "ordinal", domain: series, range: series.map(colourOf) };
}

/** Plot would drop such a point without a word. */
function checkDrawable(values: number[], logarithmic: boolean = false): void {
  if (values.length === 0)
    throw new RangeError("The chart has no data. Give it at least one item.");
  const bad = values.findIndex((value) => !Number.isFinite(value) || (logarithmic && value <= 0));
  if (bad < 0) return;
  const scale = logarithmic ? " on a log scale" : "";
  throw new RangeError(
    `Item ${bad} is ${values[bad]}, which cannot be drawn${scale}. Leave it out, or use plot() for dates and text.`,
  );
}
