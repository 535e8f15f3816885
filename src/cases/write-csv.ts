import { stringify } from "csv-stringify/sync";

export type Row = (string | number | boolean | null)[];

const ROWS_PER_PIECE = 256;

/** Rows as CSV, in which text that looks like a formula stays text. */
export function toCsv(rows: Row[]): string {
  return rows.map((row) => `${row.map(fieldOf).join()}\n`).join("");
}

/** Only text that may need quotes goes through the library, which is slow on millions of numbers. */
function fieldOf(value: Row[number]): string {
  // JSON spells a number as String does, but without filling the old heap with a cache of them.
  if (Number.isFinite(value)) return JSON.stringify(value);
  if (typeof value !== "string" || /^(\w[\w :.-]*)?$/.test(value)) return String(value ?? "");
  // A spreadsheet in another locale would split at a semicolon, and could find a formula behind.
  return stringify([[value]], { escape_formulas: true, quoted_match: /[;\t\r]/, eof: false });
}

export function* csvPieces(rows: Iterable<Row>): Generator<string> {
  let batch: Row[] = [];
  for (const row of rows) {
    if (batch.push(row) < ROWS_PER_PIECE) continue;
    yield toCsv(batch);
    batch = [];
  }
  yield toCsv(batch);
}
