import type * as Plot from "@observablehq/plot";
import { ticks as evenTicks } from "d3";
import { figure, roundTo } from "../text/format.ts";
import { textWidth } from "./svg.ts";

/** How far from even, as a share of one cell, the spacing of values may be without showing. */
const UNEVENNESS = 0.01;
/** As a share of their size. */
const ALIKE = 2e-4;
const PIXELS_PER_TICK = 58;
/** Of more ticks at 1, 2 and 5, Plot would leave the fives unlabelled. */
const MOST_FINE_TICKS = 6;

/** The scale on which every value sits in the middle of an equally wide cell. */
export function mapScale(
  given: ArrayLike<number>,
  label: string,
  pixels: number,
): Plot.ScaleOptions {
  const values = Float64Array.from(given);
  const room = Math.max(
    2,
    Math.floor(pixels / Math.max(PIXELS_PER_TICK, labelWidths(values).widest + 8)),
  );
  const common = { label, labelAnchor: "center", labelArrow: "none", tickSize: 4 } as const;
  const from = originOf(values);
  const even = evenDomain(values.map((value) => value - from));
  if (even && values.length > 2) {
    const ticks = label.includes("°") && from === 0 ? degreeTicks(even, room) : undefined;
    return {
      ...common,
      ...countedFrom(from, label),
      domain: even,
      ticks: ticks ?? tickCount(even, room),
      tickFormat: tickText,
    };
  }

  const exponents = evenDomain(values.map(Math.log10));
  if (exponents && values.length > 2 && !areHardToTellApart(values)) {
    const domain = exponents.map((exponent) => 10 ** exponent);
    return { ...common, type: "log", domain, ticks: logTicks(domain, room), tickFormat: tickText };
  }

  const domain = [-0.5, values.length - 0.5] as const;
  const ticks = multiples(domain, Math.ceil(values.length / (room + 1)));
  const tickFormat = (index: number): string =>
    (areHardToTellApart(values) ? String : tickText)(values[index]!);
  const transform = (value: number | null): number | null =>
    value === null ? null : placeAmong(values, value);
  return { ...common, type: "linear", domain, ticks, tickFormat, transform };
}

export function isToScale(values: ArrayLike<number>): boolean {
  return values.length <= 2 || !!evenDomain(Float64Array.from(values)) || isLogarithmic(values);
}

/** Whether the values are in constant ratio, and do not look evenly spaced too. */
export function isLogarithmic(given: ArrayLike<number>): boolean {
  const values = Float64Array.from(given);
  return !evenDomain(values) && !!evenDomain(values.map(Math.log10));
}

/** Where a value lies among unevenly spaced ones, counted in cells. */
function placeAmong(values: Float64Array, value: number): number {
  const exact = values.indexOf(value);
  if (exact >= 0) return exact;
  let at = values.findIndex(
    (each, index) => each < value !== values[index + 1]! < value && index + 1 < values.length,
  );
  // Beyond the ends, the nearest step goes on.
  if (at < 0)
    at = Math.abs(value - values[0]!) < Math.abs(value - values.at(-1)!) ? 0 : values.length - 2;
  return at + (value - values[at]!) / (values[at + 1]! - values[at]!);
}

/** Round values within the domain of a log scale: powers of ten, with 2 and 5 where those are few. */
export function logTicks(domain: readonly number[], room: number): number[] {
  const exponents = domain.map(Math.log10);
  const decades = multiples(exponents, Math.ceil(span(exponents) / (room + 1)) || 1);
  if (decades.length > 1 && span(exponents) * 3 > Math.min(room, MOST_FINE_TICKS))
    return decades.map((power) => Number(`1e${power}`));
  const [least, most] = [Math.min(...domain), Math.max(...domain)];
  const near = multiples([Math.log10(least) - 1, Math.log10(most)], 1)
    .flatMap((power) => [1, 2, 5].map((digit) => Number(`${digit}e${power}`)))
    .filter((value) => value >= least && value <= most);
  return near.length > 1 ? near : evenTicks(least, most, room);
}

/** Six digits do not tell such values apart. */
function areHardToTellApart(values: ArrayLike<number>): boolean {
  const [first, last] = [values[0]!, values[values.length - 1]!];
  return first !== last && Math.abs(last - first) < ALIKE * Math.abs(first);
}

/** In pixels: the widest tick label, the last, and half of the two at the ends. */
export function labelWidths(values: ArrayLike<number>): Record<"widest" | "last" | "ends", number> {
  const all = Float64Array.from(values);
  const from = originOf(all);
  const [first, last] = [all[0]! - from, all.at(-1)! - from];
  const texts =
    all.length > 2 && evenDomain(all)
      ? evenTicks(first, last, 5).map(tickText)
      : all.length > 2 && evenDomain(all.map(Math.log10)) && !areHardToTellApart(all)
        ? logTicks([first, last], MOST_FINE_TICKS).map(tickText)
        : Array.from(all, (value) => (areHardToTellApart(all) ? String(value) : tickText(value)));
  const widths = ["0", ...texts].map((text) => Math.round(textWidth(text, 12)));
  return {
    widest: widths.reduce((most, width) => Math.max(most, width)),
    last: widths.at(-1)!,
    ends: Math.round(((widths[1] ?? 0) + widths.at(-1)!) / 2),
  };
}

function originOf(values: Float64Array): number {
  const [first, last] = [values[0]!, values.at(-1)!];
  return values.length > 2 && areHardToTellApart(values) && evenDomain(values)
    ? roundNear(first / 2 + last / 2, Math.abs(last - first))
    : 0;
}

/** The roundest number within about `size` of a place. */
export function roundNear(place: number, size: number): number {
  const unit = Number(`1e${Math.ceil(Math.log10(size))}`);
  return roundTo(Math.round(place / unit) * unit, 15);
}

/** Far from 0 all ticks would read alike, so they count from a round number nearby. */
export function countedFrom(from: number, label: string): Plot.ScaleOptions {
  if (from === 0) return { label };
  const transform = (value: number | null): number | null => (value === null ? null : value - from);
  return { label: `${label} ${from > 0 ? "−" : "+"} ${figure(Math.abs(from))}`, transform };
}

function evenDomain(values: Float64Array): [number, number] | undefined {
  const [first, last] = [values[0]!, values.at(-1)!];
  const step = (last - first) / (values.length - 1);
  const isEven = values.every(
    (value, index) => Math.abs(value - first - index * step) < UNEVENNESS * Math.abs(step),
  );
  return isEven ? [first - step / 2, last + step / 2] : undefined;
}

/** Plot takes a count as a hint, and may give one tick for two. One tick shows no scale. */
function tickCount(domain: readonly [number, number], room: number): number {
  return [room, room + 1].find((count) => evenTicks(...domain, count).length > 1) ?? room + 2;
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
