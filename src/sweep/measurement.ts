import { listed } from "../text/format.ts";
import { suggestion, warnOfUnknown } from "../text/warn.ts";
import { type CellMap, type Cells, type Source, cellsOf, codeOf, isCellMap } from "./cell-map.ts";
import { type Axis, spaceOf } from "./space.ts";

/** One number for each cell of a space. */
export interface Measurement<Name extends string = string> extends Cells<Name> {
  /** NaN is "no value". */
  readonly numbers: Float64Array;
  /** @internal Its numbers are shares of 1, best shown in per cent. */
  readonly isShare: boolean;
  numberAt(index: number): number;
  /** The cells with the largest numbers, largest first. */
  largest(count?: number): number[];
}

export interface RateOptions<Class extends string, Name extends string> {
  /** The axes that stay. The share is taken over all the others. */
  keep: readonly Name[];
  of: Class | readonly Class[];
  /** All classes unless given. */
  among?: readonly Class[];
}

export function measurement<Name extends string>(
  source: Source,
  numbers: Float64Array,
  isShare: boolean = false,
): Measurement<Name> {
  const { checked, ...cells } = cellsOf<Name>(source);
  return {
    ...cells,
    numbers,
    isShare,
    numberAt: (index) => numbers[checked(index)]!,
    largest: (count = 1) => largestOf(numbers, count),
  };
}

export function isMeasurement(value: unknown): value is Measurement {
  return typeof value === "object" && !!value && "space" in value && "numberAt" in value;
}

/** For a table, and for readers of a baseline's diff. */
export function summarise(numbers: Float64Array): Record<string, number> {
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

/**
 * The share of one class among some classes, from 0 to 1, over the axes that are not kept. A cell
 * with none of those classes has no value. Its pair is an example: of that class, if it has one.
 */
export function rate<Class extends string, Name extends string, Kept extends Name>(
  result: CellMap<Class, Name>,
  options: RateOptions<NoInfer<Class>, Kept>,
): Measurement<Kept> {
  if (!isCellMap(result)) throw new TypeError("rate needs a sweep's result. Is an await missing?");
  warnOfUnknown("rate has no option", options, ["keep", "of", "among"]);
  const { classes, cells, dt } = result;
  const { keep, of, among = classes } = options ?? {};
  const kept = keptAxes(result, keep);
  const space = spaceOf({
    axes: Object.fromEntries(kept.map(({ name, values }) => [name, values])),
  });
  const [isOf, isAmong] = [[of].flat(), among].map((names) => {
    const codes = names.map((name) => codeOf(classes, name));
    return classes.map((_, code) => codes.includes(code));
  }) as [boolean[], boolean[]];
  const outside = classes.filter((_, code) => isOf[code] && !isAmong[code]);
  if (outside.length > 0) throw new RangeError(`\`among\` must include ${listed(outside)} too.`);

  const [parts, wholes] = [new Float64Array(space.size), new Float64Array(space.size)];
  const examples = new Int32Array(space.size).fill(-1);
  for (let index = 0; index < cells.length; index++) {
    let cell = 0;
    for (const { values, stride } of kept) {
      cell = cell * values.length + (Math.floor(index / stride) % values.length);
    }
    const code = cells[index]!;
    if (isAmong[code]) wholes[cell]!++;
    if ((isOf[code] && parts[cell]!++ === 0) || examples[cell]! < 0) examples[cell] = index;
  }
  const shares = parts.map((part, cell) => part / wholes[cell]!);
  return measurement({ space, dt, pairAt: (cell) => result.pairAt(examples[cell]!) }, shares, true);
}

function keptAxes({ space: { axes } }: CellMap, keep: readonly string[]): Axis[] {
  const names = axes.map(({ name }) => name);
  if (names.length === 0) {
    throw new RangeError(
      "A random sweep has no axes to keep. Sweep over `axes`, or read its tally.",
    );
  }
  if (!(keep?.length > 0) || typeof keep === "string" || new Set(keep).size < keep.length) {
    throw new RangeError(`\`keep\` must list some of the axes ${listed(names)}, each once.`);
  }
  return keep.map((name) => {
    const place = names.indexOf(name);
    if (place < 0)
      throw new RangeError(`There is no axis "${name}" to keep. ${suggestion(name, names)}`);
    return axes[place]!;
  });
}
