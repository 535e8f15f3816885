import { stringify } from "csv-stringify/sync";

export type Row = (string | number | boolean | null)[];

const ROWS_PER_PIECE = 4096;

/** Rows as CSV, in which text that looks like a formula stays text. */
export function toCsv(rows: Row[]): string {
  return stringify(rows, {
    escape_formulas: true,
    // A spreadsheet in another locale would split here, and could find a formula behind.
    quoted_match: /[;\t\r]/,
    cast: { boolean: String },
  });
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
