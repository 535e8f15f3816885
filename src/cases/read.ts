import { pairFrom } from "../geometry/ball.ts";
import { listed } from "../text/format.ts";
import { type Columns, type ReadOptions, type UnreadColumn, columnsOf } from "./columns.ts";
import { decode, limitLines, withHead } from "./decode.ts";
import { Fields, textAt } from "./fields.ts";
import { WANTED, findHeader } from "./header.ts";
import { readCsv } from "./read-csv.ts";
import { looksLikeJson, readJson } from "./read-json.ts";
import { type CaseRow, DEPTH_FIELDS, type Table, type TextRow } from "./row.ts";

export interface CaseFile extends AsyncIterable<CaseRow> {
  /** The names of the columns that are read as the user's answer. */
  answers: string[];
  unread: UnreadColumn[];
  /** What was skipped or assumed. Complete once every row has been read. */
  notes: string[];
}

/** How many rows are looked at to tell the decimal mark, and what a column holds. */
const SAMPLE_SIZE = 256;

/** The cases of a file, whatever its encoding and layout. CSV is read in constant memory. */
export async function readCases(
  bytes: AsyncIterable<Buffer>,
  options: ReadOptions = {},
): Promise<CaseFile> {
  const notes: string[] = [];
  const table = await readTable(bytes, notes);
  const rest = table.rows[Symbol.asyncIterator]();
  const sample: TextRow[] = [];
  // The rows before a broken one are still handed out: they show where a program stopped.
  let failure: { error: unknown } | undefined;
  try {
    for (let next = await rest.next(); !next.done; next = await rest.next()) {
      if (sample.push(next.value) === SAMPLE_SIZE) break;
    }
  } catch (error) {
    failure = { error };
  }

  const columns = columnsOf(table.names, sample, options);
  const { pair, depth, dt, hit, time, unread } = columns;
  const lacking = DEPTH_FIELDS.filter((_, at) => depth[at] === -1);
  if (lacking.length > 0) throw new Error(`it lacks ${listed(lacking)}, which spheres need.`);
  const numeric = [...pair, ...depth, dt, time];
  const numbers = sample.flatMap((row) => numeric.map((column) => textAt(row, column)));
  const fields = new Fields(table, numbers, notes);
  const answers = [hit, time].flatMap((column) => table.names[column] ?? []);
  if (answers.includes("t") && !options.isAnswer) {
    notes.push("Column t was read as your time of impact. If it is something else, rename it.");
  }
  return {
    answers,
    unread,
    notes,
    async *[Symbol.asyncIterator]() {
      try {
        for (const row of sample) yield caseOf(row, columns, fields);
        if (failure) throw failure.error;
        for (let next = await rest.next(); !next.done; next = await rest.next()) {
          yield caseOf(next.value, columns, fields);
        }
        fields.finish();
      } finally {
        await rest.return?.();
      }
    },
  };
}

async function readTable(bytes: AsyncIterable<Buffer>, notes: string[]): Promise<Table> {
  const text = withHead(decode(bytes), (pieces) => pieces.join(""));
  const head = ((await text.next()).value as string | undefined) ?? "";
  async function* from(offset: number): AsyncGenerator<string> {
    yield head.slice(offset);
    yield* text;
  }

  const header = findHeader(head);
  if (header?.missing.length === 0) return readCsv(from(header.offset), header, notes);
  if (looksLikeJson(head)) return readJson(from(0));
  if (header)
    throw new Error(`line ${header.line}: the header lacks ${listed(header.missing)}. ${WANTED}`);
  // An endless first line deserves its own message.
  if (!head.includes("\n"))
    for await (const piece of limitLines(from(0), 1)) if (piece.includes("\n")) break;
  throw new Error(
    `${head.trim() === "" ? "it is empty" : "it has no header near its top"}. ${WANTED}`,
  );
}

function caseOf(row: TextRow, columns: Columns, fields: Fields): CaseRow {
  const { pair, depth, dt, name, hit, time } = columns;
  const [a, b] = pairFrom(pair.map((column) => fields.number(row, column)));
  const step = has(row, dt) ? fields.span(row, dt) : 1;
  const least = Math.min(a.r, b.r, step);
  if (least < 0) {
    const column = least === step ? dt : pair[least === a.r ? 4 : 9]!;
    throw fields.problem(row, column, `it must be 0 or more, but is ${least}.`);
  }
  const found: CaseRow = {
    a,
    b,
    dt: step,
    line: row.line,
    name: has(row, name) ? textAt(row, name) : undefined,
    hit: has(row, hit) ? fields.verdict(row, hit) : undefined,
    time: has(row, time) ? fields.time(row, time) : undefined,
  };
  if (depth.length === 0) return found;
  const [az, avz, bz, bvz] = depth.map((column) => fields.number(row, column));
  found.depth = { az: az!, avz: avz!, bz: bz!, bvz: bvz! };
  return found;
}

function has(row: TextRow, column: number): boolean {
  return column >= 0 && row.fields[column] !== undefined;
}
