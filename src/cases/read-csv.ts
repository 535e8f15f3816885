import { CsvError, Parser } from "csv-parse";
import { plural } from "../text/format.ts";
import { KNOWN } from "./columns.ts";
import { HEAD_SIZE, LONGEST_LINE, lineLimiter, lineTooLong } from "./decode.ts";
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

  const [parser, trim] = [new RowParser(header), trimmer(names, notes, checkWidth)];
  const more = (piece: string, isLast: boolean): Generator<TextRow> =>
    trim(parser.rowsIn(piece, isLast), isLast);
  return { names, written: header.written, delimiter, place, more, rows: more(text, isWhole) };
}

/** Drives the library's stream by hand, so that it runs synchronously and knows each row's line. */
class RowParser extends Parser {
  #header: Header;
  #line: number;
  #limit: (piece: string) => void;
  #rows: TextRow[] = [];

  constructor(header: Header) {
    super({
      delimiter: header.delimiter,
      record_delimiter: "\n",
      relax_column_count: true,
      relax_quotes: true,
      max_record_size: LONGEST_LINE,
      // With tabs between fields, trimming would swallow empty ones.
      ltrim: header.delimiter.trim() !== "",
    });
    [this.#header, this.#line, this.#limit] = [header, header.line, lineLimiter(header.line)];
  }

  *rowsIn(text: string, isLast: boolean): Generator<TextRow> {
    this.#limit(text);
    const bytes = Buffer.from(text);
    for (let at = 0; at < bytes.length; at += HEAD_SIZE) {
      yield* this.#step((done) =>
        this._transform(bytes.subarray(at, at + HEAD_SIZE), "utf8", done),
      );
    }
    if (isLast) yield* this.#step((done) => this._flush(done));
  }

  override push(fields: string[] | null): boolean {
    if (!fields) return true;
    const line = this.#line++;
    for (const field of fields)
      if (field.includes("\n")) this.#line += field.split("\n").length - 1;
    if (line > this.#header.line) {
      if (fields.some((field) => field.trim() !== "")) this.#rows.push({ fields, line });
    } else if (fields.length !== this.#header.names.length) {
      throw new Error(`line ${line}: the header's quotes hide a column.`);
    }
    return true;
  }

  *#step(parse: (done: (error?: Error | null) => void) => void): Generator<TextRow> {
    const errors: Error[] = [];
    parse((error) => error && errors.push(error));
    yield* this.#rows.splice(0);
    const [cause] = errors;
    if (!cause) return;
    if (!(cause instanceof CsvError)) throw cause;
    if (cause.code === "CSV_MAX_RECORD_SIZE") throw lineTooLong(this.#line);
    const place = `line ${this.#line}, column ${Number(cause.column) + 1}`;
    throw new Error(`${place}: a quote is not closed where it should be.`, { cause });
  }
}
