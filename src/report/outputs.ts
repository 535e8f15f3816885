import { isCellMap } from "../sweep/cell-map.ts";
import { isMeasurement, overviewOf } from "../sweep/measurement.ts";
import { figure, inWords, readable } from "../text/format.ts";
import { CONVENTION_IN_BRIEF } from "../text/outcomes.ts";
import type { Output, Table } from "../document/blocks.ts";

/** Node's `util.inspect`, or its like. */
export type Inspect = (value: unknown, options: { depth?: number; breakLength?: number }) => string;
type Row = Record<string, unknown>;

const MOST_ROWS = 1000;

/**
 * Shows anything but a chart: a list of records as a table, a result as its counts or extremes.
 * `spell` gives the text of a value, and puts no quotes round a string.
 */
export function outputsOf(value: unknown, spell: Inspect): Output[] {
  if (value instanceof Promise) throw new TypeError("This is a promise. Put `await` before it.");
  if (hasMarkdown(value)) return [{ kind: "prose", markdown: value.toMarkdown() }];
  const rows = rowsOf(value)?.map(withConventionsApart);
  if (!rows) return [{ kind: "value", text: spell(value, { depth: 4 }) }];
  const hasConventions = rows.some(
    ({ missed, convention }) => missed !== undefined && Number(convention) > 0,
  );
  const note: Output[] = hasConventions ? [{ kind: "prose", markdown: CONVENTION_IN_BRIEF }] : [];
  return [tableOf(rows, spell), ...note];
}

function hasMarkdown(value: unknown): value is { toMarkdown(): string } {
  return typeof (value as { toMarkdown?: unknown } | undefined)?.toMarkdown === "function";
}

function rowsOf(value: unknown): Row[] | undefined {
  if (isCellMap(value)) return [value.tally];
  if (isMeasurement(value)) return [overviewOf(value.numbers)];
  const named = isRecord(value) || Array.isArray(value) ? Object.entries(value) : [];
  if (named.length > 0 && named.every(([, each]) => isCellMap(each) || isMeasurement(each)))
    return named.map(([result, each]) => ({ result, ...rowsOf(each)![0] }));
  if (isRecord(value) && "missedByConvention" in value) return [value];
  return Array.isArray(value) && value.length > 0 && value.every(isRecord) ? value : undefined;
}

function isRecord(value: unknown): value is Row {
  return typeof value === "object" && !!value && Object.getPrototypeOf(value) === Object.prototype;
}

/** A sweep's `counts.missed` includes conventions, and what a person reads never does. */
function withConventionsApart(row: Row): Row {
  const { missedByConvention: convention, ...rest } = row;
  if (typeof convention !== "number" || typeof row.missed !== "number") return row;
  return { ...rest, missed: row.missed - convention, convention: row.convention ?? convention };
}

function tableOf(records: Row[], spell: Inspect): Table {
  if (records.length > MOST_ROWS) {
    throw new RangeError(
      `A table shows at most ${figure(MOST_ROWS)} rows, not ${figure(records.length)}. ` +
        "Show a slice of it, or pin the sweep and run with --csv.",
    );
  }
  const entryOf = (value: unknown): string => {
    if (typeof value === "number") return readable(value);
    return value === undefined ? "" : spell(value, { breakLength: Infinity });
  };
  const names = [...new Set(records.flatMap(Object.keys))];
  const rows = records.map((record) => names.map((name) => entryOf(record[name])));
  const columns = names.map((name, column) => ({
    name: inWords(name),
    numeric: rows.every((row) => /^(-?\d[\d,.e+-]*%?|NaN|-?Infinity)?$/.test(row[column]!)),
  }));
  return { kind: "table", columns, rows };
}
