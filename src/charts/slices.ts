import { listed, rounded } from "../text/format.ts";

export interface MapAxis {
  name: string;
  values: Float64Array | readonly number[];
}

/** What any map draws has a cell for each combination of its axes. The last axis runs fastest. */
export interface Grid {
  axes: readonly MapAxis[];
}

/** One grid, or several by name. */
export type Named<Each> = readonly (readonly [name: string, grid: Each])[];

/** A two-dimensional slice of a grid. */
export interface Panel<Each = Grid> {
  name: string;
  grid: Each;
  gridName: string;
  /** The values of the axes that are not drawn. */
  fixed: Record<string, number>;
  indexAt(this: void, column: number, row: number): number;
}

export interface Slices<Each = Grid> {
  x: MapAxis;
  y: MapAxis;
  panels: Panel<Each>[];
}

const MOST_PANELS = 36;

/** Cuts grids into panels: one for each grid and each combination of its other axes. */
export function slice<Each extends Grid>(
  grids: Named<Each>,
  names: { x?: string; y?: string; labels?: Record<string, string> } = {},
): Slices<Each> {
  const [firstName, first] = grids[0]!;
  if (first.axes.length < 2) {
    throw new RangeError("A map needs a sweep over at least two axes. Try lineChart or barChart.");
  }
  const x = axisNamed(first, names.x, names.y);
  const y = axisNamed(first, names.y, x.name);

  const panels = grids.flatMap(([name, grid]) => {
    const shares = (axis: MapAxis): boolean =>
      String(axisNamed(grid, axis.name).values) === String(axis.values);
    if (shares(x) && shares(y)) return panelsOf(name, grid, x, y, names.labels);
    throw new RangeError(`"${name}" differs from "${firstName}" in its axes.`);
  });
  checkPanelCount(panels.length);
  return { x, y, panels };
}

function axisNamed({ axes }: Grid, name: string | undefined, taken?: string): MapAxis {
  const free = axes.filter((axis) => axis.name !== taken);
  const found = free.find((axis) => name === undefined || axis.name === name);
  if (found) return found;
  const choices = listed(free.map((axis) => axis.name)) || "none";
  throw new RangeError(`There is no free axis "${name}" to draw. The choices are ${choices}.`);
}

function panelsOf<Each extends Grid>(
  title: string,
  grid: Each,
  x: MapAxis,
  y: MapAxis,
  labels: Record<string, string> = {},
): Panel<Each>[] {
  let size = grid.axes.reduce((product, { values }) => product * values.length, 1);
  checkPanelCount(size / x.values.length / y.values.length);
  let corners = [{ offset: 0, names: title ? [title] : [], fixed: {} }];
  let [across, up] = [0, 0];
  for (const { name, values } of grid.axes) {
    const stride = (size /= values.length);
    if (name === x.name) across = stride;
    else if (name === y.name) up = stride;
    else {
      corners = corners.flatMap(({ offset, names, fixed }) =>
        Array.from(values, (value, index) => ({
          offset: offset + index * stride,
          fixed: { ...fixed, [name]: value },
          names: [...names, `${labels[name] ?? name} = ${rounded(value).replace("-", "−")}`],
        })),
      );
    }
  }
  return corners.map(({ offset, names, fixed }) => ({
    name: names.join(", "),
    grid,
    gridName: title,
    fixed,
    indexAt: (column, row) => offset + column * across + row * up,
  }));
}

function checkPanelCount(count: number): void {
  if (count <= MOST_PANELS) return;
  throw new RangeError(
    `This map would have ${count} panels, and the limit is ${MOST_PANELS}. ` +
      "Give the axes other than x and y fewer values, or average over them with rate().",
  );
}
