// A seal is a file's fingerprint, kept in the file itself: a comment at the end of a page or an SVG,
// or a text chunk at the end of a PNG.
import { crc32 } from "node:zlib";
import { fingerprint } from "./fingerprint.ts";

const COMMENT = /<!-- sweptlab ([\da-f]{16}) -->\r?\n?/g;
const CHUNK = /[^]{4}tEXtsweptlab\0([\da-f]{16})[^]{4}/g;
/** The chunk that ends every PNG. */
const END_BYTES = 12;

export function sealed(text: string): string {
  return `${text}<!-- sweptlab ${fingerprint([Buffer.from(text)])} -->\n`;
}

export function sealedPng(png: Uint8Array): Buffer {
  const bytes = Buffer.from(png);
  const body = Buffer.from(`tEXtsweptlab\0${fingerprint([bytes])}`);
  const [length, checksum] = [Buffer.alloc(4), Buffer.alloc(4)];
  length.writeUInt32BE(body.length - "tEXt".length);
  checksum.writeUInt32BE(crc32(body));
  const [start, end] = [bytes.subarray(0, -END_BYTES), bytes.subarray(-END_BYTES)];
  return Buffer.concat([start, length, body, checksum, end]);
}

export function isPng(bytes: Buffer): boolean {
  return bytes.toString("latin1", 0, 4) === "\u0089PNG";
}

/** A file without its seal, and whether it has changed since it was sealed. */
export function unsealed(bytes: Buffer): { content: Buffer; seal: "none" | "whole" | "broken" } {
  const found = [...bytes.toString("latin1").matchAll(isPng(bytes) ? CHUNK : COMMENT)].at(-1);
  if (!found) return { content: bytes, seal: "none" };
  const end = found.index + found[0].length;
  const content = Buffer.concat([bytes.subarray(0, found.index), bytes.subarray(end)]);
  return { content, seal: fingerprint([content]) === found[1] ? "whole" : "broken" };
}
