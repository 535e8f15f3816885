import { uniform } from "./random.ts";

export type Values<Name extends string = string> = Record<Name, number>;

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

/** The values of some consecutive cells, in a column for each axis and range. */
export interface Columns {
  /** Fills the columns from this cell on. */
  load(first: number): void;
  /** The values of the cell that many after the first. */
  valuesAt(this: void, offset: number): Values;
}

export function columnsOf(
  {
    axes,
    ranges,
    seed,
    period,
  }: { axes: readonly Axis[]; ranges: readonly Parameter[]; seed: number; period?: number },
  length: number,
): Columns {
  const names = [...axes, ...ranges].map(({ name }) => name);
  const columns = names.map(() => new Float64Array(length));
  return {
    load(first) {
      axes.forEach((axis, at) => fillFromAxis(columns[at]!, axis, first));
      ranges.forEach(({ from, to }, slot) => {
        const column = columns[axes.length + slot]!;
        for (let at = 0; at < length; at++) {
          const draw = period ? (first + at) % period : first + at;
          column[at] = from + (to - from) * uniform(seed, draw, slot);
        }
      });
    },
    valuesAt: rowReader(names, columns),
  };
}

/** Which of an axis's values a cell has. */
export function placeOn({ values, stride }: Axis, index: number): number {
  return Math.floor(index / stride) % values.length;
}

function fillFromAxis(column: Float64Array, axis: Axis, first: number): void {
  const { values, stride } = axis;
  let place = placeOn(axis, first);
  let repeats = first % stride;
  for (let at = 0; at < column.length; at++) {
    column[at] = values[place]!;
    if (++repeats < stride) continue;
    repeats = 0;
    if (++place === values.length) place = 0;
  }
}

/** Compiles an object literal, which V8 makes much sooner than it fills an object key by key. */
export function rowReader(names: string[], columns: Float64Array[]): Columns["valuesAt"] {
  const locals = names.map((_, at) => `column${at}`);
  const fields = names.map((name, at) => `${JSON.stringify(name)}: ${locals[at]}[offset]`);
  // oxlint-disable-next-line typescript/no-implied-eval -- The names are quoted as JSON.
  const bind = new Function(...locals, `return (offset) => ({ ${fields.join()} });`);
  return (bind as (...all: Float64Array[]) => Columns["valuesAt"])(...columns);
}
