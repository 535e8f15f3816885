import { existsSync, lstatSync, readdirSync, statSync } from "node:fs";
import { basename, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { Node } from "@babel/types";
import { nameOf, readCode, shown } from "../files/files.ts";
import { splitCells } from "../report/cells.ts";
import { isMetaField, nodesIn, treeOf } from "./syntax.mjs";

export const OWN_FOLDER = "notebooks";
export const BUNDLED_FOLDER = fileURLToPath(new URL("../../notebooks", import.meta.url));

/** The notebooks in a folder, or just those of one name. Helpers beside them are left out. */
export function notebooksIn(folder: string, only?: string): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder)
    .filter((name) => nameOf(name) === (only ?? nameOf(name)))
    .sort()
    .map((name) => resolve(folder, name))
    .filter(isNotebook);
}

export function isNotebook(path: string): boolean {
  if (!/\.m?[jt]s$/.test(path)) return false;
  // An editor's lock, such as .#mine.ts, is a link to nowhere.
  if (basename(path).startsWith(".#")) return false;
  if (!existsSync(path) && lstatSync(path, { throwIfNoEntry: false }))
    console.error(`${shown(path)} is a link to nowhere, and was left out.`);
  if (!existsSync(path) || !statSync(path).isFile()) return false;
  const source = readCode(path);
  const tree = treeOf(source, path);
  // One that does not parse, or is saved as UTF-16, counts, so that running it says what is wrong.
  if (!tree) return source.replaceAll("\0", "").includes("notebook(");
  const isNamed = (node: Node): boolean => node.type === "Identifier" && node.name === "notebook";
  const usesNotebook = (node: Node): boolean =>
    (node.type === "ImportSpecifier" && isNamed(node.imported)) ||
    (node.type === "CallExpression" && nodesIn(node.callee, isNamed).length > 0);
  // A helper may make the call, and then the cells tell.
  const isMeant = nodesIn(tree, usesNotebook).length > 0 || splitCells(source).length > 1;
  return isMeant && nodesIn(tree, (node) => isMetaField(node, "url")).length > 0;
}
