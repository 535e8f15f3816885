import { createHash } from "node:crypto";
import { closeSync, openSync, readSync } from "node:fs";

const DIGITS = 16;
const PIECE_BYTES = 1 << 18;

/** Tells whether content has changed. Line ends do not count, since git converts them. */
export function fingerprint(pieces: Iterable<Buffer>): string {
  const hash = createHash("sha256");
  for (const piece of pieces) {
    if (piece.includes("\r")) hash.update(piece.toString("latin1").replaceAll("\r", ""), "latin1");
    else hash.update(piece);
  }
  return hash.digest("hex").slice(0, DIGITS);
}

export function fingerprintOf(path: string): string {
  return fingerprint(piecesOf(path));
}

function* piecesOf(path: string): Generator<Buffer> {
  const [file, buffer] = [openSync(path, "r"), Buffer.allocUnsafe(PIECE_BYTES)];
  try {
    for (let size; (size = readSync(file, buffer)) > 0;) yield buffer.subarray(0, size);
  } finally {
    closeSync(file);
  }
}
