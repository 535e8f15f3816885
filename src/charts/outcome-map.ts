import { type AnyCellMap, isCellMap } from "../sweep/cell-map.ts";
import { isMeasurement } from "../sweep/measurement.ts";
import { OUTCOMES } from "../sweep/outcome.ts";
import { plural } from "../text/format.ts";
import { CONVENTION_IN_BRIEF, LEEWAY_IN_BRIEF } from "../text/outcomes.ts";
import { nearest, warn } from "../text/warn.ts";
import { type Chart, checkOptions } from "./chart.ts";
import { type ClassMapOptions, type Wording, classMap } from "./class-map.ts";
import { MAP_OPTIONS } from "./map-frame.ts";
import { COMPARISON_COLOURS } from "./palette.ts";
import { gridsOf, inspectable, referenceNote } from "./results.ts";
import { slice } from "./slices.ts";
import { stripsOn } from "./strips.ts";

const OF_OUTCOMES: Wording = {
  rare: ["convention", "undecided"],
  swollen: ["convention"],
  telling: ["missed", "phantom"],
  quiet: ["clear", "hit"],
};

/** Draws a cell for every pair, coloured by its outcome or class. Results stand side by side. */
export function outcomeMap(
  maps: AnyCellMap | Record<string, AnyCellMap>,
  options: ClassMapOptions,
): Chart {
  if (isMeasurement(maps)) throw new TypeError("This is a measurement. Draw it with valueMap.");
  const wanted = "A map needs a sweep's result, or an object of them. Is an await missing?";
  const grids = gridsOf(maps, isCellMap, wanted);
  const { classes, source } = grids[0]![1];
  checkOptions("outcomeMap", options, [...MAP_OPTIONS, "colours", "slivers"]);
  for (const name of typeof options?.colours === "object" ? Object.keys(options.colours) : []) {
    const meant = !classes.includes(name) && nearest(name, classes);
    if (meant) warn(`\`colours\` names "${name}", which is no class. Did you mean "${meant}"?`);
  }

  const isOutcomes = classes === OUTCOMES;
  const compared =
    source.isComparison &&
    Object.fromEntries(classes.map((name, at) => [name, COMPARISON_COLOURS[at]!]));
  const colours =
    compared && typeof options?.colours !== "string"
      ? { ...compared, ...options?.colours }
      : options?.colours;
  const map = classMap(
    grids,
    { ...options, colours },
    {
      ...(isOutcomes && OF_OUTCOMES),
      note: (cells, panels, present) =>
        `${plural(cells, "pair")}${panels > 1 ? " a panel" : ""}.${referenceNote(grids)}` +
        (isOutcomes && present.includes("convention")
          ? ` ${grids.some(([, grid]) => grid.source.hasLeeway) ? LEEWAY_IN_BRIEF : CONVENTION_IN_BRIEF}`
          : ""),
    },
  );
  const slices = slice(grids, options);
  const strips = options.slivers && stripsOn(slices, options.slivers);
  return inspectable(map, slices, (grid, index) => grid.classAt(index), strips);
}
