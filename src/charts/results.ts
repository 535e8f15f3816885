import type { Cells } from "../sweep/cell-map.ts";
import { isMeasurement } from "../sweep/measurement.ts";
import { listed, rounded } from "../text/format.ts";
import type { Chart } from "./chart.ts";
import type { Grid, Named, Slices } from "./slices.ts";
import type { Strip } from "./strips.ts";

/** One result, or several by name, as the plain data that a map draws. */
export function gridsOf<Result extends Cells>(
  given: Result | Record<string, Result>,
  isResult: (value: unknown) => value is Result,
  wanted: string,
): Named<Result & Grid> {
  const named: [string, unknown][] = isResult(given) ? [["", given]] : Object.entries(given ?? {});
  if (named.length === 0) throw new TypeError(wanted);
  return named.map(([name, result]) => {
    if (!isResult(result)) throw new TypeError(wanted);
    if (result.space.ranges.length === 0) return [name, { ...result, axes: result.space.axes }];
    throw new RangeError(
      "A `random` sweep has no axes to map, or many pairs at each place. " +
        `Map ${isMeasurement(result) ? "what summarise() makes" : "a rate()"} of it with valueMap, or draw its cells with Plot.dot and valuesAt.`,
    );
  });
}

/** A sentence, after a space, that names any reference but the exact one. */
export function referenceNote(results: Named<Cells>): string {
  const names = results.map(([, { source }]) => source.referenceName);
  if (new Set(names).size === 1) return names[0] ? ` Judged against ${names[0]}.` : "";
  return ` ${listed(results.flatMap(([panel], at) => (names[at] ? `"${panel}" is judged against ${names[at]}` : [])))}.`;
}

/** Lets a live page ask what lies behind each cell. */
export function inspectable<Result extends Cells & Grid>(
  map: Chart,
  { x, y, panels }: Slices<Result>,
  contentAt: (result: Result, index: number) => string,
  strips: Strip[] = [],
): Chart {
  return {
    ...map,
    cellAt({ panel, column, row, strip: number }) {
      const { name, grid, fixed, indexAt } = panels[panel]!;
      const [index, rows] = [indexAt(column, row), y.values.length];
      const strip = number === undefined ? undefined : strips[number];
      const values = {
        ...grid.valuesAt(index),
        ...(strip && { [x.name]: strip.x, [y.name]: strip.y }),
      };
      return {
        content: strip
          ? `${strip.class}, in a strip ${rounded(strip.width)} wide`
          : contentAt(grid, index),
        values,
        pair: strip ? grid.source.pairOf(values) : grid.pairAt(index),
        dt: strip ? grid.source.dtOf(values) : grid.dtAt(index),
        stripClass: strip?.class,
        panel: name,
        fixed: Object.keys(fixed),
        result: grid,
        index,
        panelIndices: () =>
          Array.from({ length: x.values.length * rows }, (_, at) =>
            indexAt(Math.floor(at / rows), at % rows),
          ),
      };
    },
  };
}
