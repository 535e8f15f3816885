// Which parts of an import a file uses, so that a page need hold no others.
import type { Node } from "@babel/types";
import { readText } from "../files/files.ts";
import { treeOf, walk } from "./syntax.mjs";

/** The keys that lead from a module to a value that is used whole, as `["default", "ball", "radius"]`. */
export type KeyPath = string[];

const WHOLE: KeyPath[] = [[]];
/** A name under one of these is declared there, or stands for a type. */
const NO_USE =
  /^(Import\w*Specifier|TS(TypeReference|TypeQuery|QualifiedName|ExpressionWithTypeArguments))$/;
const SAME_VALUE = /^(Await|TSAs|TSNonNull|TSSatisfies)Expression$/;

/** It errs towards more: any name that is spelt like an imported one counts as a use of it. */
export function pathsUsed(file: string, specifier: string): KeyPath[] {
  const tree = treeOf(readText(file), file);
  if (!tree) return WHOLE;
  const parents = new Map<Node, Node>();
  walk(tree, (node, ancestors) => parents.set(node, ancestors.at(-1)!));
  const nodes = [...parents.keys()];
  const followed = new Set<Node>();

  function fromValue(node: Node): KeyPath[] {
    const parent = parents.get(node)!;
    if (SAME_VALUE.test(parent.type)) return fromValue(parent);
    if ("object" in parent && parent.object === node && "computed" in parent) {
      const key = keyOf(parent.property, parent.computed);
      return key === undefined ? WHOLE : under(key, fromValue(parent));
    }
    if (parent.type !== "VariableDeclarator") return WHOLE;
    const isExported = parents.get(parents.get(parent)!)!.type === "ExportNamedDeclaration";
    return isExported && parent.id.type === "Identifier"
      ? WHOLE
      : fromPattern(parent.id, isExported);
  }

  function fromPattern(pattern: Node, isExported: boolean = false): KeyPath[] {
    if (pattern.type === "ObjectPattern") {
      return pattern.properties.flatMap((each) => {
        const key = each.type === "ObjectProperty" ? keyOf(each.key, each.computed) : undefined;
        return key === undefined || each.type !== "ObjectProperty"
          ? WHOLE
          : under(key, fromPattern(each.value, isExported));
      });
    }
    if (pattern.type !== "Identifier" || isExported || followed.has(pattern)) return WHOLE;
    followed.add(pattern);
    const isUse = (node: Node): boolean =>
      node.type === "Identifier" &&
      node.name === pattern.name &&
      node.start !== pattern.start &&
      isRead(node, parents.get(node)!);
    return nodes.filter(isUse).flatMap(fromValue);
  }

  return nodes.flatMap((node) => {
    if (keyOf(node, true) !== specifier) return [];
    const holder = parents.get(node)!;
    if (holder.type === "ImportDeclaration") {
      return holder.specifiers.flatMap((each) => {
        const paths = fromPattern(each.local);
        if (each.type === "ImportNamespaceSpecifier") return paths;
        return under("imported" in each ? keyOf(each.imported, false)! : "default", paths);
      });
    }
    if (holder.type === "ExportNamedDeclaration")
      return holder.specifiers.map((each) => ("local" in each ? [each.local.name] : []));
    if (holder.type !== "CallExpression") return holder.type.startsWith("TSImportT") ? [] : WHOLE;
    if (holder.callee.type !== "Import") return under("default", fromValue(holder));
    return parents.get(holder)!.type === "AwaitExpression" ? fromValue(holder) : WHOLE;
  });
}

function isRead(name: Node, parent: Node): boolean {
  const isLabel = ["property", "key"].some((field) => Reflect.get(parent, field) === name);
  return !NO_USE.test(parent.type) && !(isLabel && !Reflect.get(parent, "computed"));
}

function keyOf(node: Node, isComputed: boolean): string | undefined {
  if (node.type === "Identifier") return isComputed ? undefined : node.name;
  if (node.type === "TemplateLiteral" && node.expressions.length === 0)
    return node.quasis[0]!.value.cooked;
  return node.type === "StringLiteral" ? node.value : undefined;
}

function under(key: string, paths: KeyPath[]): KeyPath[] {
  return paths.map((path) => [key, ...path]);
}

/** The keys with which the paths start, unless one of them takes the whole. */
export function firstKeysOf(paths: KeyPath[]): string[] | undefined {
  return paths.some(({ length }) => length === 0)
    ? undefined
    : [...new Set(paths.map(([key]) => key!))];
}

/** Source code for the used part of a JSON value. `wrap` is put round each object that lost keys. */
export function usedPartOf(
  value: unknown,
  paths: KeyPath[],
  wrap: (code: string) => string,
): string {
  const keys = firstKeysOf(paths);
  const isRecord = typeof value === "object" && value !== null && !Array.isArray(value);
  // A method such as hasOwnProperty looks at the whole.
  if (!keys || !isRecord || keys.some((key) => key in Object.prototype))
    return value === undefined
      ? "undefined"
      : `JSON.parse(${JSON.stringify(JSON.stringify(value))})`;
  const fields = keys.map((key) => {
    const deeper = paths.flatMap(([first, ...rest]) => (first === key ? [rest] : []));
    return `${JSON.stringify(key)}: ${usedPartOf(Reflect.get(value, key), deeper, wrap)}`;
  });
  return wrap(`{ ${fields.join(", ")} }`);
}
