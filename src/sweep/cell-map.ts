import type { Pair } from "../geometry/ball.ts";
import { figure } from "../text/format.ts";
import type { Space, Values } from "./space.ts";

/** One class for each cell of a space: what maps draw, and what baselines pin. */
export interface CellMap<Class extends string = string, Name extends string = string> {
  readonly classes: readonly Class[];
  /** For each cell, the position of its class in `classes`. */
  readonly cells: Uint8Array;
  /** How many cells each class has. */
  readonly tally: Readonly<Record<Class, number>>;
  /** The length of the step. */
  readonly dt: number;
  /** @internal */
  readonly space: Space;
  classAt(index: number): Class;
  valuesAt(index: number): Values<Name>;
  pairAt(index: number): Pair;
  /** The cells of one class, in order. */
  indicesOf(name: Class): number[];
}

export interface Filled {
  cells: Uint8Array;
  tally: number[];
}

export function cellMap<Class extends string, Name extends string>(
  source: { space: Space; classes: readonly Class[]; dt: number; pairAt(index: number): Pair },
  { cells, tally }: Filled,
): CellMap<Class, Name> {
  const { space, classes, dt } = source;
  const checked = (index: number): number => {
    if (Number.isInteger(index) && index >= 0 && index < space.size) return index;
    throw new RangeError(
      `There is no cell ${index}. Cells run from 0 to ${figure(space.size - 1)}.`,
    );
  };
  return {
    classes,
    cells,
    tally: Object.fromEntries(classes.map((name, code) => [name, tally[code]])) as Values<Class>,
    dt,
    space,
    classAt: (index) => classes[cells[checked(index)]!]!,
    valuesAt: (index) => space.valuesAt(checked(index)) as Values<Name>,
    pairAt: (index) => source.pairAt(checked(index)),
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

export function isCellMap(value: unknown): value is CellMap {
  return typeof value === "object" && !!value && "space" in value && "classAt" in value;
}
