import type { Ball } from "../geometry/ball.ts";
import type { PairKind, PairOf, Shape } from "../shapes/kind.ts";
import { figure } from "../text/format.ts";
import type { Values } from "./columns.ts";
import type { Space } from "./space.ts";
import type { MoverOf } from "./types.ts";

/** What every result knows of its cells. */
export interface Cells<
  Name extends string = string,
  Other extends Shape = Shape,
  First extends Shape = Shape,
> {
  /** The length of the step, or NaN where each cell has its own. */
  readonly dt: number;
  /** @internal */
  readonly space: Space;
  /** @internal */
  readonly source: CellSource;
  valuesAt(index: number): Values<Name>;
  pairAt(index: number): readonly [a: First, b: Other];
  dtAt(index: number): number;
}

/** One class for each cell of a space. */
export interface CellMap<
  Class extends string = string,
  Name extends string = string,
  Other extends Shape = Ball,
  First extends Shape = MoverOf<Other>,
> extends Cells<Name, Other, First> {
  readonly classes: readonly Class[];
  /** For each cell, the position of its class in `classes`. */
  readonly cells: Uint8Array;
  /** How many cells each class has. */
  readonly tally: Readonly<Record<Class, number>>;
  classAt(index: number): Class;
  /** The cells of one class, in order. */
  indicesOf(name: Class): number[];
}

/** Of any shapes. */
export type AnyCellMap = CellMap<string, string, Shape, Shape>;

export type CellFunction = (a: Shape, b: Shape, dt: number) => unknown;

export interface CellSource {
  space: Space;
  dt: number;
  kind: PairKind;
  pairOf(this: void, values: Values): PairOf;
  dtOf(this: void, values: Values): number;
  /** This and `subject` are the user's code, and may overwrite the balls. Absent for the exact query. */
  reference?: CellFunction;
  /** What charts call that reference. */
  referenceName?: string;
  /** The detector, or `by`. */
  subject: CellFunction;
  /** The sweep has `margin` or `overlaps: false`. */
  hasLeeway?: boolean;
  /** The cells say which of two detectors is wrong. */
  isComparison?: boolean;
  /** Where a cell stands for many pairs: the values of the one that it shows. */
  exampleAt?(this: void, index: number): Values;
}

export interface Filled {
  cells: Uint8Array;
  tally: number[];
}

export function cellsOf<Name extends string, Other extends Shape, First extends Shape>(
  source: CellSource,
): Cells<Name, Other, First> & { checked: (index: number) => number } {
  const { space, dt, pairOf, dtOf, exampleAt = space.valuesAt } = source;
  const checked = (index: number): number => {
    if (Number.isInteger(index) && index >= 0 && index < space.size) return index;
    throw new RangeError(
      `There is no cell ${index}. Cells run from 0 to ${figure(space.size - 1)}.`,
    );
  };
  return {
    dt,
    space,
    source,
    checked,
    valuesAt: (index) => space.valuesAt(checked(index)) as Values<Name>,
    pairAt: (index) => pairOf(exampleAt(checked(index))) as readonly [First, Other],
    dtAt: (index) => dtOf(exampleAt(checked(index))),
  };
}

export function cellMap<
  Class extends string,
  Name extends string,
  Other extends Shape,
  First extends Shape,
>(
  source: CellSource & { classes: readonly Class[] },
  { cells, tally }: Filled,
): CellMap<Class, Name, Other, First> {
  const { classes } = source;
  const { checked, ...common } = cellsOf<Name, Other, First>(source);
  return {
    ...common,
    classes,
    cells,
    tally: Object.fromEntries(classes.map((name, code) => [name, tally[code]])) as Values<Class>,
    classAt: (index) => classes[cells[checked(index)]!]!,
    indicesOf(name) {
      const code = codeOf(classes, name);
      const found: number[] = [];
      for (let at = cells.indexOf(code); at >= 0; at = cells.indexOf(code, at + 1)) found.push(at);
      return found;
    },
  };
}

export function codeOf(classes: readonly string[], name: string): number {
  const code = classes.indexOf(name);
  if (code < 0) throw new RangeError(`"${name}" is not one of the classes ${classes.join(", ")}.`);
  return code;
}

export function isCellMap(value: unknown): value is AnyCellMap {
  return typeof value === "object" && !!value && "space" in value && "classAt" in value;
}
