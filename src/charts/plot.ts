import * as Plot from "@observablehq/plot";
import { rounded } from "../text/format.ts";
import { type Chart, type Heading, type LegendEntry, PLOT_STYLE, chart } from "./chart.ts";

export type PlotSpec = Heading & Omit<Plot.PlotOptions, keyof Heading | "caption" | "document">;

const RAMP_STEPS = 5;

/** Any Observable Plot chart, with its title and colour legend drawn inside the SVG. */
export function plot(spec: PlotSpec): Chart {
  return chart(spec, (document, width) => {
    const drawn = Plot.plot({
      style: PLOT_STYLE,
      marginTop: 28,
      marginBottom: 42,
      marginLeft: 60,
      ...spec,
      // Each of these would make Plot return an HTML figure.
      title: undefined,
      subtitle: undefined,
      caption: undefined,
      figure: false,
      color: spec.color && { ...spec.color, legend: false },
      opacity: spec.opacity && { ...spec.opacity, legend: false },
      symbol: spec.symbol && { ...spec.symbol, legend: false },
      document,
      width,
    });
    return { picture: drawn, legend: legendOf(drawn.scale("color")) };
  });
}

function legendOf(scale: Plot.Scale | undefined): LegendEntry[] {
  if (!scale?.domain || scale.type === "identity") return [];
  const domain: unknown[] = Array.from(scale.domain);
  const entry = (value: unknown, label: string): LegendEntry => ({
    label,
    colour: String(scale.apply(value)),
  });
  if (scale.type === "ordinal") return domain.map((value) => entry(value, String(value)));

  const ends = domain.map(Number);
  if (scale.type === "threshold") {
    const above = ends.map((end) => entry(end, `from ${rounded(end)}`));
    return [entry(-Infinity, `below ${rounded(ends[0]!)}`), ...above];
  }
  // Plot's own colour ramp needs a canvas.
  const [from, to] = [ends[0]!, ends.at(-1)!];
  return Array.from({ length: RAMP_STEPS }, (_, step) => {
    const share = step / (RAMP_STEPS - 1);
    const value = scale.type === "log" ? from * (to / from) ** share : from + (to - from) * share;
    return entry(value, scale.type === "utc" ? new Date(value).toISOString() : rounded(value, 3));
  });
}
