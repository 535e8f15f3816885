import { shapesIn } from "../shapes/case.ts";
import type { Shape, ShapeKind } from "../shapes/kind.ts";
import { pairInWords } from "../shapes/kinds.ts";
import { caseColumnsOf } from "../shapes/printed.ts";
import { SPHERES } from "../shapes/sphere/sphere.ts";
import { listed, messageOf } from "../text/format.ts";
import { type Columns, type ReadOptions, type UnreadColumn, columnsOf } from "./columns.ts";
import { HEAD_SIZE, OTHER_ENCODING, lineLimiter } from "./decode.ts";
import { Fields, textAt } from "./fields.ts";
import { type Header, WANTED } from "./header.ts";
import { readCsv } from "./read-csv.ts";
import { looksLikeJson, readJson } from "./read-json.ts";
import {
  type CaseRow,
  DEPTH_FIELDS,
  type Table,
  type TextRow,
  columnsNeeded,
  quoted,
} from "./row.ts";

export interface CaseFile {
  /** The names of the columns that are read as the user's answer. */
  answers: string[];
  unread: UnreadColumn[];
  /** What was skipped or assumed. Complete once every row has been read. */
  notes: string[];
}

/** How many rows are looked at to tell the decimal mark, and what a column holds. */
const SAMPLE_SIZE = 256;

const SIZES = ["r", "w", "h"];

interface Opened {
  file: CaseFile;
  first: Generator<CaseRow>;
  more: (text: string, isLast: boolean) => Generator<CaseRow>;
}

/** Tells a file's layout and columns from `text`, its opening. JSON must be whole. */
export function open(
  text: string,
  isWhole: boolean,
  header: Header | undefined,
  options: ReadOptions,
): Opened {
  const notes: string[] = [];
  const table = tableOf(text, isWhole, header, notes);
  const [sample, rows] = peek(table.rows);
  const columns = columnsOf(table.names, sample, options);
  const { kind, pair, normal, point, dt, hit, time, unread } = columns;
  const absent = caseColumnsOf(kind)
    .flat()
    .filter((_, at) => pair[at] === -1);
  const lacking = absent.filter((name) => columnsNeeded(kind).includes(name));
  if (lacking.length > 0)
    throw new Error(`it lacks ${listed(lacking)}, which ${pairInWords(kind)} need.`);
  if (absent.length > 0) notes.push(`It has no ${absent.join(" or ")}, so 0 was taken for that.`);
  const numeric = [...pair, ...normal, ...point, dt, time];
  const numbers = sample.flatMap((row) => numeric.map((column) => textAt(row, column)));
  const fields = new Fields(table, numbers, notes);
  const asWritten = (name: string): string => table.written?.[table.names.indexOf(name)] ?? name;
  const answers = [hit, time].flatMap((column) => table.names[column] ?? []);
  if (answers.includes("t") && !options.isAnswer) {
    notes.push("Column t was read as your time of impact. If it is something else, rename it.");
  }
  if (dt >= 0 && table.names[dt] !== "dt")
    notes.push(
      `Column ${quoted(asWritten(table.names[dt]!))} was read as the step, in the velocities' unit of time.`,
    );
  if (point.length > 0 && !options.isAnswer)
    notes.push(
      "Columns px and py were read as your point of contact. If they are something else, rename them.",
    );
  if (kind === SPHERES && !options.spheres) {
    notes.push(
      `It has ${listed(DEPTH_FIELDS)}, so it was read as spheres. For circles, rename those.`,
    );
  }
  function* cases(some: Iterable<TextRow>, isLast: boolean): Generator<CaseRow> {
    for (const row of some) yield rowFrom(row, columns, fields, options.step);
    if (isLast) fields.finish();
  }
  return {
    file: {
      answers,
      unread: unread.map((each) => ({ ...each, name: asWritten(each.name) })),
      notes,
    },
    first: cases(rows, isWhole),
    more: (piece, isLast) => cases(table.more(piece, isLast), isLast),
  };
}

export function isJson(text: string, header: Header | undefined): boolean {
  return header?.missing.length !== 0 && looksLikeJson(text.slice(0, HEAD_SIZE));
}

function tableOf(
  text: string,
  isWhole: boolean,
  header: Header | undefined,
  notes: string[],
): Table {
  if (isJson(text, header)) return readJson(text);
  if (header?.missing.length === 0)
    return readCsv(text.slice(header.offset), isWhole, header, notes);
  if (header && !text.includes("\0")) {
    throw new Error(`line ${header.line}: the header lacks ${listed(header.missing)}. ${WANTED}`);
  }
  if (text.includes("\0")) throw new Error(OTHER_ENCODING);
  // An endless line deserves its own message.
  lineLimiter(1)(text);
  throw new Error(
    `${text.trim() === "" ? "it is empty" : "it has no header near its top"}. ${WANTED}`,
  );
}

/** The first rows, and then all. An error waits its turn: the rows before it show where a program stopped. */
function peek(rows: Generator<TextRow>): [TextRow[], Iterable<TextRow>] {
  const sample: TextRow[] = [];
  const errors: unknown[] = [];
  try {
    for (let next; sample.length < SAMPLE_SIZE && !(next = rows.next()).done;)
      sample.push(next.value);
  } catch (error) {
    errors.push(error);
  }
  function* all(): Generator<TextRow> {
    yield* sample;
    if (errors.length > 0) throw errors[0];
    yield* rows;
  }
  return [sample, all()];
}

function rowFrom(row: TextRow, columns: Columns, fields: Fields, usualStep = 1): CaseRow {
  const { kind, pair, dt, name, hit, time } = columns;
  const step = has(row, dt) ? fields.span(row, dt) : usualStep;
  if (step < 0) throw fields.problem(row, dt, `it must be 0 or more, but is ${step}.`);
  const count = kind.a.fields.length;
  const found: CaseRow = {
    a: shapeAt(kind.a, pair.slice(0, count), row, fields),
    [kind.second]: shapeAt(kind.b, pair.slice(count), row, fields),
    dt: step,
    line: row.line,
    name: has(row, name) ? textAt(row, name) : undefined,
    hit: has(row, hit) ? fields.verdict(row, hit) : undefined,
    time: has(row, time) ? fields.time(row, time) : undefined,
  };
  try {
    kind.check(...shapesIn(found), step);
  } catch (cause) {
    throw fields.problem(row, pair.at(-1)!, `${messageOf(cause)}.`);
  }
  for (const part of ["normal", "point"] as const) {
    if (columns[part].length > 0)
      found[part] = columns[part].map((column) => fields.time(row, column));
  }
  return found;
}

function shapeAt(kind: ShapeKind, columns: number[], row: TextRow, fields: Fields): Shape {
  const numbers = columns.flatMap((column, at) =>
    kind.fields[at] === "corners"
      ? fields.corners(row, column)
      : !has(row, column) && kind.optional?.includes(kind.fields[at]!)
        ? 0
        : fields.number(row, column),
  );
  const negative = numbers.findIndex((value, at) => value < 0 && SIZES.includes(kind.fields[at]!));
  if (negative < 0) return kind.from(numbers);
  throw fields.problem(
    row,
    columns[negative]!,
    `it must be 0 or more, but is ${numbers[negative]}.`,
  );
}

function has(row: TextRow, column: number): boolean {
  return column >= 0 && row.fields[column] !== undefined;
}
