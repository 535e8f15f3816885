import { realpathSync } from "node:fs";
import { basename } from "node:path";
import { readBytes } from "../files/files.ts";
import { isSource } from "../load/bundle.ts";
import type { DetectorSource } from "../load/detector.ts";

/** Throws, with the reason, unless the path is that of a file that can be loaded. */
export function sourceAt(path: string): DetectorSource {
  if (!isSource(path)) throw new Error("It is not a .ts, .js, .mjs or .cjs file.");
  readBytes(path);
  return { file: realpathSync(path) };
}

/** How reports name a function of that file. */
export function titleOf(path: string, name: string | undefined): string {
  return name && name !== "detect" ? `${name} in ${basename(path)}` : basename(path);
}
