import { lstatSync, readFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { listed } from "../text/format.ts";
import { shown, unreadable } from "./paths.ts";
import { isPng, sealed, sealedPng, unsealed } from "./seal.ts";
import { type Files, withStage } from "./staging.ts";

export { nameOf, shown, unreadable } from "./paths.ts";
export type { Files };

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
 * Writes an SVG or HTML file that has no manifest, or in its place a PNG of it. It replaces only an
 * unchanged file of the same kind. `mark` is in the opening of every such text, sealed or not.
 */
export function writeMarked(path: string, text: string, mark: string, png?: Uint8Array): void {
  replaceFiles(dirname(path), { [basename(path)]: png ? sealedPng(png) : sealed(text) }, () => {
    if (!lstatSync(path, { throwIfNoEntry: false })) return;
    const { content, seal } = unsealed(readBytes(path));
    const old = content.toString();
    const isSameKind = isPng(content)
      ? png && seal !== "none"
      : old.includes(mark) && frameOf(old, mark) === frameOf(text, mark);
    if (!isSameKind) throw notOurs([path]);
    if (seal === "broken") throw edited([path]);
  });
}

/** The first, marked and last tags, and how many charts. A user's page with our chart in it differs. */
function frameOf(text: string, mark: string): string {
  const body = text.trim();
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
  return readBytes(path)
    .toString()
    .replace(/^\uFEFF/, "");
}

export function readBytes(path: string): Buffer {
  try {
    return readFileSync(path);
  } catch (cause) {
    throw unreadable(path, cause);
  }
}
