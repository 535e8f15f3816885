// Hashes that tell whether a file has changed. A seal is a file's hash, kept in the file itself: a
// comment at the end of a page or an SVG, or a text chunk at the end of a PNG.
import { createHash } from "node:crypto";
import { closeSync, openSync, readSync } from "node:fs";
import { crc32 } from "node:zlib";

const DIGITS = 16;
const PIECE_BYTES = 1 << 18;
const COMMENT = /<!-- sweptlab ([\da-f]{16}) -->\r?\n?/g;
const CHUNK = /[^]{4}tEXtsweptlab\0([\da-f]{16})[^]{4}/g;
/** The chunk that ends every PNG. */
const END_BYTES = 12;

export function sealed(text: string): string {
  return `${text}<!-- sweptlab ${hashOf([Buffer.from(text)])} -->\n`;
}

export function sealedPng(png: Uint8Array): Buffer {
  const bytes = Buffer.from(png);
  const body = Buffer.from(`tEXtsweptlab\0${hashOf([bytes])}`);
  const [length, checksum] = [Buffer.alloc(4), Buffer.alloc(4)];
  length.writeUInt32BE(body.length - "tEXt".length);
  checksum.writeUInt32BE(crc32(body));
  const [start, end] = [bytes.subarray(0, -END_BYTES), bytes.subarray(-END_BYTES)];
  return Buffer.concat([start, length, body, checksum, end]);
}

export function isPng(bytes: Buffer): boolean {
  return bytes.toString("latin1", 0, 4) === "\u0089PNG";
}

/** Whether a file has a seal, and whether it has changed since it was sealed. */
export function sealOf(bytes: Buffer): "none" | "whole" | "broken" {
  const found = [...bytes.toString("latin1").matchAll(isPng(bytes) ? CHUNK : COMMENT)].at(-1);
  if (!found) return "none";
  const rest = [bytes.subarray(0, found.index), bytes.subarray(found.index + found[0].length)];
  return hashOf(rest) === found[1] ? "whole" : "broken";
}

export function hashOfFile(path: string): string {
  return hashOf(piecesOf(path));
}

/** Line ends do not count, since git converts them. */
function hashOf(pieces: Iterable<Buffer>): string {
  const hash = createHash("sha256");
  for (const piece of pieces) {
    if (piece.includes("\r")) hash.update(piece.toString("latin1").replaceAll("\r", ""), "latin1");
    else hash.update(piece);
  }
  return hash.digest("hex").slice(0, DIGITS);
}

function* piecesOf(path: string): Generator<Buffer> {
  const [file, buffer] = [openSync(path, "r"), Buffer.allocUnsafe(PIECE_BYTES)];
  try {
    for (let size; (size = readSync(file, buffer)) > 0;) yield buffer.subarray(0, size);
  } finally {
    closeSync(file);
  }
}
