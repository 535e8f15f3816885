import { realpathSync } from "node:fs";
import { basename } from "node:path";
import { readBytes, readCode } from "../files/files.ts";
import { isSource } from "../load/bundle.ts";
import type { DetectorSource } from "../load/detector.ts";
import { outlineOf } from "../load/outline.ts";
import { isPage, scriptsOfPage } from "../load/page-scripts.ts";

/** Throws, with the reason, unless these are files that can be loaded. `others` are those of --with. */
export function sourceAt(path: string, others: string[] = []): DetectorSource {
  if (!isSource(path)) throw new Error("It is not a .ts, .js, .mjs or .cjs file.");
  readBytes(path);
  const file = realpathSync(path);
  const scripts = new Set(
    others.flatMap((other) => (isPage(other) ? scriptsOfPage(other) : other)).map(scriptAt),
  );
  scripts.delete(file);
  return scripts.size > 0 ? { file, scriptsBefore: [...scripts] } : { file };
}

function scriptAt(path: string): string {
  if (!isSource(path) && !isPage(path))
    throw new Error(`--with takes scripts or an HTML page, and ${path} is neither.`);
  const text = readCode(path);
  if (!isPage(path) && /^\s*(import|export)\b/m.test(text) && !outlineOf(text, path).isScript)
    throw new Error(
      `--with takes plain scripts, and ${path} is a module. Import it where it is needed.`,
    );
  return realpathSync(path);
}

/** How reports name a function of that file. */
export function titleOf(path: string, name: string | undefined): string {
  return name && name !== "detect" ? `${name} in ${basename(path)}` : basename(path);
}
