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
  /** The class or the object that it belongs to. */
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

/** As in `game.physics.Sweeps`. */
const DEEPEST_NAMESPACE = 3;

/** The functions of those names, their methods, and all that lies in namespaces of those names. */
export function targetsOf(scope: Scope, names: string[]): Target[] {
  return names.flatMap((name) => targetsIn(scope[name], name, undefined, 0));
}

function targetsIn(
  value: unknown,
  name: string,
  holder: object | undefined,
  depth: number,
): Target[] {
  const isNamespace = Object(value) === value && value!.constructor?.name === "Object";
  const mayHoldMore = depth === 0 || (depth < DEEPEST_NAMESPACE && (isNamespace || isClass(value)));
  const members = (mayHoldMore ? membersOf(value) : []).flatMap(([key, member]) =>
    targetsIn(member, `${name}.${key}`, value as object, depth + 1),
  );
  if (typeof value !== "function") return members;
  const kind = value as Callable;
  const methods = functionsIn(kind.prototype).map(([key, run]) => ({
    name: `${name}.${key}`,
    run,
    methodOf: name,
    holder: kind,
  }));
  // Such as the functions of Math, to which old code adds its own.
  if (name.startsWith("Math.") && isNative(kind)) return [];
  return [...(isClass(kind) ? [] : [{ name, run: kind, holder }]), ...members, ...methods];
}

/** The function at a path such as `world.physics.sweep`, however deep, and also if it is inherited. */
export function targetAt(scope: Scope, name: string): Target | undefined {
  const valueAt = (keys: string[]): unknown =>
    keys.reduce<unknown>((holder, key) => Reflect.get(Object(holder) as object, key), scope);
  const keys = name.split(".");
  const [run, holder] = [valueAt(keys), valueAt(keys.slice(0, -1))];
  const isFunction = typeof run === "function" && !isClass(run) && Object.hasOwn(scope, keys[0]!);
  return isFunction ? { name, run: run as Callable, holder: holder as object } : undefined;
}

export function lastNameOf(path: string): string {
  return path.split(".").at(-1)!;
}

export function isNative(run: object): boolean {
  return Function.prototype.toString.call(run).includes("[native code]");
}

function isClass(value: unknown): boolean {
  return (
    typeof value === "function" &&
    (functionsIn(value.prototype).length > 0 ||
      /^class\b/.test(Function.prototype.toString.call(value)))
  );
}

/** The classes in scope, the target's own, and the vector classes of a library that is there whole, as THREE is. */
export function classesOf(scope: Scope, { methodOf, holder }: Target): Map<string, Callable> {
  const all = Object.entries(scope).flatMap(([name, value]): [string, unknown][] => [
    [name, value],
    ...functionsIn(value).flatMap(([key, run]): [string, unknown][] =>
      key.startsWith("Vec") ? [[`${name}.${key}`, run]] : [],
    ),
  ]);
  if (methodOf) all.push([methodOf, holder]);
  const hasMethods = (entry: [string, unknown]): entry is [string, Callable] =>
    typeof entry[1] === "function" && functionsIn(entry[1].prototype).length > 0;
  return new Map(all.filter(hasMethods));
}

function functionsIn(holder: unknown): [string, Callable][] {
  return membersOf(holder).filter(
    (entry): entry is [string, Callable] => typeof entry[1] === "function",
  );
}

/** No getter is run. */
function membersOf(holder: unknown): [string, unknown][] {
  if (Object(holder) !== holder) return [];
  return Object.entries(Object.getOwnPropertyDescriptors(holder))
    .filter(([key]) => IDENTIFIER.test(key) && key !== "constructor" && key !== "prototype")
    .map(([key, { value }]) => [key, value]);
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
