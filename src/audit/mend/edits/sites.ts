// Finds the places in a user's functions at which the search can switch between versions of the code.
import type { Node, Program } from "@babel/types";
import { shown } from "../../../files/files.ts";
import { nodesIn, treeOf, walk } from "../../../load/syntax.mjs";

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
}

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
  if (!tree) throw new Error(`${shown(path)} has syntax that it cannot read`);
  const file = { path, text, tree };
  const sites: Site[] = [];
  let covered = 0;
  walk(tree, (node, around) => {
    const owner = around.find(isFunction);
    // A decorator runs once, as its class is defined, and cannot hold a switch.
    if (!owner || around.some(({ type }) => type === "Decorator")) return;
    const place = () => ({ file, node, owner, ancestors: [...around] });
    const parent = around.at(-1)!;
    if (parent.type === "BlockStatement" && node !== parent.body.at(-1)) {
      const start = gapAfter(node, text);
      sites.push({ ...place(), start, end: start });
    }
    // Children are not always walked in the order of the text.
    const isInside = around.includes(sites[covered]?.node as Node) && !isGap(sites[covered]!);
    if (isInside || !isValue(node, around) || holdsCode(node)) return;
    covered = sites.push({ ...place(), start: node.start!, end: node.end! }) - 1;
  });
  return sites;
}

/** Whether the node is an expression that is only read, so that another could stand in its place. */
export function isValue(node: Node, ancestors: readonly Node[]): boolean {
  const parent = ancestors.at(-1)!;
  const is = (field: string): boolean => Reflect.get(parent, field) === node;
  if (!EXPRESSION.test(node.type) || parent.type.endsWith("Pattern")) return false;
  // In `x!` and `x as T`, x is only read if the whole is.
  if (/^(TS|JSX)/.test(parent.type))
    return is("expression") && ancestors.length > 1 && isValue(parent, ancestors.slice(0, -1));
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
