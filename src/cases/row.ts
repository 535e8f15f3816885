import { type Ball, PAIR_FIELDS } from "../geometry/ball.ts";
import type { Wall } from "../geometry/wall-face.ts";
import { WALL_FIELDS } from "../geometry/wall.ts";

export const WALL_COLUMNS = [...PAIR_FIELDS.slice(0, 5), ...WALL_FIELDS];
/** The columns that may hold a user's normal and point. */
export const TOUCH_COLUMNS = { normal: ["nx", "ny", "nz"], point: ["px", "py", "pz"] };

/** The columns that a file with these names needs: a pair's, unless more of a wall's are there. */
export function neededBy(names: readonly string[]): string[] {
  const missing = (needed: string[]): number =>
    needed.filter((name) => !names.includes(name)).length;
  const hasWall = WALL_FIELDS.some((name) => names.includes(name));
  return hasWall && missing(WALL_COLUMNS) < missing(PAIR_FIELDS) ? WALL_COLUMNS : PAIR_FIELDS;
}

/** What makes a pair of balls a pair of spheres. */
export const DEPTH_FIELDS = ["az", "avz", "bz", "bvz"] as const;

/** One case of a file, with the user's own answer if the file has one. */
export interface CaseRow {
  a: Ball;
  /** A row has one of these two. */
  b?: Ball;
  wall?: Wall;
  dt: number;
  depth?: Record<(typeof DEPTH_FIELDS)[number], number>;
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
