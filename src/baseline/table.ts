import type { Entry, PinnedTable } from "../report/pin.ts";
import { figure, plural } from "../text/format.ts";
import { isWithin } from "./changes.ts";

/** JSON has no NaN or Infinity, so those are stored as { "number": "NaN" }. */
export type StoredTable = Record<string, Entry | { number: string }>[];

const MOST_LINES = 12;

export function storedTable(table: PinnedTable): StoredTable {
  const storedOf = (entry: Entry): StoredTable[number][string] =>
    typeof entry === "number" && !Number.isFinite(entry) ? { number: String(entry) } : entry;
  return table.map((row) =>
    Object.fromEntries(Array.from(row, ([column, entry]) => [column, storedOf(entry)])),
  );
}

export function tableFrom(stored: StoredTable): PinnedTable {
  const entryOf = (entry: StoredTable[number][string]): Entry => {
    if (typeof entry !== "object" || entry === null) return entry;
    if (/^(NaN|-?Infinity)$/.test(entry.number)) return Number(entry.number);
    throw new Error("a table holds an object");
  };
  return stored.map((row) => {
    if (typeof row !== "object" || !row) throw new Error("a table's row is no record");
    return new Map(Object.entries(row).map(([column, entry]) => [column, entryOf(entry)]));
  });
}

/** What changed, by row and column. Rows are matched by their position. */
export function tableChanges(before: PinnedTable, now: PinnedTable, tolerance: number): string[] {
  const lines = now.slice(0, before.length).flatMap((row, at) => {
    const old = before[at]!;
    const columns = [...new Set([...row.keys(), ...old.keys()])];
    const changed = columns.filter((name) => !isSame(old.get(name), row.get(name), tolerance));
    const [label] = columns;
    const known = changed.includes(label!) ? "" : ` (${label} = ${spelt(row.get(label!))})`;
    return changed.map(
      (name) =>
        `row ${at + 1}${known}, column "${name}": ${spelt(old.get(name))} → ${spelt(row.get(name))}`,
    );
  });
  if (before.length !== now.length) {
    const first = Math.min(before.length, now.length) + 1;
    const fate = now.length > before.length ? "new" : "gone";
    lines.unshift(
      `it had ${plural(before.length, "row")}, and now has ${figure(now.length)}: from row ${first} on, they are ${fate}`,
    );
  }
  const more = lines.length > MOST_LINES ? [`and ${figure(lines.length - MOST_LINES)} more`] : [];
  return [...lines.slice(0, MOST_LINES), ...more];
}

function isSame(was: Entry | undefined, is: Entry | undefined, tolerance: number): boolean {
  return typeof was === "number" && typeof is === "number"
    ? isWithin(was, is, tolerance)
    : was === is;
}

function spelt(entry: Entry | undefined): string {
  return typeof entry === "number" ? String(entry) : (JSON.stringify(entry) ?? "nothing");
}
