import type { ReadOptions } from "./columns.ts";
import { HEAD_SIZE, LONGEST_LINE, decoderFor } from "./decode.ts";
import { findHeader } from "./header.ts";
import { type CaseFile, isJson, open } from "./open.ts";
import { LARGEST_JSON } from "./read-json.ts";
import type { CaseRow } from "./row.ts";

export type { CaseFile };

/** Enough bytes for a title and the longest header, in any encoding. */
const OPENING_SIZE = 2 * (HEAD_SIZE + LONGEST_LINE);

/** The cases of a file, whatever its encoding and layout. CSV is read in constant memory. */
export async function readCases(
  bytes: AsyncIterable<Buffer>,
  options: ReadOptions = {},
): Promise<CaseFile & AsyncIterable<CaseRow>> {
  const pieces = bytes[Symbol.asyncIterator]();
  let isWhole = false;
  async function take(size: number): Promise<Buffer> {
    const taken: Buffer[] = [];
    for (let length = 0; length < size && !isWhole;) {
      const next = await pieces.next();
      if (next.done) isWhole = true;
      else length += taken[taken.push(next.value) - 1]!.length;
    }
    return Buffer.concat(taken);
  }

  const opening = await take(OPENING_SIZE);
  const decode = decoderFor(opening);
  let text = decode(opening, isWhole);
  const header = findHeader(text);
  if (isJson(text, header)) {
    while (!isWhole && text.length <= LARGEST_JSON) text += decode(await take(HEAD_SIZE), isWhole);
  }
  const { file, first, more } = open(text, isWhole, header, options);
  return {
    ...file,
    async *[Symbol.asyncIterator]() {
      try {
        for (const row of first) yield row;
        while (!isWhole) for (const row of more(decode(await take(1), isWhole), isWhole)) yield row;
      } finally {
        await pieces.return?.();
      }
    },
  };
}

/** The same for a file in memory. Its rows can be read once. */
export function readCasesSync(
  bytes: Buffer,
  options: ReadOptions = {},
): CaseFile & Iterable<CaseRow> {
  const text = decoderFor(bytes)(bytes, true);
  const { file, first } = open(text, true, findHeader(text.slice(0, OPENING_SIZE)), options);
  return { ...file, [Symbol.iterator]: () => first };
}
