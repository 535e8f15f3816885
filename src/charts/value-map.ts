import type * as Plot from "@observablehq/plot";
import { isCellMap } from "../sweep/cell-map.ts";
import { type AnyMeasurement, isMeasurement } from "../sweep/measurement.ts";
import { figure, percent, plural, rounded } from "../text/format.ts";
import { warnOfUnknown } from "../text/warn.ts";
import { type Chart, chart, checkOptions } from "./chart.ts";
import { tickText } from "./map-axis.ts";
import { MAP_OPTIONS, type MapOptions, checkMap, drawPanels } from "./map-frame.ts";
import { slice } from "./slices.ts";
import { rampOf } from "./ramp.ts";
import { gridsOf, inspectable, referenceNote } from "./results.ts";
import { runsOf } from "./runs.ts";
import { shadingOf } from "./shades.ts";

export interface ValueMapOptions extends MapOptions {
  /** Plot's colour options, such as { type: "log", label: "Error" }. */
  color?: Plot.ScaleOptions;
}

const COLOUR_OPTIONS =
  `type domain range scheme interpolate label ticks tickFormat reverse nice zero
  clamp pivot symmetric base exponent constant n legend`.split(/\s+/);

/** Draws a cell for every number of a measurement. Several stand side by side, on one scale. */
export function valueMap(
  maps: AnyMeasurement | Record<string, AnyMeasurement>,
  options: ValueMapOptions,
): Chart {
  if (isCellMap(maps)) {
    throw new TypeError(
      "A sweep holds classes, not numbers. Draw it with outcomeMap, or take a rate() of it.",
    );
  }
  const wanted =
    "valueMap needs what measure, rate or summarise gives, or an object of them. Is an await missing?";
  const grids = gridsOf(maps, isMeasurement, wanted);
  const slices = slice(grids, options);
  checkOptions("valueMap", options, [...MAP_OPTIONS, "color"]);
  warnOfUnknown("`color` has no option", options?.color, COLOUR_OPTIONS);
  const isShare = grids.every(([, grid]) => grid.shares);

  const map = chart(options, (document, width) => {
    const { color = {} } = options;
    const shading = shadingOf(
      grids.map(([, grid]) => grid.numbers),
      color,
    );
    const panels = slices.panels.map((panel) => {
      const { numbers } = panel.grid;
      const codeAt = (column: number, row: number): number =>
        shading.codeOf(numbers[panel.indexAt(column, row)]!);
      return { runs: runsOf(slices, shading.colours.length, codeAt) };
    });
    const paints = shading.colours.map((colour) => ({ colour }));
    const { picture, legend = [] } = drawPanels(
      document,
      width,
      slices,
      { panels, paints },
      options,
    );

    const exceptions = shading.exceptions.flatMap(({ code, label, colour }) => {
      const counts = panels.map(({ runs }) => runs.tally[code]!);
      if (!counts.some(Boolean)) return [];
      return {
        colour,
        label: counts.length > 1 ? label : `${label} (${plural(counts[0]!, "cell")})`,
      };
    });
    const tickFormat = isShare ? (share: number) => `${tickText(100 * share)}%` : undefined;
    const ramp = shading.scale
      ? rampOf(document, width, shading.scale, { tickFormat, ...color })
      : [];
    const cells = figure(slices.x.values.length * slices.y.values.length);
    const note = `${cells} cells${panels.length > 1 ? " a panel" : ""}.${referenceNote(grids)}`;
    return { picture, legend: [...ramp, ...exceptions, ...legend], note };
  });
  checkMap(slices, options);
  return inspectable(map, slices, (grid, index) => {
    const value = grid.numberAt(index);
    return Number.isNaN(value) ? "no value" : isShare ? percent(value, 1) : rounded(value, 6);
  });
}
