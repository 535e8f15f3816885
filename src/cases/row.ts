import type { Example } from "../shapes/case.ts";
import type { PairKind, Shape } from "../shapes/kind.ts";
import { pairKindOf } from "../shapes/kinds.ts";
import { caseColumnsOf } from "../shapes/printed.ts";

/** The columns that may hold a user's normal and point. */
export const TOUCH_COLUMNS = { normal: ["nx", "ny", "nz"], point: ["px", "py", "pz"] };

/** The flat kinds of a file with these names, told as a shape's are from its fields. */
export function kindIn(names: readonly string[]): PairKind {
  const shapeOf = (prefix: string): Shape => {
    const own = names.filter((name) => name.startsWith(prefix)).map((name) => name.slice(1));
    const ends = prefix === "b" ? names.filter((name) => /^[xy][12]$/.test(name)) : [];
    // A log may have any columns beside those of a ball.
    const isBall = own.includes("x") && own.includes("r") && !own.includes("corners");
    const fields = isBall ? ["x", "r"] : [...own, ...ends].filter((field) => field !== "z");
    return Object.fromEntries(fields.map((field) => [field, 0])) as object as Shape;
  };
  return pairKindOf(shapeOf("a"), shapeOf("b"));
}

/** The columns that a file with these names needs. */
export function neededBy(names: readonly string[]): string[] {
  return columnsNeeded(kindIn(names));
}

/** b may leave out what its kind does not need, as a tile does its velocity. */
export function columnsNeeded(kind: PairKind): string[] {
  const [ofA, ofB] = caseColumnsOf(kind);
  return [...ofA, ...ofB.filter((_, at) => !kind.b.optional?.includes(kind.b.fields[at]!))];
}

/** What makes a pair of balls a pair of spheres. */
export const DEPTH_FIELDS = ["az", "avz", "bz", "bvz"] as const;

/** One case of a file, with the user's own answer if the file has one. */
export interface CaseRow extends Example {
  name?: string;
  /** In a JSON file, the number of the case. */
  line: number;
  hit?: boolean;
  /** Null for "no time". */
  time?: number | null;
  normal?: (number | null)[];
  point?: (number | null)[];
}

/** A row as text. Only in JSON can a field be left out. */
export interface TextRow {
  fields: (string | undefined)[];
  line: number;
}

/** A CSV or JSON file, before its fields are given a meaning. */
export interface Table {
  /** In lower case. */
  names: string[];
  /** The same as a CSV file spells them. */
  written?: string[];
  /** The rows of the text that the table was opened on. */
  rows: Generator<TextRow>;
  /** The rows that a further piece of text completes. */
  more: (text: string, isLast: boolean) => Iterable<TextRow>;
  /** Set for CSV. */
  delimiter?: string;
  /** Says where a field stands, for a message. */
  place: (line: number, column: number) => string;
}

/** A user's text in a message: short, and with no control characters. */
export function quoted(text: string): string {
  return JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}…` : text);
}
