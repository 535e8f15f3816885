import type { AnyCellMap, Cells } from "../sweep/cell-map.ts";
import type { Parameter } from "../sweep/columns.ts";
import type { AnyMeasurement } from "../sweep/measurement.ts";

/** How each cell of a result differs from its baseline. */
export interface Changes {
  result: Cells;
  /** Such as "hit → missed". */
  kindAt(index: number): string | undefined;
  /** The same for one cell, with its numbers if it has any. */
  detailAt(index: number): string;
}

/** The changes of one kind. */
export interface Group {
  kind: string;
  count: number;
  /** The least and greatest value of each axis among them. */
  ranges: Parameter[];
}

export function classChanges(
  before: { classes: readonly string[]; cells: Uint8Array },
  now: AnyCellMap,
): Changes {
  const kinds = before.classes.map((was) =>
    now.classes.map((is) => (was === is ? undefined : `${was} → ${is}`)),
  );
  const kindAt = (index: number): string | undefined =>
    kinds[before.cells[index]!]![now.cells[index]!];
  return { result: now, kindAt, detailAt: (index) => kindAt(index)! };
}

export function numberChanges(
  before: Float64Array,
  now: AnyMeasurement,
  tolerance: number,
): Changes {
  const kindAt = (index: number): string | undefined => {
    const [was, is] = [before[index]!, now.numbers[index]!];
    if (isWithin(was, is, tolerance)) return undefined;
    if (Number.isNaN(was)) return "no value → a value";
    return Number.isNaN(is) ? "a value → no value" : is > was ? "larger" : "smaller";
  };
  const spelt = (value: number): string => (Number.isNaN(value) ? "no value" : String(value));
  return {
    result: now,
    kindAt,
    detailAt: (index) => `${spelt(before[index]!)} → ${spelt(now.numbers[index]!)}`,
  };
}

export function isWithin(was: number, is: number, tolerance: number): boolean {
  if (!Number.isFinite(was) || !Number.isFinite(is)) return Object.is(was, is);
  return Math.abs(is - was) <= tolerance * Math.abs(was);
}

/** The commonest kind first. */
export function groupsOf(changes: Changes): Group[] {
  const { space } = changes.result;
  const groups = new Map<string, Group>();
  for (let index = 0; index < space.size; index++) {
    const kind = changes.kindAt(index);
    if (kind === undefined) continue;
    if (!groups.has(kind)) {
      groups.set(kind, {
        kind,
        count: 0,
        ranges: space.parameters.map(({ name }) => ({ name, from: Infinity, to: -Infinity })),
      });
    }
    const [group, values] = [groups.get(kind)!, space.valuesAt(index)];
    group.count++;
    for (const range of group.ranges) {
      range.from = Math.min(range.from, values[range.name]!);
      range.to = Math.max(range.to, values[range.name]!);
    }
  }
  return [...groups.values()].sort((first, second) => second.count - first.count);
}
