import { PAIR_FIELDS } from "../geometry/ball.ts";
import { listed } from "../text/format.ts";
import { HEAD_SIZE } from "./decode.ts";
import { neededBy } from "./row.ts";

export interface Header {
  /** Counting from 1. */
  line: number;
  /** Where that line starts in the text. */
  offset: number;
  delimiter: string;
  /** In lower case, and as written. */
  names: string[];
  written: string[];
  missing: string[];
}

const DELIMITERS = [",", ";", "\t", "|"];
/** A line with this many of the pair's columns, or this many names of any kind, is a header and not a title. */
const FEWEST = { known: 3, named: 6 };
const isName = (field: string): boolean => /^\p{L}/u.test(field);

export const WANTED = `A case file needs the columns ${listed(PAIR_FIELDS)}, and may have name, dt, hit and time. A box has aw and ah, or bw and bh, in place of a radius. A wall's x1, y1, x2 and y2 may stand in place of b's.`;

function columnName(field: string): string {
  return field
    .trim()
    .replace(/^"(.*)"$/s, "$1")
    .trim();
}

/** The line, under any title, that comes nearest to naming all the columns. */
export function findHeader(head: string): Header | undefined {
  let best: Header | undefined;
  let [delimiters, offset] = [DELIMITERS, 0];
  for (const [index, text] of head.split("\n").entries()) {
    if (offset > HEAD_SIZE) break;
    const declared = /^"?sep=(.)/i.exec(text)?.[1];
    if (declared) delimiters = [declared, ...DELIMITERS];
    for (const delimiter of delimiters) {
      const written = fieldsAt(head, offset, text, delimiter).map(columnName);
      const names = written.map((name) => name.toLowerCase());
      const missing = neededBy(names).filter((name) => !names.includes(name));
      const found = { line: index + 1, offset, delimiter, names, written, missing };
      if (missing.length === 0) return found;
      const isHeader =
        PAIR_FIELDS.length - missing.length >= FEWEST.known ||
        names.filter(isName).length >= FEWEST.named;
      if (isHeader && missing.length < (best?.missing.length ?? Infinity)) best = found;
    }
    offset += text.length + 1;
  }
  return best;
}

/** The fields of the row that starts with `line`. A quoted one may run on into later lines. */
function fieldsAt(head: string, offset: number, line: string, delimiter: string): string[] {
  if (!line.includes('"')) return line.split(delimiter);
  const mark = `\\u{${delimiter.codePointAt(0)!.toString(16)}}`;
  const field = new RegExp(`( *"(?:[^"]|"")*" *|[^${mark}\\n]*)(${mark}|\\n|$)`, "uy");
  field.lastIndex = offset;
  const fields: string[] = [];
  for (let end = delimiter; end === delimiter;) {
    const found = field.exec(head);
    fields.push(found?.[1] ?? "");
    end = found?.[2] ?? "";
  }
  return fields;
}
