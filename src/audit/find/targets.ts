// What a file offers that could be a detector, or help to call one.
import type { Node } from "@babel/types";
import { nodesIn, treeOf } from "../../load/syntax.mjs";
import type { Scope } from "../../judge/call.ts";

export type Callable = ((...input: unknown[]) => unknown) & (new (...input: unknown[]) => object);

/** A function's text, with the names that its author gave. */
export type SourceOf = (run: Callable) => string;

export interface Target {
  /** As `sweep`, `Physics.sweep`, or `Ball.sweep` for a method. */
  name: string;
  run: Callable;
  /** What a static method, or a member of an object, has for `this`. */
  holder?: object;
  /** For a method of instances, the name of their class. */
  methodOf?: string;
}

export interface Parameter {
  name: string;
  optional: boolean;
}

/** A library's class takes long to parse. */
const DECLARED = new WeakMap<Callable, Node[] | undefined>();
const IDENTIFIER = /^[a-z_$][\w$]*$/i;

/** The functions of those names, their methods, and the functions in objects of those names. */
export function targetsOf(scope: Scope, names: string[]): Target[] {
  return names.flatMap((name): Target[] => {
    const value = scope[name];
    const members = functionsIn(value).map(([key, run]) => ({
      name: `${name}.${key}`,
      run,
      holder: value as object,
    }));
    if (typeof value !== "function") return members;
    const methods = functionsIn(value.prototype).map(([key, run]) => ({
      name: `${name}.${key}`,
      run,
      methodOf: name,
    }));
    const itself =
      methods.length > 0 || /^class\b/.test(String(value))
        ? []
        : [{ name, run: value as Callable }];
    return [...itself, ...members, ...methods];
  });
}

/** The classes in scope, and the vector classes of a library that is there whole, as THREE is. */
export function classesOf(scope: Scope): Map<string, Callable> {
  const all = Object.entries(scope).flatMap(([name, value]): [string, unknown][] => [
    [name, value],
    ...functionsIn(value).flatMap(([key, run]): [string, unknown][] =>
      key.startsWith("Vec") ? [[`${name}.${key}`, run]] : [],
    ),
  ]);
  const isClass = (entry: [string, unknown]): entry is [string, Callable] =>
    typeof entry[1] === "function" && functionsIn(entry[1].prototype).length > 0;
  return new Map(all.filter(isClass));
}

function functionsIn(holder: unknown): [string, Callable][] {
  if (Object(holder) !== holder) return [];
  return Object.entries(Object.getOwnPropertyDescriptors(holder)).flatMap(
    ([key, { value }]): [string, Callable][] =>
      typeof value === "function" && key !== "constructor" && IDENTIFIER.test(key)
        ? [[key, value as Callable]]
        : [],
  );
}

/** A function's parameters, or those of a class's constructor. Where its source hides them, they have no names. */
export function parametersOf(run: Callable, sourceOf: SourceOf): Parameter[] {
  if (!DECLARED.has(run)) DECLARED.set(run, declarationOf(sourceOf(run))?.params);
  const patterns = DECLARED.get(run);
  if (patterns && patterns.every(({ type }) => type !== "RestElement"))
    return patterns.map(parameterOf);
  return Array.from({ length: run.length || 3 }, (_, at) => ({
    name: "",
    optional: at >= (run.length || 2),
  }));
}

function parameterOf(pattern: Node): Parameter {
  const optional = pattern.type === "AssignmentPattern";
  const target = optional ? pattern.left : pattern;
  return { name: target.type === "Identifier" ? target.name : "", optional };
}

function declarationOf(source: string): { params: Node[] } | undefined {
  // A method is an expression only inside an object.
  const tree = treeOf(`(${source})`) ?? treeOf(`({${source}})`);
  const [first] = tree
    ? nodesIn(tree, (node) => "params" in node || node.type === "ClassBody")
    : [];
  const declaration =
    first?.type === "ClassBody"
      ? first.body.find((member) => "kind" in member && member.kind === "constructor")
      : first;
  return declaration && "params" in declaration ? declaration : undefined;
}
