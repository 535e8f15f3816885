import { figure } from "../text/format.ts";
import { type Chart, chart } from "./chart.ts";
import { type MapOptions, drawPanels } from "./map-frame.ts";
import { colourOf } from "./palette.ts";
import { type Grid, type Named, slice } from "./panels.ts";
import { runsOf } from "./runs.ts";

export interface ClassGrid extends Grid {
  classes: readonly string[];
  /** For each cell, the position of its class in `classes`. */
  cells: Uint8Array;
}

export interface ClassMapOptions extends MapOptions {
  /** For classes of your own. */
  colours?: Record<string, string>;
}

/** What a caller knows of its classes, and the map does not. */
export interface Wording {
  /** Classes that are left out of the legend unless they occur. */
  rare?: readonly string[];
  /** Classes whose lone cells must stay in sight. */
  swollen?: readonly string[];
  label?(name: string): string;
  caption?(tally: number[]): string;
  note?(cells: number, panels: number): string;
}

/** Draws a cell for every combination of the axes, coloured by its class. */
export function classMap(
  data: ClassGrid | Named<ClassGrid>,
  options: ClassMapOptions,
  wording: Wording = {},
): Chart {
  const grids: Named<ClassGrid> = "cells" in data ? [["", data]] : data;
  const slices = slice(grids, options);
  const [firstName, { classes }] = grids[0]!;
  const other = grids.find(([, grid]) => String(grid.classes) !== String(classes));
  if (other) throw new RangeError(`"${other[0]}" differs from "${firstName}" in its classes.`);

  return chart(options, (document, width) => {
    const { x, y, panels } = slices;
    const paints = classes.map((name, code) => ({
      colour: options.colours?.[name] ?? colourOf(name, code),
      swells: wording.swollen?.includes(name),
    }));
    const painted = panels.map((panel) => {
      const { cells } = panel.grid;
      const runs = runsOf(
        slices,
        classes.length,
        (column, row) => cells[panel.indexAt(column, row)]!,
      );
      return { runs, caption: (panels.length > 1 && wording.caption?.(runs.tally)) || "" };
    });
    const legend = classes.flatMap((name, code) => {
      const total = painted.reduce((sum, { runs }) => sum + runs.tally[code]!, 0);
      if (total === 0 && wording.rare?.includes(name)) return [];
      return {
        label: `${wording.label?.(name) ?? name}: ${figure(total)}`,
        colour: paints[code]!.colour,
      };
    });
    return {
      picture: drawPanels(document, width, slices, { painted, paints }, options),
      legend,
      note: wording.note?.(x.values.length * y.values.length, panels.length),
    };
  });
}
