import { parseDecimal } from "../text/format.ts";
import { type Mark, type Numeral, numeralIn } from "./numerals.ts";
import { type Table, type TextRow, quoted } from "./row.ts";

const VERDICTS = new Map([
  ...["true", "1", "yes", "y", "t", "hit"].map((word) => [word, true] as const),
  ...["false", "0", "no", "n", "f", "miss"].map((word) => [word, false] as const),
]);
const NO_TIME = /^(|null|none|nil|undefined)$/i;
const INFINITE = /^([+−-]?)(inf|infinity|∞)$/i;

export function verdictIn(text: string): boolean | undefined {
  return VERDICTS.get(text.toLowerCase());
}

/** The value of a word that stands for a time. */
export function timeWord(text: string): number | null | undefined {
  if (NO_TIME.test(text)) return null;
  return /^-?nan$/i.test(text) ? NaN : infinityIn(text);
}

function infinityIn(text: string): number | undefined {
  const sign = INFINITE.exec(text)?.[1];
  if (sign === undefined) return undefined;
  return sign === "" || sign === "+" ? Infinity : -Infinity;
}

export function textAt({ fields }: TextRow, column: number): string {
  return fields[column]?.trim() ?? "";
}

/** Reads the fields of one file, which must keep to one decimal mark. */
export class Fields {
  #table: Table;
  #notes: string[];
  /** The mark that some number of the file has shown beyond doubt. */
  #shown: Mark | undefined;
  /** The first number like "1,234" that was taken for a fraction while no mark was shown. */
  #doubt: { mark: Mark; problem: Error } | undefined;
  #toldOfGrouping = false;

  /** `numbers` are some of the file's first, from which to learn its mark. */
  constructor(table: Table, numbers: string[], notes: string[]) {
    this.#table = table;
    this.#notes = notes;
    this.#shown = numbers.map(numeralIn).find((each) => each?.mark && !each.ifGrouped)?.mark;
  }

  problem(row: TextRow, column: number, problem: string): Error {
    return new Error(`${this.#table.place(row.line, column)}: ${problem}`);
  }

  number(row: TextRow, column: number): number {
    const text = textAt(row, column);
    const numeral = numeralIn(text);
    if (!numeral) throw this.#unfit(row, column, "is not a number", "a number such as -12.5");
    const { value, mark } = numeral;
    if (!Number.isFinite(value) || (value === 0 && /^[^e]*[1-9]/i.test(text))) {
      throw this.problem(row, column, `${quoted(text)} is beyond the range of a double.`);
    }
    return !mark || mark === this.#shown ? value : this.#settle(numeral, mark, row, column);
  }

  /** A polygon's corners, as "[x y x y …]" or as JSON. The decimal mark is always a point. */
  corners(row: TextRow, column: number): number[] {
    const text = textAt(row, column);
    const words =
      text.replaceAll(/\{"x":([^,]*),"y":([^}]*)\},?/g, "$1 $2 ").match(/[^\s[\]]+/g) ?? [];
    const numbers = words.flatMap((word) => parseDecimal(word) ?? []);
    if (numbers.length === words.length && numbers.length % 2 === 0) return numbers;
    throw this.#unfit(
      row,
      column,
      "is no list of corners",
      "x and y by turns, as in [0 0 4 0 0 2.5]",
    );
  }

  /** A number that may also be infinite. */
  span(row: TextRow, column: number): number {
    return infinityIn(textAt(row, column)) ?? this.number(row, column);
  }

  time(row: TextRow, column: number): number | null {
    const word = timeWord(textAt(row, column));
    return word === undefined ? this.number(row, column) : word;
  }

  verdict(row: TextRow, column: number): boolean {
    const verdict = verdictIn(textAt(row, column));
    if (verdict !== undefined) return verdict;
    throw this.#unfit(row, column, "is no verdict", "true or false, 1 or 0, or yes or no");
  }

  /** Deals with a file that never showed its mark. */
  finish(): void {
    if (this.#shown || !this.#doubt) return;
    // Semicolons are what spreadsheets write where the comma is the decimal mark.
    if (this.#doubt.mark === (this.#table.delimiter === ";" ? "," : ".")) return;
    if (this.#doubt.mark === ",") throw this.#doubt.problem;
    this.#notes.push(`${this.#doubt.problem.message} It was read as a fraction.`);
  }

  /** The value of a number whose mark is not yet known to be the file's. */
  #settle({ value, ifGrouped }: Numeral, mark: Mark, row: TextRow, column: number): number {
    const text = quoted(textAt(row, column));
    if (this.#doubt && this.#doubt.mark !== mark && !this.#shown) throw this.#doubt.problem;
    if (!this.#shown && ifGrouped) {
      const problem = `${text} could have a decimal mark or a thousands separator. Write no separator, or a fourth decimal.`;
      this.#doubt ??= { mark, problem: this.problem(row, column, problem) };
      return value;
    }
    if (mark === (this.#shown ??= mark)) return value;
    const others = `other numbers have the decimal mark "${this.#shown}"`;
    if (!ifGrouped) {
      throw this.problem(row, column, `${text} does not fit: ${others}. Use one decimal mark.`);
    }
    if (!this.#toldOfGrouping) {
      const place = this.#table.place(row.line, column);
      this.#notes.push(`${place}: ${text} was read as ${ifGrouped}, since ${others}.`);
    }
    this.#toldOfGrouping = true;
    return ifGrouped;
  }

  #unfit(row: TextRow, column: number, complaint: string, wanted: string): Error {
    const text = textAt(row, column);
    const absent = row.fields[column] === undefined ? "it is missing" : "it is empty";
    const problem = text === "" ? absent : `${quoted(text)} ${complaint}`;
    return this.problem(row, column, `${problem}. Write ${wanted}.`);
  }
}
