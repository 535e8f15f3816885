import * as Plot from "@observablehq/plot";
import type { LegendEntry } from "./legend.ts";
import { NO_VALUE_COLOUR, PAPER } from "./palette.ts";
import { SHADES, alongRamp } from "./ramp.ts";

/** How numbers become a short list of colours. */
export interface Shading {
  /** Missing if no number has a place on it. */
  scale?: Plot.Scale;
  /** Those of the scale, and then those of the exceptions. */
  colours: string[];
  /** Numbers that have no place on the scale, each with its position in `colours`. */
  exceptions: (LegendEntry & { code: number })[];
  codeOf(value: number): number;
}

const SCHEME = "YlGnBu";

export function shadingOf(all: Float64Array[], options: Plot.ScaleOptions): Shading {
  const isLog = options.type === "log";
  const { least, most, hasNegative } = extentOf(all, isLog);
  if (options.type === "threshold" && !options.domain) {
    throw new TypeError(
      'A threshold colour needs its thresholds, as in { type: "threshold", domain: [0.01, 0.1] }.',
    );
  }
  const widened =
    least < most ? [least, most] : isLog ? [least / 10, most * 10] : [least - 1, most + 1];
  const isDiverging = options.pivot !== undefined || options.type?.startsWith("diverging");
  // With two ends, Plot chooses between linear and diverging by the scheme.
  const type = Array.from(options.domain ?? []).length > 2 ? "linear" : undefined;
  const scheme = options.range || options.interpolate || isDiverging ? undefined : SCHEME;
  const scale =
    options.domain || least <= most
      ? Plot.scale({ color: { type, scheme, domain: widened, clamp: true, ...options } })
      : undefined;
  const { colours, codeOf } = !scale
    ? { colours: [], codeOf: (value: number) => value }
    : scale.type === "threshold"
      ? inSteps(scale)
      : inShades(scale);

  const [none, nothing] = [colours.length, colours.length + 1];
  return {
    scale,
    colours: [...colours, NO_VALUE_COLOUR, PAPER],
    exceptions: [
      { code: nothing, label: hasNegative ? "0 or less" : "0", colour: PAPER },
      { code: none, label: "no value", colour: NO_VALUE_COLOUR },
    ],
    codeOf: (value) =>
      isLog && value <= 0 ? nothing : Number.isNaN(value) || !scale ? none : codeOf(value),
  };
}

function extentOf(
  all: Float64Array[],
  isLog: boolean,
): { least: number; most: number; hasNegative: boolean } {
  const extent = { least: Infinity, most: -Infinity, hasNegative: false };
  for (const numbers of all) {
    for (const value of numbers) {
      extent.hasNegative ||= value < 0;
      if (!Number.isFinite(value) || (isLog && value <= 0)) continue;
      extent.least = Math.min(extent.least, value);
      extent.most = Math.max(extent.most, value);
    }
  }
  return extent;
}

function inSteps(scale: Plot.Scale): Pick<Shading, "colours" | "codeOf"> {
  const colours = Array.from(scale.range!, String);
  return { colours, codeOf: (value) => colours.indexOf(String(scale.apply(value))) };
}

function inShades(scale: Plot.Scale): Pick<Shading, "colours" | "codeOf"> {
  const position = Plot.scale({ x: { ...alongRamp(scale), range: [0, SHADES], clamp: true } });
  return {
    colours: Array.from({ length: SHADES }, (_, at) =>
      String(scale.apply(position.invert!(at + 0.5))),
    ),
    codeOf: (value) => Math.min(SHADES - 1, Math.floor(position.apply(value) as number)),
  };
}
