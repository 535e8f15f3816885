import * as Plot from "@observablehq/plot";
import { extent, max, min } from "d3";
import { linear } from "../sweep/axes.ts";
import type { AnyMeasurement } from "../sweep/measurement.ts";
import { figure, plural } from "../text/format.ts";
import { warnOfUnknown } from "../text/warn.ts";
import { type Chart, type Heading, chart, checkOptions, curveHeight } from "./chart.ts";
import { isLogarithmic, logTicks, mapScale, tickText } from "./map-axis.ts";
import { checkMarks } from "./marks.ts";
import { RULE, colourOf } from "./palette.ts";
import { plotted } from "./plot.ts";
import { type RatePoint, ratePoints } from "./rate-points.ts";
import { MOST_DOTS, colourScale } from "./series.ts";

export interface RateChartOptions extends Heading {
  /** Plot's scale options, such as { label: "Frame rate (Hz)", type: "log" }. */
  x?: Plot.ScaleOptions;
  /** The same for the rate. A `domain` is in shares of 1. */
  y?: Plot.ScaleOptions;
  /** What to call each axis, by its name. */
  labels?: Record<string, string>;
  /** Further Plot marks, drawn under the curves. */
  marks?: Plot.Markish[];
}

/** These keep their colours. Those of the other outcomes are too pale for a line. */
const ERRORS = ["missed", "phantom", "convention"];
const OPTIONS =
  "labels x y marks height margin marginTop marginRight marginBottom marginLeft inset grid style".split(
    " ",
  );
const SCALE_OPTIONS =
  `type domain range label labelAnchor labelArrow labelOffset ticks tickFormat tickSize tickPadding tickRotate
  tickSpacing grid line axis reverse nice zero clamp inset base exponent constant interval`.split(
    /\s+/,
  );
/** Three values, such as 15, 30 and 60, are often in constant ratio by chance. */
const FEWEST_FOR_LOG = 4;
const PIXELS_PER_TICK = 80;
const BAND_OPACITY = 0.2;
const POINTING_DOWN = 180;

/** A rate along its first axis, with its interval as a band. Other axes, or several rates, give series. */
export function rateChart(
  rates: AnyMeasurement | Record<string, AnyMeasurement>,
  options: RateChartOptions,
): Chart {
  const { axis, measured, of, reference, points } = ratePoints(rates, options?.labels);
  checkOptions("rateChart", options, OPTIONS);
  checkMarks(options?.marks);
  if (typeof options?.x === "string" || typeof options?.y === "string") {
    throw new TypeError(
      'The x and y of a rateChart are scale options, such as { type: "log" }. It draws along the first axis in `keep`.',
    );
  }
  for (const name of ["x", "y"] as const)
    warnOfUnknown(`\`${name}\` has no option`, options?.[name], SCALE_OPTIONS);
  const places = [...new Set(points.map(({ x }) => x))].sort((first, second) => first - second);
  const type =
    options?.x?.type ??
    (places.length >= FEWEST_FOR_LOG && isLogarithmic(places) ? "log" : "linear");
  const [isLogX, isLogY] = [type === "log", options?.y?.type === "log"];
  const least = min(points, ({ x }) => x)!;
  if (isLogX && least <= 0) {
    throw new RangeError(`"${axis}" has the value ${least}, which a log scale cannot show.`);
  }
  const series = [...new Set(points.map((point) => point.series))].filter(Boolean);
  const color = colourScale(series);
  const colour = color ? "series" : colourOf(ERRORS.find((name) => name === of) ?? "", 0);
  const valued = points.filter(({ total }) => total > 0);
  const zeros = isLogY ? valued.filter(({ value }) => value === 0) : [];

  return chart(options, (document, width) => {
    const label = options.x?.label ?? options.labels?.[axis] ?? axis;
    const xs = Array.from(options.x?.domain ?? extent(points, ({ x }) => x), Number);
    const ys = options.y?.domain
      ? Array.from(options.y.domain, Number)
      : rateDomain(valued, isLogY);
    const clip = !!(options.x?.domain ?? options.y?.domain);
    const body = plotted(
      {
        height: curveHeight(width),
        marginRight: 30,
        inset: 8,
        ...options,
        x: {
          label,
          labelAnchor: "center",
          labelArrow: "none",
          type,
          domain: xs,
          ticks: isLogX ? logTicks(xs, width / PIXELS_PER_TICK) : evenTicks(xs, label, width),
          tickFormat: tickText,
          ...options.x,
        },
        y: {
          label: measured,
          labelArrow: "none",
          grid: true,
          domain: ys,
          ticks: isLogY ? logTicks(ys, 6) : 6,
          tickFormat: (share: number) => `${tickText(100 * share)}%`,
          ...options.y,
        },
        color,
        marks: [
          Plot.frame({ stroke: RULE }),
          options.marks,
          curves(points, colour, { isLogY, clip }),
          Plot.dot(zeros, {
            x: "x",
            y: boundOf,
            stroke: colour,
            symbol: "triangle",
            rotate: POINTING_DOWN,
            r: 4,
            clip,
          }),
        ],
      },
      document,
      width,
    );
    return { ...body, note: noteOf(points, zeros) + reference };
  });
}

function curves(
  points: RatePoint[],
  colour: string,
  { isLogY, clip }: Record<"isLogY" | "clip", boolean>,
): Plot.Markish {
  // NaN leaves a gap in a line or a band.
  const whereShown = (field: "value" | "low" | "high") => (point: RatePoint) =>
    point.value > 0 || (point.value === 0 && !isLogY) ? point[field] : NaN;
  const [y, y1, y2] = [whereShown("value"), whereShown("low"), whereShown("high")];
  const common = { x: "x", z: "series", clip };
  const isSparse = points.length <= MOST_DOTS * new Set(points.map(({ series }) => series)).size;
  // A point between two gaps has no line or band, so it needs a dot and a bar even among many.
  const marked = points.filter(
    (point, at) =>
      isSparse ||
      ![points[at - 1], points[at + 1]].some(
        (next) => next?.series === point.series && y(next) >= 0,
      ),
  );
  const hasInterval = (point: RatePoint): boolean => y1(point) >= 0;
  return [
    points.some(hasInterval)
      ? Plot.areaY(points, { ...common, y1, y2, fill: colour, fillOpacity: BAND_OPACITY })
      : null,
    Plot.ruleX(marked.filter(hasInterval), { ...common, y1, y2, stroke: colour }),
    points.some((point) => y(point) >= 0)
      ? Plot.line(points, { ...common, y, stroke: colour, strokeWidth: 2 })
      : null,
    Plot.dot(
      marked.filter((point) => y(point) >= 0),
      { ...common, y, fill: colour },
    ),
  ];
}

/** What a rate of 0 is known to lie below: the top of its interval, or on a grid, one pair. */
function boundOf({ high, total }: RatePoint): number {
  return Number.isNaN(high) ? 1 / total : high;
}

/** Angles get the ticks that a map would give them, at multiples of 45°. */
function evenTicks([from, to]: number[], label: string, width: number): Plot.ScaleOptions["ticks"] {
  if (!label.includes("°") || from === to) return width / PIXELS_PER_TICK;
  return mapScale(linear(from!, to!, Math.ceil(width)), label, width).ticks;
}

function rateDomain(points: RatePoint[], isLog: boolean): number[] {
  const heights = points.flatMap((point) =>
    isLog && point.value === 0 ? boundOf(point) : [point.low, point.value, point.high],
  );
  const top = max(heights) || 1;
  if (!isLog) return [0, top];
  // From a power of ten, so that there is a tick to read even when all the rates are alike.
  return [10 ** (Math.ceil(Math.log10(min(heights) ?? 1)) - 1), top];
}

function noteOf(points: RatePoint[], zeros: RatePoint[]): string {
  const isDrawn = ({ high }: RatePoint): boolean => !Number.isNaN(high);
  const empty = points.filter(({ total }) => total === 0).length;
  const [fewest, most] = extent(points, ({ total }) => total || undefined);
  const sentences = [
    most &&
      (fewest === most
        ? `Each point is of ${plural(most, "pair")}.`
        : `Each point is of ${figure(fewest)} to ${figure(most)} pairs.`),
    points.some(isDrawn) && "The band is Wilson's 95% interval.",
    zeros.some(isDrawn) && "A triangle is a rate of 0, drawn at the upper bound of its interval.",
    !zeros.every(isDrawn) &&
      "On a grid, a triangle is a rate of 0, drawn at one pair's share, as an upper bound.",
    empty > 0 &&
      `${plural(empty, "point")} with no pairs to count ${empty === 1 ? "is" : "are"} left out.`,
  ];
  return sentences.filter(Boolean).join(" ");
}
