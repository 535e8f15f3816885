import { inspect } from "node:util";
import { isCellMap } from "../sweep/cell-map.ts";
import { figure, rounded } from "../text/format.ts";
import type { Output, Table } from "./report.ts";

const MOST_ROWS = 1000;

/** Shows anything but a chart: a list of records as a table, a sweep as its counts. */
export function outputOf(value: unknown): Output {
  if (value instanceof Promise) throw new TypeError("This is a promise. Put `await` before it.");
  if (isCellMap(value)) return tableOf([value.tally]);
  if (Array.isArray(value) && value.length > 0 && value.every(isRecord)) return tableOf(value);
  return { kind: "value", text: typeof value === "string" ? value : inspect(value, { depth: 4 }) };
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && !!value && Object.getPrototypeOf(value) === Object.prototype;
}

function tableOf(records: Record<string, unknown>[]): Table {
  if (records.length > MOST_ROWS) {
    throw new RangeError(
      `A table shows at most ${figure(MOST_ROWS)} rows, not ${figure(records.length)}. ` +
        "Show a slice of it, or pin the sweep and run with --csv.",
    );
  }
  const names = [...new Set(records.flatMap(Object.keys))];
  const rows = records.map((record) => names.map((name) => entryOf(record[name])));
  const columns = names.map((name, column) => ({
    name,
    numeric: rows.every((row) => /^(-?\d[\d,.e+-]*%?)?$/.test(row[column]!)),
  }));
  return { kind: "table", columns, rows };
}

function entryOf(value: unknown): string {
  if (typeof value === "number") return Number.isInteger(value) ? figure(value) : rounded(value, 6);
  if (typeof value === "string") return value;
  return value === undefined ? "" : inspect(value, { breakLength: Infinity });
}
