// A page must come to what tsx makes of a notebook, which it compiles with Sucrase, and of its imports.
// tsx takes the tsconfig.json of the working folder, and applies it only to the files that it includes.
import { extname } from "node:path";
import type { Node } from "@babel/types";
import type { Loader, TsconfigRaw } from "esbuild";
import { type FileMatcher, createFilesMatcher, getTsconfig } from "get-tsconfig";
import type { Bundling } from "./bundle.ts";
import { nodesIn, treeOf } from "./syntax.mjs";

function tsconfigFinder(): FileMatcher {
  const tsconfig = getTsconfig();
  return tsconfig ? createFilesMatcher(tsconfig) : () => undefined;
}

/** Whether tsx assigns this file's class fields in the constructor. */
export function assignsFields(file: string): boolean {
  const options = /\.[cm]?ts$/.test(file) ? tsconfigFinder()(file)?.compilerOptions : undefined;
  // From a target of es2022 on, get-tsconfig fills in `useDefineForClassFields`.
  return !(options?.useDefineForClassFields ?? !options?.target);
}

/** Left to itself, the bundler would take the `paths` of the tsconfig.json nearest to each file. */
export function resolvingAsTsx(): Bundling {
  const tsconfig = getTsconfig();
  return tsconfig ? { tsconfig: tsconfig.path } : { tsconfigRaw: {} };
}

export function compiledAsByTsx(): Bundling["compile"] {
  const tsconfigOf = tsconfigFinder();
  return async (source, file) => {
    const { transform } = await import("esbuild");
    const { code } = await transform(source, {
      sourcefile: file,
      loader: extname(file).replace(/^\.[cm]?/, "") as Loader,
      target: "es2022",
      tsconfigRaw: (tsconfigOf(file) ?? {}) as TsconfigRaw,
    });
    return code;
  };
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
