// A page compiles the notebook itself, with Sucrase, and must come to what tsx makes of it.
import type { Node } from "@babel/types";
import { createFilesMatcher, getTsconfig } from "get-tsconfig";
import { nodesIn, treeOf } from "./syntax.mjs";

/** Whether tsx, which goes by the working folder's tsconfig.json, assigns this file's class fields in the constructor. */
export function assignsFields(file: string): boolean {
  const tsconfig = /\.[cm]?ts$/.test(file) && getTsconfig();
  const options = tsconfig ? createFilesMatcher(tsconfig)(file)?.compilerOptions : undefined;
  // From a target of es2022 on, get-tsconfig fills in `useDefineForClassFields`.
  return !(options?.useDefineForClassFields ?? !options?.target);
}

/** The names of what the source uses and a page cannot compile. */
export function uncompilableIn(source: string, file: string): string[] {
  const tree = treeOf(source, file);
  return [...new Set((tree ? nodesIn(tree, nameOf) : []).flatMap((node) => nameOf(node) ?? []))];
}

function nameOf(node: Node): string | undefined {
  if (node.type === "ClassAccessorProperty") return "`accessor`";
  if (node.type === "VariableDeclaration" && node.kind.endsWith("using")) return "`using`";
  if (node.type === "Decorator") return "a decorator";
  const isNamespace = node.type === "TSModuleDeclaration" && !node.declare;
  return isNamespace && nodesIn(node, holdsValue).length > 0 ? "a namespace" : undefined;
}

function holdsValue({ type }: Node): boolean {
  return /^(Variable|Function|Class|TSEnum)Declaration$/.test(type);
}
