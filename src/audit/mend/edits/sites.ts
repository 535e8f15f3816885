// Finds the places in a user's functions at which the search can switch between versions of the code.
import { isBuiltin } from "node:module";
import type { Node, Program } from "@babel/types";
import { declaredBy, nodesIn, treeOf, walk } from "../../../load/syntax.mjs";

export interface SourceFile {
  path: string;
  text: string;
  tree: Program;
}

/** A whole expression, or the gap after a statement. No site lies inside another. */
export interface Site {
  file: SourceFile;
  start: number;
  end: number;
  /** The expression, or the statement before the gap. */
  node: Node;
  /** The nodes around that, innermost last. */
  ancestors: Node[];
  /** The outermost function around it. */
  owner: Node;
  /** What it uses besides the user's own code: a package, or the system's files, processes and network. */
  uses?: "package" | "system";
}

const SYSTEM_GLOBALS =
  "process require import eval Function fetch WebSocket XMLHttpRequest Worker globalThis global Deno Bun";
const EXPRESSION = /^(Identifier|\w+Expression|(Numeric|Boolean|Null)Literal)$/;

export const isGap = ({ start, end }: Site): boolean => start === end;
export const isFunction = (node: Node): boolean => "params" in node && "body" in node;
export const wordsIn = (text: string): string[] =>
  text.match(/[\p{ID_Start}_$][\p{ID_Continue}$]*/gu) ?? [];

export function textOf({ text }: SourceFile, { start, end }: Node): string {
  return text.slice(start!, end!);
}

export function sitesIn(path: string, text: string): Site[] {
  const tree = treeOf(text, path);
  if (!tree) return [];
  const file = { path, text, tree };
  const foreign = foreignNames(file);
  const sites: Site[] = [];
  let covered = 0;
  walk(tree, (node, around) => {
    const owner = around.find(isFunction);
    if (!owner) return;
    const place = () => ({ file, node, owner, ancestors: [...around] });
    const parent = around.at(-1)!;
    if (parent.type === "BlockStatement" && node !== parent.body.at(-1)) {
      const start = gapAfter(node, text);
      sites.push({ ...place(), start, end: start });
    }
    // Children are not always walked in the order of the text.
    const isInside = around.includes(sites[covered]?.node as Node) && !isGap(sites[covered]!);
    if (isInside || !isValue(node, around) || holdsCode(node)) return;
    const used = nodesIn(node, () => true).map((each) => foreign.get(nameOf(each)));
    const uses = used.includes("system") ? "system" : used.find(Boolean);
    covered = sites.push({ ...place(), start: node.start!, end: node.end!, uses }) - 1;
  });
  return sites;
}

/** Whether the node is an expression that is only read, so that another could stand in its place. */
export function isValue(node: Node, ancestors: readonly Node[]): boolean {
  const parent = ancestors.at(-1)!;
  const is = (field: string): boolean => Reflect.get(parent, field) === node;
  if (!EXPRESSION.test(node.type) || parent.type.endsWith("Pattern")) return false;
  if (/^(TS|JSX)/.test(parent.type)) return parent.type.endsWith("Expression") && is("expression");
  if (is("key") || is("property")) return Boolean(Reflect.get(parent, "computed"));
  if (is("left")) return /^(Binary|Logical)/.test(parent.type);
  if (is("callee")) return node.type === "Identifier" && parent.type === "CallExpression";
  if (isFunction(parent)) return is("body");
  if (parent.type === "ObjectProperty") return ancestors.at(-2)!.type === "ObjectExpression";
  if (parent.type === "UnaryExpression") return !/^(delete|typeof)$/.test(parent.operator);
  const isNoValue = /^(Update|Rest|Meta|Private|Tagged)/.test(parent.type);
  return !(isNoValue || is("id") || is("label") || is("param"));
}

function holdsCode(node: Node): boolean {
  return nodesIn(node, (each) => isFunction(each) || each.type === "ClassBody").length > 0;
}

/** At the end of the statement's line, if only a comment follows it there. */
function gapAfter({ end }: Node, text: string): number {
  const rest = /[ \t]*(\/\/.*)?(?=\r?\n)/y;
  rest.lastIndex = end!;
  return end! + (rest.exec(text)?.[0].length ?? 0);
}

function nameOf(node: Node): string {
  return node.type === "Identifier" ? node.name : node.type === "Import" ? "import" : "";
}

/** The names that stand for a package or for the system, or for something that was made from the system. */
function foreignNames({ tree }: SourceFile): Map<string, Site["uses"]> {
  const names = new Map<string, Site["uses"]>();
  for (const name of SYSTEM_GLOBALS.split(" ")) names.set(name, "system");
  walk(tree, (node) => {
    if (node.type !== "ImportDeclaration" && node.type !== "VariableDeclarator") return;
    const parts = nodesIn(node, (_, around) => !around.some(isFunction));
    const isImport = node.type === "ImportDeclaration" || parts.map(nameOf).includes("require");
    const from = isImport && parts.find((each) => each.type === "StringLiteral")?.value;
    if (from && from.startsWith(".")) return;
    const isSystem = from
      ? isBuiltin(from)
      : parts.some((each) => names.get(nameOf(each)) === "system");
    if (!isSystem && !from) return;
    for (const name of declaredBy(node)) names.set(name, isSystem ? "system" : "package");
  });
  return names;
}
