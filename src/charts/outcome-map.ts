import { type CellMap, isCellMap } from "../sweep/cell-map.ts";
import { OUTCOMES } from "../sweep/outcome.ts";
import { figure, plural } from "../text/format.ts";
import type { Chart } from "./chart.ts";
import { type ClassMapOptions, classMap } from "./class-map.ts";

/** Draws a cell for every pair, coloured by its outcome or class. Results stand side by side. */
export function outcomeMap(
  maps: CellMap | Record<string, CellMap>,
  options: ClassMapOptions,
): Chart {
  const named: [string, CellMap][] = isCellMap(maps) ? [["", maps]] : Object.entries(maps ?? {});
  if (named.length === 0 || !named.every(([, map]) => isCellMap(map))) {
    throw new TypeError("A map needs a sweep's result, or an object of them. Is an await missing?");
  }
  const grids = named.map(([name, map]) => [name, { ...map, axes: map.space.axes }] as const);
  return classMap(grids, options, {
    rare: ["convention", "undecided"],
    swollen: ["convention"],
    label: (name) => (name === "convention" ? "missed by convention" : name),
    caption: named[0]![1].classes === OUTCOMES ? errorsIn : undefined,
    note: (cells, panels) => `${plural(cells, "pair")}${panels > 1 ? " a panel" : ""}.`,
  });
}

function errorsIn(tally: number[]): string {
  const errors = (["missed", "phantom", "undecided"] as const).flatMap((name) => {
    const count = tally[OUTCOMES.indexOf(name)]!;
    return count > 0 ? `${figure(count)}\u00a0${name}` : [];
  });
  return errors.join(", ") || "no faults";
}
