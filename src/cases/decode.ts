import { figure } from "../text/format.ts";

export const LONGEST_LINE = 1_000_000;
/** How much is looked at to tell a file's encoding, and then its layout. */
const HEAD_SIZE = 65_536;

/** The same stream, with at least its first HEAD_SIZE items joined into one piece. */
export async function* withHead<Piece extends { length: number }>(
  pieces: AsyncIterable<Piece>,
  join: (pieces: Piece[]) => Piece,
): AsyncGenerator<Piece> {
  let head: Piece[] | undefined = [];
  let size = 0;
  for await (const piece of pieces) {
    if (!head) yield piece;
    else if (head.push(piece) && (size += piece.length) >= HEAD_SIZE) {
      yield join(head);
      head = undefined;
    }
  }
  if (head) yield join(head);
}

/** Bytes as text, with any byte-order mark dropped and every line end made "\n". */
export async function* decode(bytes: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  let endedInReturn = false;
  for await (const piece of withHead(bytes, (pieces) => Buffer.concat(pieces))) {
    decoder ??= new TextDecoder(encodingOf(piece));
    const text = decoder.decode(piece, { stream: true });
    if (text === "") continue;
    yield (endedInReturn ? text.replace(/^\n/, "") : text).replace(/\r+\n|\r/g, "\n");
    endedInReturn = text.endsWith("\r");
  }
  yield decoder?.decode() ?? "";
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

/** Passes text through, but refuses an endless line before it can fill the memory. */
export async function* limitLines(
  text: AsyncIterable<string>,
  firstLine: number,
): AsyncGenerator<string> {
  let [line, length] = [firstLine, 0];
  for await (const piece of text) {
    for (let start = 0; ; line++, length = 0) {
      const end = piece.indexOf("\n", start);
      length += (end < 0 ? piece.length : end) - start;
      if (length > LONGEST_LINE) throw lineTooLong(line);
      if (end < 0) break;
      start = end + 1;
    }
    yield piece;
  }
}

export function lineTooLong(line: number): Error {
  return new Error(
    `line ${line} is longer than the limit of ${figure(LONGEST_LINE)} characters. ` +
      "Put each case on a line of its own, and close every quote.",
  );
}
