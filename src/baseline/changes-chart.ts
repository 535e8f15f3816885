import type { Chart } from "../charts/chart.ts";
import { classMap } from "../charts/class-map.ts";
import { OUTCOME_COLOURS, SERIES_COLOURS } from "../charts/palette.ts";
import type { MapAxis } from "../charts/slices.ts";
import { placeOn } from "../sweep/columns.ts";
import { uniform } from "../sweep/random.ts";
import { binned } from "../sweep/pooling.ts";
import type { Space } from "../sweep/space.ts";
import { figure, listed, plural } from "../text/format.ts";
import type { Changes, Group } from "./changes.ts";

/** An axis or a random range, cut into few enough places to draw. */
interface Dimension extends MapAxis {
  placeOf(index: number): number;
}

const UNCHANGED = "unchanged";
const OTHER = "other changes";
const MOST_PLACES = 400;
const RANDOM_PLACES = 50;
/** Enough to choose the axes by. */
const SAMPLED_CHANGES = 100_000;
const BLANK: Dimension = { name: " ", values: [0], placeOf: () => 0 };

/** A map of the cells that differ from their baseline, on the two axes that show them best. */
export function changesChart(name: string, changes: Changes, groups: Group[]): Chart {
  const { size } = changes.result.space;
  const changed = groups.reduce((sum, { count }) => sum + count, 0);
  const all = dimensionsOf(changes.result.space);
  const [x, y] = sharpestPlane(all, sampleOf(changes, changed));

  const named = groups.slice(0, SERIES_COLOURS.length - 1).map(({ kind }) => kind);
  const kinds = [UNCHANGED, ...named, ...(groups.length > named.length ? [OTHER] : [])];
  const cells = new Uint8Array(x.values.length * y.values.length);
  const tally = kinds.map(() => 0);
  for (let index = 0; index < size; index++) {
    const kind = changes.kindAt(index);
    const code = kind === undefined ? 0 : named.indexOf(kind) + 1 || kinds.length - 1;
    tally[code]!++;
    // The kinds run from common to rare, and a rare one would be lost under a common one.
    const at = code && x.placeOf(index) * y.values.length + y.placeOf(index);
    cells[at] = Math.max(cells[at]!, code);
  }

  const classes = kinds.map((kind, code) => `${kind}: ${figure(tally[code]!)}`);
  const colours = classes.map(
    (each, code) => [each, SERIES_COLOURS[code - 1] ?? OUTCOME_COLOURS.clear] as const,
  );
  const hidden = all.filter((each) => each !== x && each !== y).map((each) => each.name);
  const over = hidden.length > 0 ? `, at any ${listed(hidden)}` : "";
  return classMap(
    { axes: [x, y], classes, cells },
    {
      title: `"${name}" differs from its baseline in ${figure(changed)} of ${plural(size, "cell")}`,
      subtitle:
        cells.length === size
          ? ""
          : `A place is coloured if any of its cells changed${over}. The legend counts cells.`,
      colours: Object.fromEntries(colours),
      aspect: y === BLANK ? 0.1 : 1,
    },
    { counts: false },
  );
}

function dimensionsOf(space: Space): Dimension[] {
  const axes = space.axes
    .filter(({ values }) => values.length > 1)
    .map((axis): Dimension => {
      const together = Math.ceil(axis.values.length / MOST_PLACES);
      return {
        name: axis.name,
        values: axis.values.filter((_, at) => at % together === 0),
        placeOf: (index) => Math.floor(placeOn(axis, index) / together),
      };
    });
  const ranges = space.ranges.filter(({ from, to }) => from !== to);
  return [...axes, ...ranges.map((range) => binned(space, range, RANDOM_PLACES))];
}

function sampleOf(changes: Changes, changed: number): number[] {
  const sample: number[] = [];
  for (let index = 0; index < changes.result.space.size; index++) {
    // Every nth change would follow the grid's own period.
    if (changes.kindAt(index) !== undefined && uniform(0, index, 0) * changed < SAMPLED_CHANGES)
      sample.push(index);
  }
  return sample;
}

/** The plane on which the changes are most crowded together, by their relative entropy. */
function sharpestPlane(all: Dimension[], sample: number[]): [Dimension, Dimension] {
  const planes = all.flatMap((x, at) =>
    all.slice(at + 1).map((y): [Dimension, Dimension] => [x, y]),
  );
  const sharpness = planes.map(([x, y]) => {
    const counts = new Float64Array(x.values.length * y.values.length);
    for (const index of sample) counts[x.placeOf(index) * y.values.length + y.placeOf(index)]!++;
    return counts.reduce(
      (sum, count) => sum + (count && count * Math.log((count * counts.length) / sample.length)),
      0,
    );
  });
  return (
    planes[sharpness.indexOf(Math.max(...sharpness))] ?? [all[0] ?? { ...BLANK, name: "" }, BLANK]
  );
}
