// What a user's file declares and imports, read from its source without running it.
import type { Node } from "@babel/types";
import { declaredBy, freeUses, kindOf, nodesIn, treeOf } from "./syntax.mjs";

/** A name that the file takes from another: as that export, as the default one, or the whole module. */
export interface Import {
  local: string;
  from: string;
  as: "named" | "default" | "whole";
  exported?: string;
}

export interface Outline {
  /** It neither imports nor exports, so its top-level names are global, as in a page. */
  isScript: boolean;
  /** Its top-level names, but for those of import statements. */
  declared: string[];
  /** Of every function, class and variable in it, at any depth. */
  defined: string[];
  imports: Import[];
  /** It uses `window` or `document` without asking whether they are there. */
  expectsPage: boolean;
}

/** A file that does not parse has an empty outline, and the bundler says what is wrong with it. */
export function outlineOf(source: string, file: string): Outline {
  const tree = treeOf(source, file) ?? treeOf("export {}")!;
  const page = freeUses(tree, ["window", "document"]).map(({ parent }) => parent.type);
  const own = tree.body.filter(({ type }) => !/^(TS)?Import/.test(type));
  return {
    isScript: kindOf(tree) === "script",
    declared: [...new Set(own.flatMap(declaredBy))],
    defined: nodesIn(tree, (node) => "id" in node).flatMap(declaredBy),
    imports: tree.body.flatMap(importsBy),
    expectsPage: page.includes("MemberExpression") && !page.includes("UnaryExpression"),
  };
}

function importsBy(node: Node): Import[] {
  if (node.type === "VariableDeclaration") return node.declarations.flatMap(importsBy);
  if (node.type === "ImportDeclaration") {
    const from = node.source.value;
    return node.specifiers.map((each): Import => {
      const local = each.local.name;
      if (each.type === "ImportSpecifier")
        return { local, from, as: "named", exported: keyOf(each.imported) };
      return { local, from, as: each.type === "ImportDefaultSpecifier" ? "default" : "whole" };
    });
  }
  if (node.type !== "VariableDeclarator" || node.init?.type !== "CallExpression") return [];
  const [{ callee }, [argument]] = [node.init, node.init.arguments];
  if (keyOf(callee) !== "require" || argument?.type !== "StringLiteral") return [];
  const from = argument.value;
  if (node.id.type !== "ObjectPattern")
    return declaredBy(node.id).map((local) => ({ local, from, as: "default" }));
  return node.id.properties.flatMap((each): Import[] =>
    each.type === "ObjectProperty" && each.value.type === "Identifier"
      ? [{ local: each.value.name, from, as: "named", exported: keyOf(each.key) }]
      : [],
  );
}

function keyOf(node: Node): string | undefined {
  if (node.type === "Identifier") return node.name;
  return node.type === "StringLiteral" ? node.value : undefined;
}
