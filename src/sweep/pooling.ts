// Pools the cells of a result by the axes that are kept, for a rate or a summary.
import { figure, listed } from "../text/format.ts";
import { suggestion, warn } from "../text/warn.ts";
import { linear } from "./axes.ts";
import type { CellSource, Cells } from "./cell-map.ts";
import { type Parameter, type Values, placeOn } from "./columns.ts";
import { MOST_MEASURED_CELLS } from "./run.ts";
import { type Space, spaceOver } from "./space.ts";

export interface PoolOptions<Name extends string> {
  /** The axes and random ranges that stay. All the others are pooled. */
  keep: readonly Name[];
  /** Into how many equal parts each random range that is kept is cut. */
  bins?: number;
}

export interface Pools {
  size: number;
  /** The pool in which a cell of the result falls. */
  poolOf(this: void, index: number): number;
  /** For each pool, the cell whose pair stands for it, or −1. The caller fills it in. */
  examples: Int32Array;
  source: CellSource;
}

/** An axis that is kept, and where on it each cell of the sweep falls. */
export interface KeptAxis {
  name: string;
  values: Float64Array;
  placeOf(index: number): number;
}

const MOST_BINS = 1_000_000;

export function poolsOf(result: Cells, { keep, bins }: PoolOptions<string>): Pools {
  const kept = keptAxes(result.space, keep, bins);
  const space = spaceOver(kept);
  if (space.size > Math.max(result.space.size, MOST_MEASURED_CELLS))
    throw new RangeError(`This would have ${figure(space.size)} cells. Use fewer bins.`);
  const examples = new Int32Array(space.size).fill(-1);
  // A bin in which nothing was drawn shows a pair from its middle.
  const { exampleAt: inner = result.space.valuesAt } = result.source;
  const exampleAt = (pool: number): Values =>
    examples[pool]! < 0 ? { ...inner(0), ...space.valuesAt(pool) } : inner(examples[pool]!);
  function poolOf(index: number): number {
    let pool = 0;
    for (const axis of kept) pool = pool * axis.values.length + axis.placeOf(index);
    return pool;
  }
  return { size: space.size, poolOf, examples, source: { ...result.source, space, exampleAt } };
}

function keptAxes(space: Space, keep: readonly string[], bins?: number): KeptAxis[] {
  const names = space.parameters.map(({ name }) => name);
  if (typeof keep !== "object" || keep?.length !== new Set(keep).size) {
    throw new RangeError(
      `\`keep\` must list some of the axes ${listed(names)}, each once, or be [] to pool them all.`,
    );
  }
  if (bins !== undefined && !space.ranges.some(({ name }) => keep.includes(name))) {
    warn("`bins` cuts up a random range, and `keep` names none, so it is ignored.");
  }
  return keep.map((name) => {
    const axis = space.axes.find((each) => each.name === name);
    if (axis) return { ...axis, placeOf: (index) => placeOn(axis, index) };
    const range = space.ranges.find((each) => each.name === name);
    if (range) return binned(space, range, checkedBins(range, bins));
    throw new RangeError(`There is no axis "${name}" to keep. ${suggestion(name, names)}`);
  });
}

function checkedBins({ name, from, to }: Parameter, bins?: number): number {
  if (from === to) throw new RangeError(`The range "${name}" has no width to cut into bins.`);
  if (bins === undefined) {
    throw new RangeError(`"${name}" is a random range. To keep it, cut it up, as with bins: 20.`);
  }
  if (Number.isInteger(bins) && bins >= 1 && bins <= MOST_BINS) return bins;
  throw new RangeError(`bins must be a whole number from 1 to ${figure(MOST_BINS)}, not ${bins}.`);
}

/** A random range in equal bins. Each has the value at its middle. */
export function binned(space: Space, { name, from, to }: Parameter, bins: number): KeptAxis {
  const middles = linear(from, to, 2 * bins + 1).filter((_, at) => at % 2 === 1);
  const placeOf = (index: number): number =>
    Math.min(bins - 1, Math.floor((bins * (space.valuesAt(index)[name]! - from)) / (to - from)));
  return { name, values: Float64Array.from(middles), placeOf };
}
