import { createHash } from "node:crypto";
import { gunzipSync, gzipSync } from "node:zlib";
import type { CellMap } from "../sweep/cell-map.ts";
import { messageOf } from "../text/format.ts";

const FORMAT = 1;

/** One sweep as a baseline holds it. */
export interface Pinned {
  /** The axes, in words. */
  space: string;
  /** Tells apart axes that the words do not. */
  digest: string;
  classes: readonly string[];
  cells: Uint8Array;
}

export type Baseline = Map<string, Pinned>;

interface Stored {
  space: string;
  digest: string;
  classes: readonly string[];
  /** For readers of a diff. */
  counts: number[];
  /** One byte a cell, gzipped, in base 64. */
  cells: string;
}

export function pinnedOf({ space, classes, cells }: CellMap): Pinned {
  const hash = createHash("sha256").update(space.describe());
  for (const { values } of space.axes) hash.update(values.join());
  return { space: space.describe(), digest: hash.digest("hex").slice(0, 16), classes, cells };
}

export function encode(maps: Map<string, CellMap>): string {
  const sweeps = Array.from(maps, ([name, map]): [string, Stored] => {
    const { cells, ...rest } = pinnedOf(map);
    const counts = map.classes.map((each) => map.tally[each]!);
    return [name, { ...rest, counts, cells: gzipSync(cells).toString("base64") }];
  });
  return `${JSON.stringify({ format: FORMAT, sweeps: Object.fromEntries(sweeps) }, null, 2)}\n`;
}

/** `file` is only for messages. */
export function decode(text: string, file: string): Baseline {
  let format: unknown;
  try {
    const stored = JSON.parse(text.trim()) as { format: unknown; sweeps: Record<string, Stored> };
    format = stored.format;
    if (format !== FORMAT) throw new Error("it names no known format");
    return new Map(Object.entries(stored.sweeps).map(([name, each]) => [name, unpack(each)]));
  } catch (cause) {
    throw new Error(
      typeof format === "number" && format > FORMAT
        ? `${file} has the newer format ${format}, and this sweptlab reads format ${FORMAT}. Upgrade sweptlab.`
        : `${file} is damaged (${messageOf(cause)}). Restore it from version control, or delete it and pin again.`,
      { cause },
    );
  }
}

function unpack({ space, digest, classes, counts, cells: packed }: Stored): Pinned {
  if (![space, digest, packed, ...classes].every((field) => typeof field === "string")) {
    throw new Error("a field is missing");
  }
  const size = counts.reduce((sum, count) => sum + count, 0);
  const cells = gunzipSync(Buffer.from(packed, "base64"), { maxOutputLength: size });
  const tally = classes.map(() => 0);
  for (let index = 0; index < cells.length; index++) tally[cells[index]!]!++;
  if (String(tally) !== String(counts)) throw new Error("its counts and cells disagree");
  return { space, digest, classes, cells };
}
