// What a function's own code names: other functions, and fields.
import type { Node } from "@babel/types";
import type { Scope } from "../../judge/call.ts";
import { nodesIn, treeOf } from "../../load/syntax.mjs";
import { type Callable, lastNameOf, targetsOf } from "./targets.ts";

/** The functions in scope that some code names, those that they name, and so on. */
export function functionsReached(code: Node | undefined, scope: Scope): Set<Callable> {
  const targets = targetsOf(scope, Object.keys(scope));
  const namedIn = (tree: Node | undefined): Callable[] => {
    const names = namesUsedIn(tree);
    return targets.filter(({ name }) => names.has(lastNameOf(name))).map(({ run }) => run);
  };
  const reached = new Set(namedIn(code));
  for (const run of reached) for (const next of namedIn(bodyOf(run))) reached.add(next);
  return reached;
}

/** The names and fields that some code uses. With `asFields`, only the fields. */
export function namesUsedIn(tree: Node | undefined, asFields: boolean = false): Set<string> {
  const isField = (node: Node, around: readonly Node[]): boolean =>
    Reflect.get(around.at(-1) ?? {}, "property") === node &&
    Reflect.get(around.at(-2) ?? {}, "callee") !== around.at(-1);
  const nodes = tree ? nodesIn(tree, (node, around) => !asFields || isField(node, around)) : [];
  return new Set(nodes.flatMap((node) => (node.type === "Identifier" ? node.name : [])));
}

export function treeOfFunction(run: Callable): Node | undefined {
  // A method is an expression only inside an object.
  return treeOf(`(${String(run)})`) ?? treeOf(`({${String(run)}})`);
}

/** A function without its own name and its parameters. */
export function bodyOf(run: Callable): Node | undefined {
  const tree = treeOfFunction(run);
  return (
    tree &&
    (Reflect.get(nodesIn(tree, (node) => "params" in node)[0] ?? {}, "body") as Node | undefined)
  );
}
