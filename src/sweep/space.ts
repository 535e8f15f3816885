import { messageOf, plural } from "../text/format.ts";
import { type Axis, type Parameter, type Values, columnsOf } from "./columns.ts";
import { checkSeed } from "./random.ts";

export interface RandomSpec<Name extends string = string> {
  count: number;
  seed: number;
  /** Each parameter is uniform between its two ends. */
  ranges: Record<Name, readonly [from: number, to: number]>;
  /** Every combination of the axes gets the same draws, so that two of them differ by their axes alone. */
  shared?: boolean;
}

/** Every combination of some axes, or seeded random values, or such values for each combination. */
export interface SpaceSpec<Name extends string = string, Drawn extends string = Name> {
  axes?: Record<Name, ArrayLike<number>>;
  random?: RandomSpec<Drawn>;
}

/** Numbers the cells of a sweep, as nested loops do: the last axis runs fastest, and the draws faster still. */
export interface Space {
  readonly size: number;
  readonly axes: readonly Axis[];
  /** The random ranges. */
  readonly ranges: readonly Parameter[];
  readonly seed: number;
  /** Where the draws are shared: after how many cells they repeat. */
  readonly period?: number;
  /** The axes, and then the ranges. */
  readonly parameters: readonly Parameter[];
  describe(): string;
  valuesAt(this: void, index: number): Values;
}

export function spaceOf({ axes, random }: SpaceSpec): Space {
  if (!axes && !random) throw new TypeError("A sweep needs either `axes` or `random`, or both.");
  const named = Object.entries(axes ?? {}).map(([name, values]) => checkedAxis(name, values));
  if (named.length === 0 && !random) throw new RangeError("A sweep needs at least one axis.");
  return spaceOver(named, random);
}

/** With no axes and no random values, there is one cell. */
export function spaceOver(named: readonly Omit<Axis, "stride">[], random?: RandomSpec): Space {
  const ranges = random ? checkedRanges(random) : [];
  const { count, seed } = random || { count: 1, seed: 0 };
  const sizeFrom = (place: number): number =>
    named.slice(place).reduce((size, axis) => size * axis.values.length, count);
  const axes = named.map(({ name, values }, place) => ({
    name,
    values,
    stride: sizeFrom(place + 1),
  }));
  const twice = ranges.find(({ name }) => axes.some((axis) => axis.name === name));
  if (twice) throw new RangeError(`"${twice.name}" is both an axis and a random range. Keep one.`);

  const extremes = axes.map(({ name, values }) => ({
    name,
    from: values.reduce((least, value) => Math.min(least, value)),
    to: values.reduce((most, value) => Math.max(most, value)),
  }));
  const period = random?.shared && axes.length > 0 ? count : undefined;
  // Baselines hold a hash of these words, so they must not change.
  const words = axes.map(
    ({ name, values }) =>
      `${name}: ${plural(values.length, "value")} from ${values[0]} to ${values.at(-1)}`,
  );
  if (random) {
    const spans = ranges.map(({ name, from, to }) => `${name} in ${from} to ${to}`).join("; ");
    const each = period ? "for each, the same " : axes.length > 0 ? "for each, " : "";
    words.push(`${each}${plural(count, "random cell")}, seed ${seed}: ${spans}`);
  }
  const oneCell = columnsOf({ axes, ranges, seed, period }, 1);
  return {
    size: sizeFrom(0),
    axes,
    ranges,
    seed,
    period,
    parameters: [...extremes, ...ranges],
    describe: () => words.join("; "),
    valuesAt(index) {
      oneCell.load(index);
      return oneCell.valuesAt(0);
    },
  };
}

export function describeValues(values: Values): string {
  return Object.entries(values)
    .map(([name, value]) => `${name} = ${value}`)
    .join(", ");
}

export function failedAt(values: Values, cause: unknown): Error {
  return new Error(`The sweep failed at ${describeValues(values)}: ${messageOf(cause)}`, { cause });
}

function checkedAxis(name: string, values: ArrayLike<number>): Omit<Axis, "stride"> {
  if (typeof values !== "object" || typeof values?.length !== "number") {
    throw new TypeError(`Axis "${name}" must be an array of numbers, such as linear(0, 10, 101).`);
  }
  if (values.length === 0) throw new RangeError(`Axis "${name}" is empty. Give it a value.`);
  for (let index = 0; index < values.length; index++) {
    if (Number.isFinite(values[index])) continue;
    const value = typeof values[index] === "string" ? `"${values[index]}"` : values[index];
    throw new RangeError(`Axis "${name}" needs finite numbers, but has ${value} at [${index}].`);
  }
  return { name, values: Float64Array.from(values) };
}

function checkedRanges({ count, seed, ranges }: RandomSpec): Parameter[] {
  if (!Number.isInteger(count) || count < 1) {
    throw new RangeError(`random.count must be a whole number, 1 or more, not ${count}.`);
  }
  checkSeed(seed);
  const checked = Object.entries(ranges ?? {}).map(([name, ends]) => {
    if (ends?.length === 2 && ends.every(Number.isFinite)) {
      return { name, from: ends[0], to: ends[1] };
    }
    throw new RangeError(`Range "${name}" must be two finite numbers, such as [0, 10].`);
  });
  if (checked.length === 0) throw new RangeError("random.ranges needs at least one range.");
  return checked;
}
