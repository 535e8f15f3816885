// Writes splices as a patch that `git apply` takes.
import { dirname, isAbsolute, relative, sep } from "node:path";
import { formatPatch, structuredPatch } from "diff";
import { up } from "empathic/find";
import { readBytes } from "../../files/files.ts";
import { type Splice, spliced } from "./edits/splice.ts";

/** One ASCII character, or a run of others. A file has the same pieces as bytes and as text. */
const PIECES = /\p{ASCII}|\P{ASCII}+/gu;
const BYTE_ORDER_MARK = "\xef\xbb\xbf";

/** Git reads paths from the top of the repository, wherever in it the command is given. */
export function diffOf(sources: ReadonlyMap<string, string>, splices: Splice[]): Buffer {
  const files = [...new Set(splices.map(({ file }) => file))].sort();
  const git = up(".git", { cwd: folderAround(files) });
  const root = git ? dirname(git) : folderAround(files);
  const patches = files.map((file) => {
    // Git compares bytes, so each is held as one character, whatever the file's encoding.
    const bytes = readBytes(file).toString("latin1");
    const inBytes = splices
      .filter((each) => each.file === file)
      .map((each) => ({
        ...each,
        start: byteAt(each.start, sources.get(file)!, bytes),
        end: byteAt(each.end, sources.get(file)!, bytes),
        text: Buffer.from(each.text).toString("latin1"),
      }));
    const name = relative(root, file).split(sep).join("/");
    const patch = structuredPatch(
      `a/${name}`,
      `b/${name}`,
      bytes,
      spliced(bytes, inBytes),
      undefined,
      undefined,
      { context: 3 },
    );
    return { ...patch, isGit: true };
  });
  return Buffer.from(formatPatch(patches), "latin1");
}

/** The working folder, or the nearest above it that holds all the files. Git skips any file outside it. */
export function folderAround(files: string[], folder: string = process.cwd()): string {
  const isOutside = (file: string): boolean =>
    relative(folder, file).split(sep)[0] === ".." || isAbsolute(relative(folder, file));
  return files.some(isOutside) && dirname(folder) !== folder
    ? folderAround(files, dirname(folder))
    : folder;
}

function byteAt(place: number, text: string, bytes: string): number {
  const mark = bytes.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK.length : 0;
  const pieces = text.slice(0, place).match(PIECES)?.length ?? 0;
  return mark + (bytes.slice(mark).match(PIECES) ?? []).slice(0, pieces).join("").length;
}
