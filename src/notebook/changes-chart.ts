import { UNCHANGED } from "../baseline/compare.ts";
import type { Chart } from "../charts/chart.ts";
import { classMap } from "../charts/class-map.ts";
import { OUTCOME_COLOURS, SERIES_COLOURS } from "../charts/palette.ts";
import { integers } from "../sweep/axes.ts";
import type { CellMap } from "../sweep/cell-map.ts";

/** Here agreement is a change too, so hit and clear lose their pale colours. */
const COLOURS: Record<string, string> = {
  [UNCHANGED]: OUTCOME_COLOURS.clear,
  "now clear": SERIES_COLOURS[3]!,
  "now hit": SERIES_COLOURS[0]!,
  "now missed": OUTCOME_COLOURS.missed,
  "now phantom": OUTCOME_COLOURS.phantom,
  "now convention": OUTCOME_COLOURS.convention,
  "now undecided": OUTCOME_COLOURS.undecided,
};

/** A map of the cells that differ from their baseline, whatever the shape of the sweep. */
export function changesChart(sweep: string, changes: CellMap): Chart {
  const options = { title: `Cells of "${sweep}" that differ from the baseline`, colours: COLOURS };
  const [x, y] = changes.space.axes;
  if (x && y && changes.space.axes.length === 2) {
    return classMap({ ...changes, axes: [x, y] }, options);
  }
  const side = Math.ceil(Math.sqrt(changes.cells.length));
  const axes = ["row", "column"].map((name) => ({ name, values: integers(0, side - 1) }));
  const cells = new Uint8Array(side * side);
  cells.set(changes.cells);
  const subtitle = `These cells have no two axes to be drawn on: cell = ${side} × row + column, padded to a square.`;
  const square = { classes: changes.classes, axes, cells };
  return classMap(square, { ...options, subtitle, x: "column", y: "row" });
}
