import { lstatSync, readFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { listed } from "../text/format.ts";
import { fingerprint } from "./fingerprint.ts";
import { shown, unreadable } from "./paths.ts";
import { type Files, withStage } from "./staging.ts";

export { nameOf, shown, unreadable } from "./paths.ts";
export type { Files };

const SEAL = /<!-- sweptlab (\w+) -->\r?\n?/;

/**
 * Writes all the files or none, whatever stands there. `check` runs while no other command can
 * write to the folder, and may throw to refuse.
 */
export function replaceFiles(folder: string, files: Files, check?: () => void): void {
  withStage(folder, (stage) => {
    stage.add(files);
    stage.commit(() => (check?.(), []));
  });
}

/** Writes a file that is the user's from then on, and so replaces nothing. */
export function createFile(path: string, content: string): void {
  replaceFiles(dirname(path), { [basename(path)]: content }, () => {
    if (!lstatSync(path, { throwIfNoEntry: false })) return;
    throw new Error(`${shown(path)} exists already, and stays. Choose another name.`);
  });
}

/**
 * Writes an SVG or HTML file that has no manifest, and so ends in its own fingerprint.
 * It replaces only an unchanged file of the same kind. `mark` is in the opening of every such file.
 */
export function writeMarked(path: string, content: string, mark: string): void {
  const sealed = `${content}<!-- sweptlab ${fingerprint([Buffer.from(content)])} -->\n`;
  replaceFiles(dirname(path), { [basename(path)]: sealed }, () => {
    if (!lstatSync(path, { throwIfNoEntry: false })) return;
    const old = readText(path);
    if (!old.includes(mark) || frameOf(old, mark) !== frameOf(content, mark)) throw notOurs([path]);
    const seal = SEAL.exec(old)?.[1];
    if (seal && seal !== fingerprint([Buffer.from(old.replace(SEAL, ""))])) throw edited([path]);
  });
}

/** The first, marked and last tags, and how many charts. A user's page with our chart in it differs. */
function frameOf(text: string, mark: string): string {
  const body = text.replace(SEAL, "").trim();
  const starts = [0, body.lastIndexOf("<", body.indexOf(mark)), body.lastIndexOf("<")];
  const tags = starts.map((start) => /^<[!/]?\w+/.exec(body.slice(start))?.[0]);
  const charts = starts[1] === 0 ? body.split(`"${mark}"`).length - 1 : "page";
  return [...tags, charts, body.endsWith(">")].join();
}

export function notOurs(paths: string[]): Error {
  return refusal(paths, "is not a file that sweptlab wrote", "are not files that sweptlab wrote");
}

export function edited(paths: string[]): Error {
  return refusal(
    paths,
    "has changed since sweptlab wrote it",
    "have changed since sweptlab wrote them",
  );
}

function refusal(paths: string[], ofOne: string, ofSeveral: string): Error {
  const [problem, it] = paths.length > 1 ? [ofSeveral, "them"] : [ofOne, "it"];
  return new Error(
    `${listed(paths.map(shown))} ${problem}, so nothing was replaced. ` +
      `Move or delete ${it} and run again, or write elsewhere.`,
  );
}

/** Without any byte-order mark. */
export function readText(path: string): string {
  try {
    return readFileSync(path, "utf8").replace(/^\uFEFF/, "");
  } catch (cause) {
    throw unreadable(path, cause);
  }
}
