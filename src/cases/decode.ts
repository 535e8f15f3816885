import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { figure } from "../text/format.ts";

export const LONGEST_LINE = 1_000_000;
/** How much is looked at to tell a file's layout. */
export const HEAD_SIZE = 65_536;

export const OTHER_ENCODING =
  "it is not UTF-8: it may be Windows-1252, or UTF-16 without a byte-order mark. " +
  'Save it as UTF-8, which a spreadsheet calls "CSV UTF-8".';

/** Turns a file's bytes into text, piece by piece: no byte-order mark, and every line end "\n". */
export function decoderFor(head: Buffer): (bytes: Buffer, isLast: boolean) => string {
  const decoder = new TextDecoder(getBOMEncoding(head) ?? undefined, { fatal: true });
  let endedInReturn = false;
  return (bytes, isLast) => {
    const text = decoded(decoder, bytes, isLast);
    const fresh = endedInReturn ? text.replace(/^\n/, "") : text;
    if (text !== "") endedInReturn = text.endsWith("\r");
    return fresh.replace(/\r+\n?/g, (end) => (end.endsWith("\n") ? "\n" : "\n".repeat(end.length)));
  };
}

function decoded(decoder: TextDecoder, bytes: Buffer, isLast: boolean): string {
  try {
    return decoder.decode(bytes, { stream: !isLast });
  } catch (cause) {
    throw new Error(OTHER_ENCODING, { cause });
  }
}

/** Is shown a text piece by piece, and refuses an endless line before it can fill the memory. */
export function lineLimiter(firstLine: number): (piece: string) => void {
  let [line, length] = [firstLine, 0];
  return (piece) => {
    for (let start = 0; ; line++, length = 0) {
      const end = piece.indexOf("\n", start);
      length += (end < 0 ? piece.length : end) - start;
      if (length > LONGEST_LINE) throw lineTooLong(line);
      if (end < 0) return;
      start = end + 1;
    }
  };
}

export function lineTooLong(line: number): Error {
  return new Error(
    `line ${line} is longer than the limit of ${figure(LONGEST_LINE)} characters. ` +
      "Put each case on a line of its own, and close every quote.",
  );
}
