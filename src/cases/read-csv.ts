import { pipeline } from "node:stream";
import { CsvError, Parser } from "csv-parse";
import { PAIR_FIELDS } from "../geometry/ball.ts";
import { plural } from "../text/format.ts";
import { KNOWN } from "./columns.ts";
import { LONGEST_LINE, limitLines, lineTooLong } from "./decode.ts";
import { type Header, columnName } from "./header.ts";
import type { Table, TextRow } from "./row.ts";
import { withoutTrimmings } from "./trimmings.ts";

/** `text` starts at the header. */
export async function readCsv(
  text: AsyncIterable<string>,
  header: Header,
  notes: string[],
): Promise<Table> {
  const rows = rowsOf(text, header);
  const names = ((await rows.next()).value as TextRow).fields.map((name) => columnName(name!));
  const place: Table["place"] = (line, column) =>
    `line ${line}, column ${column + 1}${names[column] ? ` (${names[column]})` : ""}`;
  const twice = names.findIndex((name, at) => KNOWN.includes(name) && names.indexOf(name) < at);
  if (twice >= 0) {
    throw new Error(`${place(header.line, twice)}: this column stands twice. Rename one.`);
  }
  if (PAIR_FIELDS.some((name) => !names.includes(name))) {
    throw new Error(`line ${header.line}: the header's quotes hide a column.`);
  }

  const { delimiter } = header;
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
  return { names, delimiter, place, rows: withoutTrimmings(rows, names, notes, checkWidth) };
}

/** Counts lines as it parses, since an error discards the rows that wait to be read. */
class LineParser extends Parser {
  line = 1;

  override push(fields: string[] | null): boolean {
    if (!fields) return super.push(null);
    const line = this.line++;
    for (const field of fields) if (field.includes("\n")) this.line += field.split("\n").length - 1;
    return fields.every((field) => field.trim() === "") || super.push({ fields, line });
  }
}

async function* rowsOf(text: AsyncIterable<string>, header: Header): AsyncGenerator<TextRow> {
  const parser = new LineParser({
    delimiter: header.delimiter,
    record_delimiter: "\n",
    relax_column_count: true,
    relax_quotes: true,
    max_record_size: LONGEST_LINE,
    // With tabs between fields, trimming would swallow empty ones.
    ltrim: header.delimiter.trim() !== "",
  });
  parser.line = header.line;
  try {
    // An error destroys the parser, and so reaches its reader.
    yield* pipeline(limitLines(text, header.line), parser, () => {}) as AsyncIterable<TextRow>;
  } catch (cause) {
    if (!(cause instanceof CsvError)) throw cause;
    if (cause.code === "CSV_MAX_RECORD_SIZE") throw lineTooLong(parser.line);
    const place = `line ${parser.line}, column ${Number(cause.column) + 1}`;
    throw new Error(`${place}: a quote is not closed where it should be.`, { cause });
  }
}
