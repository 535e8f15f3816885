import * as Plot from "@observablehq/plot";
import { figure, plural } from "../text/format.ts";
import { type Chart, chart } from "./chart.ts";
import { type MapOptions, checkMap, drawPanels } from "./map-frame.ts";
import { colourOf } from "./palette.ts";
import { type Grid, type Named, slice } from "./slices.ts";
import { runsOf } from "./runs.ts";
import { type Slivers, stripLegend, stripMarks, stripsOn } from "./strips.ts";

export interface ClassGrid extends Grid {
  classes: readonly string[];
  /** For each cell, the position of its class in `classes`. */
  cells: Uint8Array;
}

export interface ClassMapOptions extends MapOptions {
  /** For classes of your own: a colour by name, or one of Plot's schemes for classes in order. */
  colours?: Record<string, string> | Plot.ColorScheme | "ordered";
  /** What `traceBorders` found between the cells. */
  slivers?: Slivers;
}

/** What a caller knows of its classes, and the map does not. */
export interface Wording {
  /** Classes that are left out of the legend unless they occur. */
  rare?: readonly string[];
  /** Classes whose lone cells must stay in sight. */
  swollen?: readonly string[];
  /** Classes that each panel's caption counts even when there are none. */
  telling?: readonly string[];
  /** Classes that the captions of many small panels have no room to count. */
  quiet?: readonly string[];
  /** False where the cells are not things to count. */
  counts?: boolean;
  note?(cells: number, panels: number, present: string[]): string;
}

const MOST_ROOMY_PANELS = 6;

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
  const { rare = [], swollen = [], telling = [], quiet = [], counts = true } = wording;

  const strips = options?.slivers ? stripsOn(slices, options.slivers) : [];

  const map = chart(options, (document, width, isPanel) => {
    const paints = coloursOf(classes, options.colours).map((colour, code) => ({
      colour,
      swells: swollen.includes(classes[code]!),
    }));
    const all = slices.panels.map((panel) => {
      const { cells } = panel.grid;
      return runsOf(slices, classes.length, (column, row) => cells[panel.indexAt(column, row)]!);
    });
    // A count stands with the panel that it describes: in the legend only if there is one panel.
    const isAlone = all.length === 1 && !isPanel;
    const uncounted = all.length > MOST_ROOMY_PANELS ? quiet : [];
    // Beside strips, a count of no errors would claim too much.
    const captionOf = (tally: number[], stripCount: number): string =>
      classes
        .flatMap((name, code) =>
          (tally[code]! > 0 && !uncounted.includes(name)) ||
          (telling.includes(name) && stripCount === 0)
            ? countOf(name, tally[code]!)
            : [],
        )
        .concat(stripCount > 0 ? `${plural(stripCount, "strip")} between cells` : [])
        .join(", ");
    const panels = all.map((runs, at) => {
      const stripCount = strips.filter(({ panel }) => panel === at).length;
      return { runs, caption: isAlone || !counts ? "" : captionOf(runs.tally, stripCount) };
    });
    const colourOfClass = (name: string): string =>
      paints[classes.indexOf(name)]?.colour ?? colourOf(name, 0);
    const marksFor = (columns: number): Plot.Markish => stripMarks(strips, colourOfClass, columns);
    const present = classes.filter((_, code) => all.some(({ tally }) => tally[code]! > 0));
    const entries = classes.flatMap((name, code) => {
      if (rare.includes(name) && !present.includes(name)) return [];
      const label = isAlone && counts ? `${name}: ${figure(all[0]!.tally[code]!)}` : name;
      return { label, colour: paints[code]!.colour };
    });
    const { picture, legend = [] } = drawPanels(
      document,
      width,
      slices,
      { panels, paints, marksFor },
      options,
    );
    const cells = slices.x.values.length * slices.y.values.length;
    return {
      picture,
      legend: [...entries, ...stripLegend(document, strips, colourOfClass), ...legend],
      note: [
        wording.note?.(cells, all.length, present),
        options.slivers && strips.length === 0 && "No strip lies between the cells.",
      ]
        .filter(Boolean)
        .join(" "),
    };
  });
  checkMap(slices, options);
  return map;
}

/** It never breaks across lines. */
function countOf(name: string, count: number): string {
  return `${name}: ${figure(count)}`.replaceAll(" ", "\u00a0");
}

function coloursOf(classes: readonly string[], colours: ClassMapOptions["colours"]): string[] {
  if (typeof colours !== "string") {
    return classes.map(
      (name, code) =>
        (colours && Object.hasOwn(colours, name) && colours[name]) || colourOf(name, code),
    );
  }
  const scheme = colours === "ordered" ? "YlGnBu" : colours;
  const scale = Plot.scale({ color: { type: "ordinal", scheme, domain: classes } });
  return classes.map((name) => String(scale.apply(name)));
}
