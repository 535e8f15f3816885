import { CsvError, parse } from "csv-parse/sync";
import { plural } from "../text/format.ts";
import { KNOWN } from "./columns.ts";
import { LONGEST_LINE, lineLimiter, lineTooLong } from "./decode.ts";
import type { Header } from "./header.ts";
import type { Table, TextRow } from "./row.ts";
import { trimmer } from "./trimmings.ts";

/** `text` starts at the header. */
export function readCsv(text: string, isWhole: boolean, header: Header, notes: string[]): Table {
  const { names, delimiter } = header;
  const place: Table["place"] = (line, column) =>
    `line ${line}, column ${column + 1}${names[column] ? ` (${names[column]})` : ""}`;
  const twice = names.findIndex((name, at) => KNOWN.includes(name) && names.indexOf(name) < at);
  if (twice >= 0) {
    throw new Error(`${place(header.line, twice)}: this column stands twice. Rename one.`);
  }

  const width = names.findLastIndex((name) => name !== "") + 1;
  // An empty field too many is harmless, unless a decimal comma may have pushed it there.
  const last = names[width - 1]!;
  const allowsTrailing = delimiter !== "," || (KNOWN.includes(last) && last !== "name");
  function checkWidth({ fields, line }: TextRow): void {
    const surplus = fields.length > width && fields.slice(width).some((field) => field!.trim());
    if (fields.length < width || surplus || (fields.length > names.length && !allowsTrailing)) {
      throw new Error(
        `${place(line, Math.min(fields.length, width))}: the row has ${plural(fields.length, "field")}, ` +
          `but the header has ${width}. Look for a missing field, or a comma in a number.`,
      );
    }
  }

  const [rowsIn, trim] = [rowParser(header), trimmer(names, notes, checkWidth)];
  const more = (piece: string, isLast: boolean): Generator<TextRow> =>
    trim(rowsIn(piece, isLast), isLast);
  return { names, written: header.written, delimiter, place, more, rows: more(text, isWhole) };
}

/** Is given a text piece by piece, and gives the rows that each piece completes, with their lines. */
function rowParser(header: Header): (piece: string, isLast: boolean) => Generator<TextRow> {
  const limit = lineLimiter(header.line);
  const options = {
    delimiter: header.delimiter,
    record_delimiter: "\n",
    relax_column_count: true,
    relax_quotes: true,
    // With tabs between fields, trimming would swallow empty ones.
    ltrim: header.delimiter.trim() !== "",
  };
  let [unread, nextLine] = ["", header.line];

  return function* (piece, isLast) {
    limit(piece);
    const text = unread + piece;
    const end = isLast ? text.length : text.lastIndexOf("\n") + 1;
    const [records, firstLine] = [[] as string[][], nextLine];
    let problem: CsvError | undefined;
    try {
      parse(text.slice(0, end), {
        ...options,
        on_record: (fields: string[]) => void records.push(fields),
      });
    } catch (error) {
      if (!(error instanceof CsvError)) throw error;
      problem = error;
    }
    for (const fields of records) {
      const line = nextLine++;
      for (const field of fields)
        if (field.includes("\n")) nextLine += field.split("\n").length - 1;
      if (line === header.line && fields.length !== header.names.length)
        throw new Error(`line ${line}: the header's quotes hide a column.`);
      if (line > header.line && fields.some((field) => field.trim() !== "")) yield { fields, line };
    }
    // A quoted field may go on in the next piece.
    unread = problem
      ? text
          .split("\n")
          .slice(nextLine - firstLine)
          .join("\n")
      : text.slice(end);
    if (unread.length > LONGEST_LINE) throw lineTooLong(nextLine);
    if (problem && (isLast || problem.code !== "CSV_QUOTE_NOT_CLOSED")) {
      const place = `line ${nextLine}, column ${Number(problem.column) + 1}`;
      throw new Error(`${place}: a quote is not closed where it should be.`, { cause: problem });
    }
  };
}
