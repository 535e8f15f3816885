import { type CellMap, isCellMap } from "../sweep/cell-map.ts";
import type { Axis } from "../sweep/space.ts";
import { listed, rounded } from "../text/format.ts";

/** One result, or several by name. */
export type Maps = CellMap | Record<string, CellMap>;

/** A two-dimensional slice of a result. */
export interface Panel {
  name: string;
  codeAt(column: number, row: number): number;
}

export interface Slices {
  classes: readonly string[];
  x: Axis;
  y: Axis;
  panels: Panel[];
}

export const MOST_PANELS = 36;

/** Cuts results into panels: one for each result and each combination of its other axes. */
export function slice(maps: Maps, xName?: string, yName?: string): Slices {
  const named: [string, CellMap][] = isCellMap(maps) ? [["", maps]] : Object.entries(maps ?? {});
  const first = named[0]?.[1];
  if (!first || !named.every(([, map]) => isCellMap(map))) {
    throw new TypeError("A map needs a sweep's result, or an object of them. Is an await missing?");
  }
  if (first.space.axes.length < 2) {
    throw new RangeError("A map needs a sweep over at least two axes. Try lineChart or barChart.");
  }
  const x = axisNamed(first, xName, yName);
  const y = axisNamed(first, yName, x.name);

  const panels = named.flatMap(([name, map]) => {
    const shares = (axis: Axis): boolean =>
      String(axisNamed(map, axis.name).values) === String(axis.values);
    if (!shares(x) || !shares(y) || String(map.classes) !== String(first.classes)) {
      throw new RangeError(`"${name}" differs from "${named[0]![0]}" in its axes or classes.`);
    }
    return panelsOf(name, map, x, y);
  });
  checkPanelCount(panels.length);
  return { classes: first.classes, x, y, panels };
}

function axisNamed({ space }: CellMap, name: string | undefined, taken?: string): Axis {
  const free = space.axes.filter((axis) => axis.name !== taken);
  const found = free.find((axis) => name === undefined || axis.name === name);
  if (found) return found;
  const choices = listed(free.map((axis) => axis.name)) || "none";
  throw new RangeError(`There is no free axis "${name}" to draw. The choices are ${choices}.`);
}

function panelsOf(title: string, { space, cells }: CellMap, x: Axis, y: Axis): Panel[] {
  checkPanelCount(space.size / x.values.length / y.values.length);
  let corners = [{ offset: 0, names: title ? [title] : [] }];
  let [size, across, up] = [space.size, 0, 0];
  for (const { name, values } of space.axes) {
    const stride = (size /= values.length);
    if (name === x.name) across = stride;
    else if (name === y.name) up = stride;
    else {
      corners = corners.flatMap(({ offset, names }) =>
        Array.from(values, (value, index) => ({
          offset: offset + index * stride,
          names: [...names, `${name} = ${rounded(value).replace("-", "−")}`],
        })),
      );
    }
  }
  return corners.map(({ offset, names }) => ({
    name: names.join(", "),
    codeAt: (column, row) => cells[offset + column * across + row * up]!,
  }));
}

function checkPanelCount(count: number): void {
  if (count <= MOST_PANELS) return;
  throw new RangeError(
    `This map would have ${count} panels, and the limit is ${MOST_PANELS}. ` +
      "Give the axes other than x and y fewer values.",
  );
}

export interface Traced {
  /** For each class, the outline of its runs of cells, each one unit high. Row 0 is at the top. */
  paths: string[];
  tally: number[];
}

/** A path a class keeps a map thousands of times smaller than a rectangle a cell would. */
export function trace(panel: Panel, { classes, x, y }: Slices): Traced {
  const [columns, rows] = [x.values.length, y.values.length];
  const pens = classes.map(() => ({ path: "M0 0", x: 0, y: 0, cells: 0 }));
  for (let line = 0; line < rows; line++) {
    const row = rows - 1 - line;
    for (let start = 0, end = 1; start < columns; start = end++) {
      const code = panel.codeAt(start, row);
      while (end < columns && panel.codeAt(end, row) === code) end++;
      const pen = pens[code]!;
      pen.path += `m${start - pen.x} ${line - pen.y}h${end - start}v1h${start - end}z`;
      pen.cells += end - start;
      pen.x = start;
      pen.y = line;
    }
  }
  return { paths: pens.map((pen) => pen.path), tally: pens.map((pen) => pen.cells) };
}
