import { diffArrays } from "diff";
import type { Entry, PinnedTable } from "../report/pin.ts";
import { figure, plural } from "../text/format.ts";
import { isWithin } from "./changes.ts";

/** JSON has no NaN or Infinity, so those are stored as { "number": "NaN" }. */
export type StoredTable = Record<string, Entry | { number: string }>[];

type Row = PinnedTable[number];

const MOST_LINES = 12;
/** Matching takes time that grows with the square of this. Beyond it, rows are matched by position. */
const MOST_UNMATCHED = 2000;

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

/** What changed, by row and column. */
export function tableChanges(before: PinnedTable, now: PinnedTable, tolerance: number): string[] {
  const keys = keysOf(before, now);
  const isAlike = (old: Row, row: Row, name: string): boolean =>
    isSame(old.get(name), row.get(name), tolerance);
  const [added, removed, changed]: [string[], string[], string[]] = [[], [], []];
  const pairs = matchRows(before, now, (old, row) => keys.every((key) => isAlike(old, row, key)));
  for (const [from, to] of pairs) {
    const [old, row] = [before[from], now[to]];
    if (!old) added.push(`  row ${to + 1}${entriesOf(row!, [...row!.keys()])}`);
    else if (!row) removed.push(`  row ${from + 1}${entriesOf(old, [...old.keys()])}`);
    else {
      const columns = [...new Set([...row.keys(), ...old.keys()])];
      const label = entriesOf(
        row,
        keys.filter((key) => isAlike(old, row, key)),
      );
      for (const name of columns.filter((each) => !isAlike(old, row, each)))
        changed.push(
          `row ${to + 1}${label}, column "${name}": ${spelt(old.get(name))} → ${spelt(row.get(name))}`,
        );
    }
  }
  const headed = (lines: string[], fate: string): string[] =>
    lines.length > 0 ? [`${plural(lines.length, "row")} ${fate}:`, ...firstOf(lines)] : [];
  return [...headed(added, "added"), ...headed(removed, "removed"), ...firstOf(changed)];
}

/** The columns that name a row: the fewest, from the left, that tell the rows of each table apart. */
function keysOf(...tables: PinnedTable[]): string[] {
  const columns = [...new Set(tables.flat().flatMap((row) => [...row.keys()]))];
  const last = columns.findIndex((_, at) => {
    const nameOf = (row: Row): string => entriesOf(row, columns.slice(0, at + 1));
    return tables.every((table) => new Set(table.map(nameOf)).size === table.length);
  });
  return last < 0 ? columns : columns.slice(0, last + 1);
}

/** Pairs of positions, before and now. A row that is in only one table has -1 for the other. */
function matchRows(
  before: PinnedTable,
  now: PinnedTable,
  comparator: (old: Row, row: Row) => boolean,
): [from: number, to: number][] {
  const runs = diffArrays(before, now, { comparator, maxEditLength: MOST_UNMATCHED });
  const pairs: [number, number][] = [];
  let [from, to] = [0, 0];
  const take = (olds: number, news: number): void => {
    for (let at = 0; at < Math.max(olds, news); at++)
      pairs.push([at < olds ? from++ : -1, at < news ? to++ : -1]);
  };
  if (!runs) take(before.length, now.length);
  for (const { count, added, removed } of runs ?? []) take(added ? 0 : count, removed ? 0 : count);
  return pairs;
}

function entriesOf(row: Row, columns: string[]): string {
  const entries = columns.map((name) => `${name} = ${spelt(row.get(name))}`);
  return entries.length > 0 ? ` (${entries.join(", ")})` : "";
}

function firstOf(lines: string[]): string[] {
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
