import { parseDecimal } from "../text/format.ts";

export type Mark = "." | ",";

export interface Numeral {
  value: number;
  /** The decimal mark that the text shows, or that its grouping implies. */
  mark?: Mark;
  /** For "1,234", a fraction in Germany and over a thousand in England: the larger reading. */
  ifGrouped?: number;
}

const GROUPED = /^([+-]?[1-9]\d{0,2}([.,'’\s])\d{3}(?:\2\d{3})*)(?:(?!\2)([.,])(\d+))?$/;
const MAY_BE_GROUPED = /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/;
/** From a full-width character down to its ASCII twin. */
const FULL_WIDTH_OFFSET = 0xfee0;

/** A number as programs, spreadsheets and people write it. */
export function numeralIn(text: string): Numeral | undefined {
  return plain(text) ?? grouped(text) ?? restyled(text);
}

function plain(text: string): Numeral | undefined {
  const mark = text.includes(",") ? "," : text.includes(".") ? "." : undefined;
  const value = parseDecimal(mark === "," ? text.replace(",", ".") : text);
  if (value === undefined) return undefined;
  if (text.at(-4) !== mark || !MAY_BE_GROUPED.test(text.replace("−", "-"))) return { value, mark };
  return { value, mark, ifGrouped: parseDecimal(text.replace(/[.,]/, "")) };
}

function grouped(text: string): Numeral | undefined {
  const [, whole, separator, mark, fraction = ""] = GROUPED.exec(text) ?? [];
  if (!whole || !separator) return undefined;
  const implied = separator === "," ? "." : separator === "." ? "," : undefined;
  const value = Number(`${whole.replaceAll(separator, "")}.${fraction}`);
  return { value, mark: (mark as Mark | undefined) ?? implied };
}

/** Full-width digits, and the minus signs of typography and accounting. */
function restyled(text: string): Numeral | undefined {
  const usual = text
    .replace(/[！-～]/g, (wide) => String.fromCodePoint(wide.codePointAt(0)! - FULL_WIDTH_OFFSET))
    .replace(/[−–]/g, "-")
    .replace(/^\((.+)\)$|^(.+)-$/, "-$1$2");
  return plain(usual) ?? grouped(usual);
}
