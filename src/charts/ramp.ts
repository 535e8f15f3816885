import * as Plot from "@observablehq/plot";
import { format, utcFormat } from "d3";
import { PLOT_STYLE } from "./chart.ts";
import { drawFitted } from "./fit.ts";
import type { LegendPart } from "./legend.ts";
import { logTicks, tickText } from "./map-axis.ts";
import { INK, RULE } from "./palette.ts";
import { element, textWidth } from "./svg.ts";

/** The eye tells no more shades apart, and each one is a path on a map. */
export const SHADES = 64;
const LONGEST_RAMP = 420;
const PIXELS_PER_TICK = 70;

/** A scale with the ends of a colour scale, that says where along its ramp a value lies. */
export function alongRamp({
  type,
  domain,
  exponent,
  constant,
  base,
}: Plot.Scale): Plot.ScaleOptions {
  const ends = Array.from(domain as Iterable<number>).toSorted((first, second) => first - second);
  const kind = /symlog|log|pow|sqrt|utc|time/.exec(type ?? "")?.[0] ?? "linear";
  return { type: kind as Plot.ScaleType, domain: [ends[0], ends.at(-1)], exponent, constant, base };
}

/** The legend of a continuous or threshold scale. Plot's own would need a canvas. */
export function rampOf(
  document: Document,
  room: number,
  scale: Plot.Scale,
  { label, tickFormat, ticks }: Plot.ScaleOptions = {},
): LegendPart[] {
  const width = Math.min(room, LONGEST_RAMP);
  const { x, shades } =
    scale.type === "threshold"
      ? steps(scale, width, tickFormat)
      : gradient(scale, width, { tickFormat, ticks });
  const render: Plot.RenderFunction = (_index, _scales, _values, frame) => {
    const length = (frame.width - frame.marginLeft - frame.marginRight) / shades.length;
    const rects = shades.map((shade, at) => {
      const paint: Record<string, string | number> =
        typeof shade === "number" ? { fill: INK, opacity: shade } : { fill: String(shade) };
      const place = { x: frame.marginLeft + at * length, width: length, height: 12 };
      return element(document, "rect", { ...place, ...paint });
    });
    return element(document, "g", { "shape-rendering": "crispEdges" }, ...rects);
  };
  // Plot writes times on two lines.
  const below = x.type === "utc" || x.type === "time" ? 12 : 0;
  const ramp = drawFitted({
    document,
    style: PLOT_STYLE,
    width,
    height: 34 + below,
    marginTop: 0,
    marginLeft: 0,
    marginRight: 0,
    marginBottom: 22 + below,
    x: { ...x, label: null, tickSize: 4 },
    marks: [render, Plot.frame({ stroke: RULE, strokeWidth: 0.5 })],
  });
  return [...(typeof label === "string" && label ? [{ caption: label }] : []), { ramp }];
}

interface Ramp {
  x: Plot.ScaleOptions;
  shades: unknown[];
}

function steps(
  scale: Plot.Scale,
  width: number,
  tickFormat: Plot.ScaleOptions["tickFormat"],
): Ramp {
  const thresholds = Array.from(scale.domain as Iterable<number | Date>).sort(
    (first, second) => Number(first) - Number(second),
  );
  const spell = formatOf(tickFormat);
  const texts = thresholds.map((value, at) => String(spell(value, at)));
  const widest = Math.max(...texts.map((text) => textWidth(text, 12))) + 6;
  const every = Math.ceil((widest * (texts.length + 1)) / width);
  const ticks = texts.flatMap((_, at) => (at % every === 0 ? at + 1 : []));
  return {
    x: { domain: [0, texts.length + 1], ticks, tickFormat: (tick: number) => texts[tick - 1] },
    // Asked of the scale itself, since its range may be listed in either order.
    shades: [-Infinity, ...thresholds].map((value): unknown => scale.apply(value)),
  };
}

function formatOf(
  tickFormat: Plot.ScaleOptions["tickFormat"],
): (value: number | Date, at: number) => unknown {
  if (typeof tickFormat === "function")
    return tickFormat as (value: unknown, at: number) => unknown;
  if (typeof tickFormat === "string") {
    return (value) =>
      value instanceof Date ? utcFormat(tickFormat)(value) : format(tickFormat)(value);
  }
  return (value) => (value instanceof Date ? Plot.formatIsoDate(value) : tickText(value));
}

function gradient(scale: Plot.Scale, width: number, given: Plot.ScaleOptions): Ramp {
  const along = alongRamp(scale);
  const position = Plot.scale({ x: { ...along, range: [0, SHADES] } });
  const shades = Array.from({ length: SHADES }, (_, at): unknown =>
    scale.apply(position.invert!(at + 0.5)),
  );
  const room = Math.floor(width / PIXELS_PER_TICK);
  const isTime = along.type === "utc" || along.type === "time";
  const ticks =
    given.ticks ?? (along.type === "log" ? logTicks(along.domain as number[], room) : room);
  return {
    x: { ...along, ticks, tickFormat: given.tickFormat ?? (isTime ? undefined : tickText) },
    shades,
  };
}
