import { createHash } from "node:crypto";
import { gunzipSync, gzipSync } from "node:zlib";
import { isCellMap } from "../sweep/cell-map.ts";
import { overviewOf } from "../sweep/measurement.ts";
import { MOST_KEPT_CELLS } from "../sweep/run.ts";
import type { Space } from "../sweep/space.ts";
import { figure, messageOf, readable } from "../text/format.ts";
import type { Pin, PinnedTable } from "../report/pin.ts";
import { type StoredTable, storedTable, tableFrom } from "./table.ts";

export const FORMAT = 2;

export interface Axes {
  /** The axes, in words. */
  space: string;
  /** Tells apart axes that the words do not. */
  digest: string;
}

/**
 * One result as a baseline holds it. Its cells are unpacked only once the present run says how many
 * there must be, so a damaged file cannot claim gigabytes.
 */
export type Pinned =
  | (Axes & { kind: "sweep"; classes: readonly string[]; unpack(size: number): Uint8Array })
  | (Axes & { kind: "measurement"; unpack(size: number): Float64Array })
  | { kind: "number"; number: number }
  | { kind: "table"; rows: PinnedTable };

export interface Baseline {
  format: number;
  /** The notebook that it was made from. */
  source?: string;
  pins: Map<string, Pinned>;
}

interface StoredFile {
  format: number;
  source?: string;
  sweeps: Record<string, Stored>;
  /** Apart from `sweeps`, so that a sweptlab that knows no tables still reads the rest. */
  tables?: Record<string, StoredTable>;
}

interface Stored extends Partial<Axes> {
  classes?: readonly string[];
  /** By name; in format 1, in the order of `classes`. */
  counts?: Record<string, number> | number[];
  cells?: string;
  summary?: Record<string, string>;
  numbers?: string;
  /** JSON has no NaN or Infinity, so those are text. */
  number?: number | string;
}

export function axesOf(space: Space): Axes {
  const hash = createHash("sha256").update(space.describe());
  for (const { values } of space.axes) hash.update(values.join());
  return { space: space.describe(), digest: hash.digest("hex").slice(0, 16) };
}

export function encode(pins: Map<string, Pin>, source?: string): string {
  const sweeps: [string, Stored][] = [];
  const tables: [string, StoredTable][] = [];
  for (const [name, { result }] of pins) {
    if (Array.isArray(result)) tables.push([name, storedTable(result)]);
    else sweeps.push([name, storedOf(result)]);
  }
  const file: StoredFile = { format: FORMAT, source, sweeps: Object.fromEntries(sweeps) };
  if (tables.length > 0) file.tables = Object.fromEntries(tables);
  return `${JSON.stringify(file, null, 2)}\n`;
}

function storedOf(result: Exclude<Pin["result"], PinnedTable>): Stored {
  if (typeof result === "number")
    return { number: Number.isFinite(result) ? result : String(result) };
  const axes = axesOf(result.space);
  if (isCellMap(result))
    return { ...axes, classes: result.classes, counts: result.tally, cells: pack(result.cells) };
  const summary = Object.entries(overviewOf(result.numbers)).map(
    ([name, value]) => [name, readable(value)] as const,
  );
  return { ...axes, summary: Object.fromEntries(summary), numbers: pack(result.numbers) };
}

function pack(cells: Uint8Array | Float64Array): string {
  return gzipSync(new Uint8Array(cells.buffer, cells.byteOffset, cells.byteLength)).toString(
    "base64",
  );
}

/** `file` is only for messages. */
export function decode(text: string, file: string): Baseline {
  function checked<Result>(read: () => Result): Result {
    try {
      return read();
    } catch (cause) {
      const advice = "Restore it from version control, or delete it and pin again.";
      throw new Error(`${file} is damaged (${messageOf(cause)}). ${advice}`, { cause });
    }
  }
  const {
    format,
    source,
    sweeps,
    tables = {},
  } = checked(() => ({ ...JSON.parse(text.trim()) }) as StoredFile);
  if (typeof format === "number" && format > FORMAT) {
    throw new Error(
      `${file} has the newer format ${format}, and this sweptlab reads up to format ${FORMAT}. Upgrade sweptlab.`,
    );
  }
  return checked(() => {
    if (format !== 1 && format !== FORMAT) throw new Error("it names no known format");
    const pins = new Map<string, Pinned>();
    for (const [name, stored] of Object.entries(sweeps)) pins.set(name, pinnedOf(stored, checked));
    for (const [name, stored] of Object.entries(tables)) {
      pins.set(name, { kind: "table", rows: tableFrom(stored) });
    }
    return { format, source, pins };
  });
}

function pinnedOf(stored: Stored, checked: <Result>(read: () => Result) => Result): Pinned {
  const { space, digest, classes = [], counts, cells, numbers, number } = stored;
  if (typeof number === "number" || /^(NaN|-?Infinity)$/.test(number ?? "")) {
    return { kind: "number", number: Number(number) };
  }
  if (![space, digest, cells ?? numbers, ...classes].every((field) => typeof field === "string")) {
    throw new Error("a field is missing");
  }
  const axes = { space: space!, digest: digest! };
  if (numbers !== undefined) {
    const unpack = (size: number): Float64Array =>
      new Float64Array(
        new Uint8Array(unpacked(numbers, size * Float64Array.BYTES_PER_ELEMENT)).buffer,
      );
    return { kind: "measurement", ...axes, unpack: (size) => checked(() => unpack(size)) };
  }

  const claimed = Array.isArray(counts) ? counts : classes.map((name) => counts![name]!);
  const total = claimed.reduce((sum, count) => sum + count, 0);
  if (!(total <= MOST_KEPT_CELLS)) throw new Error(`its counts claim ${figure(total)} cells`);
  const unpack = (size: number): Uint8Array => {
    const codes = unpacked(cells!, size);
    const tally = classes.map(() => 0);
    for (let index = 0; index < codes.length; index++) tally[codes[index]!]!++;
    if (String(tally) !== String(claimed)) throw new Error("its counts and cells disagree");
    return codes;
  };
  return { kind: "sweep", ...axes, classes, unpack: (size) => checked(() => unpack(size)) };
}

function unpacked(packed: string, length: number): Uint8Array {
  const disagreement = new Error("its cells and axes disagree");
  try {
    const bytes = gunzipSync(Buffer.from(packed, "base64"), { maxOutputLength: length });
    if (bytes.length === length) return bytes;
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
  }
  throw disagreement;
}
