import { plural } from "../text/format.ts";
import { checkSeed, uniform } from "./random.ts";

export type Values<Name extends string = string> = Record<Name, number>;

export interface RandomSpec<Name extends string = string> {
  count: number;
  seed: number;
  /** Each parameter is uniform between its two ends. */
  ranges: Record<Name, readonly [from: number, to: number]>;
}

/** Either every combination of some axes, or seeded random values. */
export interface SpaceSpec<Name extends string = string> {
  axes?: Record<Name, ArrayLike<number>>;
  random?: RandomSpec<Name>;
}

export interface Axis {
  name: string;
  values: Float64Array;
  /** How many cells apart its neighbouring values lie. */
  stride: number;
}

/** An axis or a random range, with its two extremes. */
export interface Parameter {
  name: string;
  from: number;
  to: number;
}

/** Numbers the cells of a sweep. In a grid the last axis runs fastest, as in nested loops. */
export interface Space {
  readonly size: number;
  /** Empty for random values. */
  readonly axes: readonly Axis[];
  readonly parameters: readonly Parameter[];
  describe(): string;
  valuesAt(index: number): Values;
}

export function spaceOf({ axes, random }: SpaceSpec): Space {
  if (axes && !random) return new Grid(axes);
  if (random && !axes) return new RandomSpace(random);
  throw new TypeError("A sweep needs either `axes` or `random`, and not both.");
}

export function describeValues(values: Values): string {
  return Object.entries(values)
    .map(([name, value]) => `${name} = ${value}`)
    .join(", ");
}

class Grid implements Space {
  readonly size: number;
  readonly axes: readonly Axis[];
  readonly parameters: readonly Parameter[];
  readonly #numbers: Float64Array;
  readonly #named: Namer;
  readonly #fastest: Axis;
  #rowStart = 0;

  constructor(axes: Record<string, ArrayLike<number>>) {
    const checked = Object.entries(axes).map(([name, values]) => checkedAxis(name, values));
    const sizeFrom = (place: number): number =>
      checked.slice(place).reduce((size, axis) => size * axis.values.length, 1);
    this.axes = checked.map((axis, place) => ({ ...axis, stride: sizeFrom(place + 1) }));
    if (this.axes.length === 0) throw new RangeError("A sweep needs at least one axis.");
    this.size = sizeFrom(0);
    this.parameters = this.axes.map(({ name, values }) => ({
      name,
      from: values.reduce((least, value) => Math.min(least, value)),
      to: values.reduce((most, value) => Math.max(most, value)),
    }));
    this.#numbers = new Float64Array(this.axes.length);
    this.#named = namer(this.axes);
    this.#fastest = this.axes.at(-1)!;
    this.#enterRow(0);
  }

  describe(): string {
    const parts = this.axes.map(
      ({ name, values }) =>
        `${name}: ${plural(values.length, "value")} from ${values[0]} to ${values.at(-1)}`,
    );
    return parts.join("; ");
  }

  valuesAt(index: number): Values {
    const { values } = this.#fastest;
    if (index < this.#rowStart || index >= this.#rowStart + values.length) this.#enterRow(index);
    this.#numbers[this.#numbers.length - 1] = values[index - this.#rowStart]!;
    return this.#named(this.#numbers);
  }

  /** Sets the values that stay the same along the fastest axis. */
  #enterRow(index: number): void {
    this.#rowStart = index - (index % this.#fastest.values.length);
    let rest = index;
    for (let place = this.axes.length - 1; place >= 0; place--) {
      const { values } = this.axes[place]!;
      const above = Math.floor(rest / values.length);
      this.#numbers[place] = values[rest - above * values.length]!;
      rest = above;
    }
  }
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

class RandomSpace implements Space {
  readonly size: number;
  readonly axes = [];
  readonly #seed: number;
  readonly parameters: readonly Parameter[];
  readonly #numbers: Float64Array;
  readonly #named: Namer;

  constructor({ count, seed, ranges }: RandomSpec) {
    if (!Number.isInteger(count) || count < 1) {
      throw new RangeError(`random.count must be a whole number, 1 or more, not ${count}.`);
    }
    checkSeed(seed);
    this.size = count;
    this.#seed = seed;
    this.parameters = Object.entries(ranges ?? {}).map(([name, ends]) => {
      if (ends?.length === 2 && ends.every(Number.isFinite)) {
        return { name, from: ends[0], to: ends[1] };
      }
      throw new RangeError(`Range "${name}" must be two finite numbers, such as [0, 10].`);
    });
    if (this.parameters.length === 0)
      throw new RangeError("random.ranges needs at least one range.");
    this.#numbers = new Float64Array(this.parameters.length);
    this.#named = namer(this.parameters);
  }

  describe(): string {
    const ranges = this.parameters.map(({ name, from, to }) => `${name} in ${from} to ${to}`);
    return `${plural(this.size, "random cell")}, seed ${this.#seed}: ${ranges.join("; ")}`;
  }

  valuesAt(index: number): Values {
    for (let slot = 0; slot < this.parameters.length; slot++) {
      const { from, to } = this.parameters[slot]!;
      this.#numbers[slot] = from + (to - from) * uniform(this.#seed, index, slot);
    }
    return this.#named(this.#numbers);
  }
}

type Namer = (numbers: Float64Array) => Values;

/** Compiles an object literal. The benchmark's `sweeps` part shows what filling it key by key would cost. */
function namer(parameters: readonly { name: string }[]): Namer {
  const fields = parameters.map(({ name }, at) => `${JSON.stringify(name)}: numbers[${at}]`);
  // oxlint-disable-next-line typescript/no-implied-eval -- The names are quoted as JSON.
  return new Function("numbers", `return { ${fields.join()} };`) as Namer;
}
