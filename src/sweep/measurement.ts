import type { Ball } from "../geometry/ball.ts";
import type { Shape } from "../shapes/kind.ts";
import { type CellSource, type Cells, cellsOf } from "./cell-map.ts";
import type { Values } from "./columns.ts";
import type { MoverOf } from "./types.ts";
import { type Interval, wilson } from "./wilson.ts";

/** One number for each cell of a space. */
export interface Measurement<
  Name extends string = string,
  Other extends Shape = Ball,
  First extends Shape = MoverOf<Other>,
> extends Cells<Name, Other, First> {
  /** NaN is "no value". */
  readonly numbers: Float64Array;
  /** @internal For a rate: what its numbers are shares of. */
  readonly shares?: Shares;
  numberAt(index: number): number;
  /** A rate's interval: Wilson's, at 95%. Null where nothing was drawn at random. */
  intervalAt(index: number): Interval | null;
  /** The cells with the largest numbers, largest first. */
  largest(count?: number): number[];
  /** A plain record for each cell. */
  rows(): Row<Name>[];
}

/** Of any shapes. */
export type AnyMeasurement = Measurement<string, Shape, Shape>;

/** A rate's `value` is `count` / `total`. `low` and `high` are its interval, if it has one. */
export type Row<Name extends string> = Values<Name> & {
  value: number;
  count?: number;
  total?: number;
  low?: number;
  high?: number;
};

export interface Shares {
  of: readonly string[];
  /** All classes, if absent. */
  among?: readonly string[];
  /** For each cell, how many pairs have a class in `of`, and how many in `among`. */
  counts: Float64Array;
  totals: Float64Array;
  /** Whether the pairs were drawn at random. */
  isDrawn: boolean;
  /** How often a cell counts each draw. Shared draws that are pooled add no certainty. */
  repeats: number;
  /** The class of a cell's `pairAt`. A bin in which nothing was drawn has none. */
  exampleClassAt(cell: number): string | undefined;
}

export function measurement<Name extends string, Other extends Shape, First extends Shape>(
  source: CellSource,
  numbers: Float64Array,
  shares?: Shares,
): Measurement<Name, Other, First> {
  const { checked, ...cells } = cellsOf<Name, Other, First>(source);
  const intervalOf = (index: number): Interval | null =>
    shares?.isDrawn
      ? wilson(shares.counts[index]! / shares.repeats, shares.totals[index]! / shares.repeats)
      : null;
  function rowAt(index: number): Row<Name> {
    const interval = intervalOf(index);
    const found = {
      value: numbers[index]!,
      ...(shares && { count: shares.counts[index]!, total: shares.totals[index]! }),
      ...(interval && { low: interval[0], high: interval[1] }),
    };
    const row: Values = cells.valuesAt(index);
    for (const [name, number] of Object.entries(found)) {
      // An axis keeps its name, so that beside an axis "count" ours is "cell count".
      row[name in row ? `cell ${name}` : name] = number;
    }
    return row as Row<Name>;
  }
  return {
    ...cells,
    numbers,
    shares,
    numberAt: (index) => numbers[checked(index)]!,
    intervalAt: (index) => intervalOf(checked(index)),
    largest: (count = 1) => largestOf(numbers, count),
    rows: () => Array.from(numbers, (_, index) => rowAt(index)),
  };
}

export function isMeasurement(value: unknown): value is AnyMeasurement {
  return typeof value === "object" && !!value && "space" in value && "numberAt" in value;
}

/** For a table, and for readers of a baseline's diff. */
export function overviewOf(numbers: Float64Array): Record<string, number> {
  let [least, most, sum, count] = [Infinity, -Infinity, 0, 0];
  for (const value of numbers) {
    if (Number.isNaN(value)) continue;
    least = Math.min(least, value);
    most = Math.max(most, value);
    sum += value;
    count++;
  }
  const extremes = count > 0 && { least, mean: sum / count, largest: most };
  return { cells: numbers.length, "no value": numbers.length - count, ...extremes };
}

function largestOf(numbers: Float64Array, count: number): number[] {
  if (!(count >= 0)) throw new RangeError(`largest takes a count, 0 or more, not ${count}.`);
  let [kept, least] = [[] as number[], NaN];
  const trim = (): number[] =>
    kept
      .sort((first, second) => numbers[second]! - numbers[first]! || first - second)
      .slice(0, count);
  for (let index = 0; index < numbers.length; index++) {
    if (Number.isNaN(numbers[index]) || numbers[index]! <= least) continue;
    if (kept.push(index) <= 2 * count) continue;
    kept = trim();
    least = numbers[kept.at(-1)!]!;
  }
  return trim();
}
