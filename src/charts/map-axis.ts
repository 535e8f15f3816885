import type * as Plot from "@observablehq/plot";
import { figure, roundTo } from "../text/format.ts";
import { textWidth } from "./svg.ts";

/** How far from even, as a share of one cell, the spacing of values may be without showing. */
const UNEVENNESS = 0.01;
const PIXELS_PER_TICK = 58;

/** The scale on which every value sits in the middle of an equally wide cell. */
export function mapScale(values: Float64Array, label: string, pixels: number): Plot.ScaleOptions {
  const room = Math.max(2, Math.floor(pixels / PIXELS_PER_TICK));
  const common = { label, labelAnchor: "center", labelArrow: "none", tickSize: 4 } as const;
  const even = evenDomain(values);
  if (even && values.length > 2 && tickText(even[0]) !== tickText(even[1])) {
    const ticks = label.includes("°") ? degreeTicks(even, room) : undefined;
    return { ...common, domain: even, ticks: ticks ?? room, tickFormat: tickText };
  }

  const exponents = evenDomain(values.map(Math.log10));
  if (exponents && values.length > 2) {
    const domain = exponents.map((exponent) => 10 ** exponent);
    const decades = multiples(exponents, Math.ceil(span(exponents) / (room + 1)));
    const ticks = decades.length > 1 ? decades.map((power) => Number(`1e${power}`)) : room;
    return { ...common, type: "log", domain, ticks, tickFormat: tickText };
  }

  const domain = [-0.5, values.length - 0.5] as const;
  const ticks = multiples(domain, Math.ceil(values.length / (room + 1)));
  return { ...common, domain, ticks, tickFormat: (index: number) => tickText(values[index]!) };
}

/** The space between two panels that keeps one's last label clear of the next one's first. */
export function endLabelRoom(values: Float64Array): number {
  const ends = [values[0]!, values.at(-1)!].map((value) => tickText(roundTo(value, 3)));
  return Math.max(26, Math.round(textWidth(ends.join(""), 12) / 2) + 12);
}

function evenDomain(values: Float64Array): [number, number] | undefined {
  const [first, last] = [values[0]!, values.at(-1)!];
  const step = (last - first) / (values.length - 1);
  const isEven = values.every(
    (value, index) => Math.abs(value - first - index * step) < UNEVENNESS * Math.abs(step),
  );
  return isEven ? [first - step / 2, last + step / 2] : undefined;
}

function degreeTicks(domain: readonly number[], room: number): number[] | undefined {
  const step = [45, 90, 180, 360].find((each) => span(domain) / each < room + 1);
  const ticks = step ? multiples(domain, step) : [];
  return ticks.length > (span(domain) > 180 ? 1 : 2) ? ticks : undefined;
}

function span(domain: readonly number[]): number {
  return Math.max(...domain) - Math.min(...domain);
}

function multiples(domain: readonly number[], step: number): number[] {
  const first = Math.ceil(Math.min(...domain) / step);
  const count = Math.floor(Math.max(...domain) / step) - first + 1;
  return Array.from({ length: count }, (_, index) => (first + index) * step);
}

export function tickText(value: number): string {
  const size = Math.abs(value);
  const short = roundTo(value, 6);
  const plain = size === 0 || (size >= 0.001 && size < 100_000);
  return (plain ? figure(short) : short.toExponential().replace("+", "")).replaceAll("-", "−");
}
