import { listed } from "../text/format.ts";
import { decode, limitLines, withHead } from "./decode.ts";
import { WANTED, findHeader } from "./header.ts";
import { readCsv } from "./read-csv.ts";
import { readJson } from "./read-json.ts";
import type { CaseRow } from "./row.ts";

/** The cases of a file, whatever its encoding and layout. CSV is read in constant memory. */
export async function readCases(bytes: AsyncIterable<Buffer>): Promise<AsyncIterable<CaseRow>> {
  const text = withHead(decode(bytes), (pieces) => pieces.join(""));
  const head = ((await text.next()).value as string | undefined) ?? "";
  async function* from(offset: number): AsyncGenerator<string> {
    yield head.slice(offset);
    yield* text;
  }

  const header = findHeader(head);
  if (header?.missing.length === 0) return readCsv(from(header.offset), header);
  if (/^\s*[[{]/.test(head)) return readJson(from(0));
  if (header)
    throw new Error(`line ${header.line}: the header lacks ${listed(header.missing)}. ${WANTED}`);
  // An endless first line deserves its own message.
  if (!head.includes("\n"))
    for await (const piece of limitLines(from(0), 1)) if (piece.includes("\n")) break;
  throw new Error(
    `${head.trim() === "" ? "it is empty" : "it has no header near its top"}. ${WANTED}`,
  );
}
