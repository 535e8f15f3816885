import { pairFrom } from "../geometry/ball.ts";
import type { Wall } from "../geometry/wall-face.ts";
import { listed } from "../text/format.ts";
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
  WALL_COLUMNS,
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
  const { pair, depth, normal, point, dt, hit, time, unread } = columns;
  const lacking = DEPTH_FIELDS.filter((_, at) => depth[at] === -1);
  if (lacking.length > 0) throw new Error(`it lacks ${listed(lacking)}, which spheres need.`);
  const absent = WALL_COLUMNS.filter((_, at) => pair[at] === -1);
  if (absent.length > 0) throw new Error(`it lacks ${listed(absent)}, which walls need.`);
  if (options.spheres && pair.length === WALL_COLUMNS.length)
    throw new Error("it holds walls, which are flat. Leave out --spheres.");
  const numeric = [...pair, ...depth, ...normal, ...point, dt, time];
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
  if (depth.length > 0 && !options.spheres) {
    notes.push(
      `It has ${listed(DEPTH_FIELDS)}, so it was read as spheres. For circles, rename those.`,
    );
  }
  function* cases(some: Iterable<TextRow>, isLast: boolean): Generator<CaseRow> {
    for (const row of some) yield caseOf(row, columns, fields, options.step);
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

function caseOf(row: TextRow, columns: Columns, fields: Fields, usualStep = 1): CaseRow {
  const { pair, depth, dt, name, hit, time } = columns;
  const numbers = pair.map((column) => fields.number(row, column));
  const [a, b] = pairFrom(numbers);
  const step = has(row, dt) ? fields.span(row, dt) : usualStep;
  const least = Math.min(a.r, numbers[9] ?? 0, step);
  if (least < 0) {
    const column = least === step ? dt : pair[least === a.r ? 4 : 9]!;
    throw fields.problem(row, column, `it must be 0 or more, but is ${least}.`);
  }
  const found: CaseRow = {
    a,
    ...(pair.length === WALL_COLUMNS.length ? { wall: wallFrom(numbers.slice(-4)) } : { b }),
    dt: step,
    line: row.line,
    name: has(row, name) ? textAt(row, name) : undefined,
    hit: has(row, hit) ? fields.verdict(row, hit) : undefined,
    time: has(row, time) ? fields.time(row, time) : undefined,
  };
  for (const part of ["normal", "point"] as const) {
    if (columns[part].length > 0)
      found[part] = columns[part].map((column) => fields.time(row, column));
  }
  if (depth.length === 0) return found;
  const [az, avz, bz, bvz] = depth.map((column) => fields.number(row, column));
  found.depth = { az: az!, avz: avz!, bz: bz!, bvz: bvz! };
  return found;
}

function wallFrom([x1, y1, x2, y2]: number[]): Wall {
  return { x1: x1!, y1: y1!, x2: x2!, y2: y2! };
}

function has(row: TextRow, column: number): boolean {
  return column >= 0 && row.fields[column] !== undefined;
}
