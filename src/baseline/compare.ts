import { type AnyCellMap, type Cells, isCellMap } from "../sweep/cell-map.ts";
import { type AnyMeasurement, isMeasurement } from "../sweep/measurement.ts";
import { describeValues } from "../sweep/space.ts";
import { figure, plural, rounded } from "../text/format.ts";
import { pairLines } from "../shapes/printed.ts";
import {
  type Changes,
  type Group,
  classChanges,
  groupsOf,
  isWithin,
  numberChanges,
} from "./changes.ts";
import { type Baseline, type Pinned, axesOf } from "./format.ts";
import { tableChanges } from "./table.ts";
import type { Pin, PinnedTable } from "../report/pin.ts";

export interface Difference {
  name: string;
  /** What changed, with pairs to replay. */
  message: string;
  /** The pin that has gone, and that this one was compared with. */
  former?: string;
  /** It is just as `former` was. */
  isRename?: boolean;
  /** Where cells can be compared. */
  cells?: { changes: Changes; groups: Group[] };
}

const EXAMPLES = 3;
const MOST_KINDS = 12;

/** A new pin is compared with each that has gone and that it may succeed. */
export function compare({ pins }: Baseline, current: Map<string, Pin>): Difference[] {
  const gone = new Set([...pins.keys()].filter((name) => !current.has(name)));
  const formersOf = (pin: Pin): string[] =>
    [...gone].filter((old) => hasSameAxes(pins.get(old)!, pin));
  const renames = new Map<string, string>();
  for (const [name, pin] of current) {
    const former =
      !pins.has(name) && formersOf(pin).find((old) => !comparePin(pins.get(old)!, pin));
    if (typeof former !== "string") continue;
    renames.set(name, former);
    gone.delete(former);
  }

  const differences = [...current].flatMap(([name, pin]): Difference | Difference[] => {
    const former = renames.get(name);
    if (former !== undefined) {
      const message = `"${former}" was renamed "${name}", and is otherwise as pinned.`;
      return { name, former, isRename: true, message };
    }
    if (pins.has(name)) {
      const found = comparePin(pins.get(name)!, pin);
      return found ? { ...found, name, message: `"${name}" ${found.message}` } : [];
    }
    if (formersOf(pin).length === 0) return { name, message: `"${name}" is not in the baseline.` };
    return formersOf(pin).map((old) => {
      const found = comparePin(pins.get(old)!, pin)!;
      const message = `"${name}" is new, and may be "${old}" renamed. If so, it ${found.message}`;
      return { ...found, name, former: old, message };
    });
  });
  const unmatched = [...gone].filter((old) => !differences.some(({ former }) => former === old));
  const lost = (name: string): string =>
    `"${name}" is in the baseline, but the notebook no longer pins it.`;
  return [...differences, ...unmatched.map((name) => ({ name, message: lost(name) }))];
}

/** A table's columns are its axes. A number has none. */
export function hasSameAxes(before: Pinned, { result }: Pin): boolean {
  if (before.kind === "number" || before.kind !== kindOf(result)) return false;
  if (before.kind !== "table") return before.digest === axesOf((result as Cells).space).digest;
  const columnsOf = ([first]: PinnedTable): string => JSON.stringify([...(first?.keys() ?? [])]);
  return before.rows.length > 0 && columnsOf(before.rows) === columnsOf(result as PinnedTable);
}

function comparePin(before: Pinned, pin: Pin): Omit<Difference, "name"> | undefined {
  const { result: now, tolerance } = pin;
  const kind = kindOf(now);
  if (kind !== before.kind) return { message: `was a ${before.kind}, and is now a ${kind}.` };
  const beyond = `, beyond the relative tolerance of ${tolerance}`;
  if (before.kind === "number") {
    const [was, is] = [before.number, now as number];
    return isWithin(was, is, tolerance)
      ? undefined
      : { message: `went from ${was} to ${is}${beyond}.` };
  }
  if (before.kind === "table") {
    const lines = tableChanges(before.rows, now as PinnedTable, tolerance);
    const heading = `changed. Its numbers may move by a relative tolerance of ${tolerance}.`;
    return lines.length > 0 ? { message: [heading, ...lines].join("\n  ") } : undefined;
  }

  const cells = (now as Cells).space;
  const { space, digest } = axesOf(cells);
  if (digest !== before.digest) {
    const inner = space === before.space ? ", with other values in between" : "";
    return { message: `has other axes.\n  was ${before.space}\n  now ${space}${inner}` };
  }
  const { size } = cells;
  const changes =
    before.kind === "sweep"
      ? classChanges({ classes: before.classes, cells: before.unpack(size) }, now as AnyCellMap)
      : numberChanges(before.unpack(size), now as AnyMeasurement, tolerance);
  const groups = groupsOf(changes);
  const changed = groups.reduce((sum, { count }) => sum + count, 0);
  if (changed === 0) return undefined;
  const lines = [
    `changed in ${figure(changed)} of ${plural(size, "cell")}${kind === "measurement" ? beyond : ""}.`,
    ...groups.slice(0, MOST_KINDS).map(describeGroup),
    ...(groups.length > MOST_KINDS ? [`  and ${groups.length - MOST_KINDS} more kinds`] : []),
    ...(before.kind === "measurement"
      ? worstOf(before.unpack(size), now as AnyMeasurement, changes)
      : []),
    ...examples(changes, changed),
  ];
  return { message: lines.join("\n"), cells: { changes, groups } };
}

function kindOf(result: Pin["result"]): Pinned["kind"] {
  if (Array.isArray(result)) return "table";
  return isCellMap(result) ? "sweep" : isMeasurement(result) ? "measurement" : "number";
}

function describeGroup({ kind, count, ranges }: Group): string {
  const spans = ranges.map(({ name, from, to }) =>
    from === to
      ? `${name} = ${rounded(from, 6)}`
      : `${name} from ${rounded(from, 6)} to ${rounded(to, 6)}`,
  );
  return `  ${plural(count, "cell")} ${kind}: ${spans.join(", ")}`;
}

/** The cell whose number has moved furthest, among those that had one and have one. */
function worstOf(before: Float64Array, now: AnyMeasurement, changes: Changes): string[] {
  let [worst, most] = [-1, 0];
  before.forEach((was, index) => {
    const change = Math.abs(now.numbers[index]! - was);
    if (change > most && changes.kindAt(index)) [worst, most] = [index, change];
  });
  if (worst < 0) return [];
  const share = most / Math.abs(before[worst]!);
  const relative = Number.isFinite(share) ? `, or ${rounded(100 * share, 3)}%` : "";
  return [
    `The largest change is ${rounded(most, 3)}${relative}: ${changes.detailAt(worst)} at ${describeValues(now.valuesAt(worst))}`,
  ];
}

function examples(changes: Changes, changed: number): string[] {
  const { result } = changes;
  const lines = ["For example:"];
  for (let index = 0, seen = 0; index < result.space.size; index++) {
    if (changes.kindAt(index) === undefined || seen++ % Math.ceil(changed / EXAMPLES) !== 0)
      continue;
    lines.push(
      `  ${changes.detailAt(index)} at ${describeValues(result.valuesAt(index))}`,
      ...pairLines(...result.pairAt(index), result.dtAt(index)).map((line) => `    ${line}`),
    );
  }
  return lines;
}
