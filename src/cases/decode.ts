import { figure } from "../text/format.ts";

export const LONGEST_LINE = 1_000_000;
/** How much is looked at to tell a file's encoding, and then its layout. */
export const HEAD_SIZE = 65_536;

/** Turns a file's bytes into text, piece by piece: no byte-order mark, and every line end "\n". */
export function decoderFor(head: Buffer): (bytes: Buffer, isLast: boolean) => string {
  const decoder = new TextDecoder(encodingOf(head.subarray(0, HEAD_SIZE)));
  let endedInReturn = false;
  return (bytes, isLast) => {
    const text = decoder.decode(bytes, { stream: true }) + (isLast ? decoder.decode() : "");
    const fresh = endedInReturn ? text.replace(/^\n/, "") : text;
    if (text !== "") endedInReturn = text.endsWith("\r");
    return fresh.replace(/\r+\n?/g, (end) => (end.endsWith("\n") ? "\n" : "\n".repeat(end.length)));
  };
}

function encodingOf(head: Buffer): string {
  const [first, second] = head;
  if (first === 0xff && second === 0xfe) return "utf-16le";
  if (first === 0xfe && second === 0xff) return "utf-16be";
  if (head.subarray(0, 2).includes(0)) return first === 0 ? "utf-16be" : "utf-16le";
  try {
    new TextDecoder("utf-8", { fatal: true }).decode(head, { stream: true });
    return "utf-8";
  } catch {
    return "windows-1252";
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
