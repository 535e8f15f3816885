import { textAt, timeWord } from "./fields.ts";
import { numeralIn } from "./numerals.ts";
import { type TextRow, neededBy } from "./row.ts";

const FENCE = /^(```|~~~)/;
const TOTAL = /^(grand |sub)?(totals?|totale|totaal|sum|summe|suma|gesamt|итого|合計|合计):?$/i;
/** A spreadsheet may show its sums rounded. */
const SUM_TOLERANCE = 0.01;

/**
 * Drops what people put around a table: units under the header, totals at the end, and a Markdown
 * fence with the prose after it. `check` sees every row that stays.
 */
export function trimmer(
  names: string[],
  notes: string[],
  check: (row: TextRow) => void,
): (rows: Iterable<TextRow>, isLast: boolean) => Generator<TextRow> {
  const pair = neededBy(names).map((name) => names.indexOf(name));
  const radius = names.indexOf("ar");
  let [isFirst, isPastFence, radii] = [true, false, 0];
  let total: TextRow | undefined;
  return function* (rows, isLast) {
    for (const row of rows) {
      if (row.fields.length < pair.length && (isPastFence ||= FENCE.test(textAt(row, 0)))) continue;
      // Only the last row can be a total.
      if (total) {
        check(total);
        yield total;
      }
      total = isTotal(row, pair, radius, radii) ? row : undefined;
      if (total) continue;
      if (isFirst && isUnits(row, pair)) {
        notes.push(`line ${row.line} has no numbers, and was skipped as a row of units.`);
      } else {
        check(row);
        radii += numeralIn(textAt(row, radius))?.value ?? 0;
        yield row;
      }
      isFirst = false;
    }
    if (isLast && total) notes.push(`line ${total.line} was skipped as a row of totals.`);
  };
}

function isUnits(row: TextRow, pair: number[]): boolean {
  const texts = pair.map((column) => textAt(row, column)).filter((text) => text !== "");
  return texts.length > 1 && texts.every((text) => /^\D/.test(text) && isWord(text));
}

function isWord(text: string): boolean {
  return !numeralIn(text) && timeWord(text) === undefined;
}

/** A whole case that is only named "total" is none: its radius is not the sum of those above. */
function isTotal(row: TextRow, pair: number[], radius: number, radii: number): boolean {
  if (!row.fields.some((field) => TOTAL.test(field!.trim()))) return false;
  if (pair.some((column) => !numeralIn(textAt(row, column)))) return true;
  const { value, ifGrouped = value } = numeralIn(textAt(row, radius))!;
  return radii > 0 && [value, ifGrouped].some((sum) => Math.abs(sum / radii - 1) < SUM_TOLERANCE);
}
