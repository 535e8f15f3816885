import { parseDecimal } from "../text/format.ts";
import { problemAt, quoted } from "./row.ts";

const VERDICTS = new Map([
  ...["true", "1", "yes", "y", "t", "hit"].map((word) => [word, true] as const),
  ...["false", "0", "no", "n", "f", "miss"].map((word) => [word, false] as const),
]);
const NO_TIME = /^(|null|none|nil|undefined)$/i;
const INFINITE = /^([+−-]?)(inf|infinity|∞)$/i;
/** "1,234" is a fraction in Germany, and over a thousand in England. */
const MAY_BE_THOUSANDS = /^[+−-]?[1-9]\d{0,2},\d{3}$/;

/** Reads the fields of one file, which must keep to one decimal mark. */
export class Fields {
  #mark: "." | "," | undefined;
  #commaIsCertain: boolean;
  #doubt: Error | undefined;

  constructor(delimiter: string) {
    // Semicolons are what spreadsheets write where the comma is the decimal mark.
    this.#commaIsCertain = delimiter === ";";
  }

  number(field: string, line: number, column: string): number {
    const text = field.trim();
    const mark = text.includes(",") ? "," : text.includes(".") ? "." : undefined;
    const value = parseDecimal(mark === "," ? text.replace(",", ".") : text);
    if (value === undefined) {
      const problem = text === "" ? "it is empty" : `${quoted(text)} is not a number`;
      throw problemAt(
        line,
        column,
        `${problem}. Write a number such as -12.5, with no thousands separator.`,
      );
    }
    if (!Number.isFinite(value) || (value === 0 && /^[^e]*[1-9]/i.test(text))) {
      throw problemAt(line, column, `${quoted(text)} is beyond the range of a double.`);
    }
    if (mark && mark !== (this.#mark ??= mark)) {
      const problem = `${quoted(text)} has "${mark}" where earlier numbers have "${this.#mark}".`;
      throw (
        this.#doubt ??
        problemAt(line, column, `${problem} Use one decimal mark, and no thousands separator.`)
      );
    }
    if (mark === "," && !this.#commaIsCertain) {
      this.#commaIsCertain = !MAY_BE_THOUSANDS.test(text);
      const advice = "could have a decimal comma or a thousands separator. Use a decimal point.";
      this.#doubt = this.#commaIsCertain
        ? undefined
        : (this.#doubt ?? problemAt(line, column, `${quoted(text)} ${advice}`));
    }
    return value;
  }

  /** A number that may also be infinite. */
  span(field: string, line: number, column: string): number {
    const sign = INFINITE.exec(field.trim())?.[1];
    if (sign === undefined) return this.number(field, line, column);
    return sign === "" || sign === "+" ? Infinity : -Infinity;
  }

  time(field: string, line: number, column: string): number | null {
    if (NO_TIME.test(field.trim())) return null;
    return /^-?nan$/i.test(field.trim()) ? NaN : this.span(field, line, column);
  }

  verdict(field: string, line: number, column: string): boolean {
    const verdict = VERDICTS.get(field.trim().toLowerCase());
    if (verdict !== undefined) return verdict;
    const problem = field.trim() === "" ? "it is empty" : `${quoted(field)} is no verdict`;
    throw problemAt(line, column, `${problem}. Write true or false, 1 or 0, or yes or no.`);
  }

  /** Throws if the whole file left the meaning of a comma open. */
  finish(): void {
    if (this.#doubt) throw this.#doubt;
  }
}
