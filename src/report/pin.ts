import { type AnyCellMap, isCellMap } from "../sweep/cell-map.ts";
import { type AnyMeasurement, isMeasurement } from "../sweep/measurement.ts";
import { warn, warnOfUnknown } from "../text/warn.ts";

export type Pinnable = AnyCellMap | AnyMeasurement | number | readonly object[];

export type Entry = number | string | boolean | null;
/** For each row, its entries by column. */
export type PinnedTable = Map<string, Entry>[];

export interface Pin {
  result: AnyCellMap | AnyMeasurement | number | PinnedTable;
  /** How far a number may move, as a share of its size. */
  tolerance: number;
}

/** Leaves room for the last digits of `Math.pow` and its like, which differ between versions of Node. */
const USUAL_TOLERANCE = 1e-9;

export function pinOf(name: string, result: Pinnable, options: { tolerance?: number } = {}): Pin {
  if (
    typeof name !== "string" ||
    !(
      isCellMap(result) ||
      isMeasurement(result) ||
      typeof result === "number" ||
      Array.isArray(result)
    )
  ) {
    throw new TypeError(
      'pin takes a name and a sweep, a measurement, a number or a list of records, as in nb.pin("name", await sweep(…)).',
    );
  }
  warnOfUnknown("pin has no option", options, ["tolerance"]);
  const { tolerance = USUAL_TOLERANCE } = options;
  if (!(tolerance >= 0 && tolerance < 1)) {
    throw new RangeError(
      `The tolerance is relative, from 0 to below 1, such as 1e-6. It cannot be ${tolerance}.`,
    );
  }
  if (isCellMap(result) && options.tolerance !== undefined) {
    warn(`"${name}" holds classes, which are compared exactly, so its tolerance is ignored.`);
  }
  return { result: isList(result) ? tableOf(name, result) : result, tolerance };
}

function isList(result: Pinnable): result is readonly object[] {
  return Array.isArray(result);
}

/** A copy, so that a later change to the records does not change what was pinned. */
function tableOf(name: string, records: readonly object[]): PinnedTable {
  return Array.from(records, (record, at) => {
    const where = `Row ${at + 1} of "${name}"`;
    if (Object.prototype.toString.call(record) !== "[object Object]") {
      throw new TypeError(`${where} must be a record, such as { fps: 30, missed: 0.25 }.`);
    }
    if (isCellMap(record) || isMeasurement(record)) {
      throw new TypeError(`${where} is a whole result. Pin each result under its own name.`);
    }
    const entries = Object.entries(record).flatMap(([column, value]): [string, unknown][] =>
      Array.isArray(value)
        ? value.map((item, place) => [`${column}[${place}]`, item])
        : [[column, value]],
    );
    const row = new Map<string, Entry>();
    for (const [column, value] of entries) {
      if (isEntry(value)) row.set(column, value);
      else if (value !== undefined) {
        throw new TypeError(
          `${where}, column "${column}", must be a number, text, true, false or null, but is of type ${typeof value}.`,
        );
      }
    }
    return row;
  });
}

function isEntry(value: unknown): value is Entry {
  return value === null || ["number", "string", "boolean"].includes(typeof value);
}
