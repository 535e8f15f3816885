import { pipeline } from "node:stream";
import { CsvError, parse } from "csv-parse";
import { PAIR_FIELDS, pairFrom } from "../geometry/ball.ts";
import { plural } from "../text/format.ts";
import { LONGEST_LINE, limitLines, lineTooLong } from "./decode.ts";
import { Fields } from "./fields.ts";
import { type Header, columnName } from "./header.ts";
import { type CaseRow, problemAt } from "./row.ts";

const KNOWN = [...PAIR_FIELDS, "dt", "hit", "time", "name"];
const NEVER_NEGATIVE = ["ar", "br", "dt"];

/** `text` starts at the header. */
export async function* readCsv(
  text: AsyncIterable<string>,
  header: Header,
): AsyncGenerator<CaseRow> {
  const { delimiter } = header;
  const parser = parse({
    delimiter,
    record_delimiter: "\n",
    relax_column_count: true,
    relax_quotes: true,
    max_record_size: LONGEST_LINE,
    // With tabs between fields, trimming would swallow empty ones.
    ltrim: delimiter.trim() !== "",
  });
  // An error destroys the parser, and so reaches the loop below.
  const records: AsyncIterable<string[]> = pipeline(
    limitLines(text, header.line),
    parser,
    () => {},
  );
  const fields = new Fields(delimiter);
  let readRow: RowReader | undefined;
  let line = header.line;
  try {
    for await (const record of records) {
      if (!readRow) readRow = rowReader(record.map(columnName), fields, header);
      else if (record.some((field) => field.trim() !== "")) yield readRow(record, line);
      line++;
      for (const field of record) if (field.includes("\n")) line += field.split("\n").length - 1;
    }
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    if (error.code === "CSV_MAX_RECORD_SIZE") throw lineTooLong(line);
    const column = String(Number(error.column) + 1);
    throw problemAt(
      header.line + Number(error.records),
      column,
      "a quote is not closed where it should be.",
    );
  }
  fields.finish();
}

type RowReader = (record: string[], line: number) => CaseRow;

function rowReader(names: string[], fields: Fields, header: Header): RowReader {
  const width = names.findLastIndex((name) => name !== "") + 1;
  const labels = names.map((name, at) => `${at + 1} (${name})`);
  const twice = names.findIndex((name, at) => KNOWN.includes(name) && names.indexOf(name) < at);
  if (twice >= 0)
    throw problemAt(header.line, labels[twice]!, "this column stands twice. Rename one.");
  const pairColumns = PAIR_FIELDS.map((name) => names.indexOf(name));
  if (pairColumns.includes(-1))
    throw problemAt(header.line, "1", "the header's quotes hide a column.");
  const [dt, hit, time, name] = KNOWN.slice(PAIR_FIELDS.length).map((each) => names.indexOf(each));
  // An empty field too many is harmless, unless a decimal comma may have pushed it there.
  const allowsTrailing = header.delimiter !== "," || KNOWN.slice(0, -1).includes(names[width - 1]!);

  return (record, line) => {
    const surplus = record.slice(width).some((field) => field.trim() !== "");
    if (record.length < width || surplus || (record.length > names.length && !allowsTrailing)) {
      const column = labels[record.length] ?? String(width + 1);
      const problem = `the row has ${plural(record.length, "field")}, but the header has ${width}.`;
      throw problemAt(line, column, `${problem} Look for a missing field, or a decimal comma.`);
    }
    const read = (at: number): number => {
      const value = fields[at === dt ? "span" : "number"](record[at]!, line, labels[at]!);
      if (value >= 0 || !NEVER_NEGATIVE.includes(names[at]!)) return value;
      throw problemAt(line, labels[at]!, `it must be 0 or more, but is ${value}.`);
    };
    const [a, b] = pairFrom(pairColumns.map(read));
    return {
      a,
      b,
      line,
      dt: dt! < 0 ? 1 : read(dt!),
      name: record[name!]?.trim(),
      hit: hit! < 0 ? undefined : fields.verdict(record[hit!]!, line, labels[hit!]!),
      time: time! < 0 ? undefined : fields.time(record[time!]!, line, labels[time!]!),
    };
  };
}
