import type { Ball } from "../geometry/ball.ts";

/** One case of a file, with the user's own answer if the file has one. */
export interface CaseRow {
  a: Ball;
  b: Ball;
  dt: number;
  name?: string;
  /** In a JSON file, the number of the case. */
  line: number;
  hit?: boolean;
  /** Null for "no time". */
  time?: number | null;
}

export function problemAt(line: number, column: string, problem: string): Error {
  return new Error(`line ${line}, column ${column}: ${problem}`);
}

/** A user's text in a message: short, and with no control characters. */
export function quoted(text: string): string {
  return JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}…` : text);
}
