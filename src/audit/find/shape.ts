// Learns what a function's arguments look like, by handing it stand-ins that note how they are used.
import { Dice } from "../generate/dice.ts";
import type { Guard } from "../../process/guard.ts";
import {
  type Callable,
  type Parameter,
  type SourceOf,
  type Target,
  parametersOf,
} from "./targets.ts";

export interface Usage extends Parameter {
  /** The fields that were read; if it is `built`, the arguments of its constructor. */
  parts: Usage[];
  isNumber?: boolean;
  isList?: boolean;
  isWritten?: boolean;
  /** It has been given as an object at least once. */
  wasObject?: boolean;
  /** It was copied whole, so what was read from the copy is not known. */
  isCopied?: boolean;
  /** It was never read, and is here only because the other shape has it. */
  isAssumed?: boolean;
  /** The class whose methods were called on it. */
  className?: string;
  /** An instance that its constructor made. */
  built?: object;
}

export interface Instances {
  /** Where two have a method of one name, the first is taken. */
  classes: Map<string, Callable>;
  /** Whether instances come from constructors, or are plain fields with the class's prototype. */
  constructs: boolean;
  sourceOf: SourceOf;
  /** The fields that the function and its helpers name. */
  fields: string[];
  /** Fields that no stand-in has. */
  absent?: string[];
}

/** In the last runs, a field is a number only once it has been an object, and nothing was read from it. */
const RUNS = { all: 64, bold: 48 };
const LONGEST_LIST = 16;
const DEEPEST = 4;
const RADIUS = /^[ab]?r[ab\d]?$|rad|diam|size/i;
/** Asked for by loggers and serialisers, not by geometry. */
export const HARMLESS = ["toJSON", "then", "inspect", "href", "nodeType", "$$typeof"];
/** A ball of such a name is not meant to move. */
export const AT_REST = /static|fixed|station|still|obstacle|peg|bumper/i;

/** The shape of each argument; for a method, that of `this` comes first. */
export function shapesOf(target: Target, instances: Instances, guard: Guard): Usage[] {
  const shapes = parametersOf(target.run, instances.sourceOf).map((parameter): Usage => ({
    ...parameter,
    parts: [],
  }));
  if (target.methodOf) {
    shapes.unshift({ name: "this", optional: false, parts: [] });
    adopt(shapes[0]!, target.methodOf, instances);
  }
  const runs = Array.from({ length: RUNS.all }, (_, run) => ({ run, dice: new Dice(0, run) }));
  const watch = (): unknown =>
    guard.map(runs, ({ run, dice }) => {
      const values = shapes.map(standIns(instances, dice, run < RUNS.bold));
      const result = target.run.apply(target.methodOf ? values.shift() : target.holder, values);
      if (result instanceof Promise) result.catch(() => {});
    });
  watch();
  shapes.forEach(dropUnused);
  if (matchBalls(shapes)) watch();
  shapes.forEach(dropUnused);
  matchVectors(shapes);
  return shapes;
}

/** A copy of a stand-in has all the `fields`, since the code may read any of them from it. */
function standIns(instances: Instances, dice: Dice, isBold: boolean): (shape: Usage) => unknown {
  // Code that checks its input, or reads a flag, goes on only if it gets a real number, or a 0.
  // So `boldness` is the chance that a field of unknown kind is given as one.
  const [boldness, flag] = isBold
    ? [dice.pick(0, 0, 0.8, 1), dice.pick(0, 1)]
    : [1, dice.pick(0, 0, 1)];
  // Any number may be a radius, so none is negative.
  const number = (): number => dice.between(0.2, 3) ** 2;

  function standIn(shape: Usage, depth: number): unknown {
    const kind = instances.classes.get(shape.className!);
    shape.isAssumed = false;
    if (shape.built)
      return (shape.built = new kind!(...shape.parts.map((part) => standIn(part, depth + 1))));
    if (shape.isNumber || depth > DEEPEST) return number();
    if (
      isBare(shape) &&
      (isBold || (depth > 0 && shape.wasObject)) &&
      dice.between(0, 1) < boldness
    )
      return (RADIUS.test(shape.name) ? 1 : flag) * number();
    shape.wasObject = true;

    const held = new Map<string | symbol, unknown>();
    const field = (key: string): unknown =>
      held.has(key)
        ? held.get(key)
        : held.set(key, standIn(partOf(shape, key), depth + 1)).get(key);
    function* items(): Generator {
      for (let at = 0; at < (shape.isList ? 2 : LONGEST_LIST); at++) yield field(String(at));
      // The code runs through the whole list, so make it a vector of two.
      Object.assign(shape, { isList: true, parts: shape.parts.slice(0, 2) });
    }
    return new Proxy(
      {},
      {
        has: () => true,
        ownKeys: () => ((shape.isCopied = true), depth === 0 ? instances.fields : []),
        getOwnPropertyDescriptor: () => ({ enumerable: true, configurable: true, writable: true }),
        set: (_, key, value) => (shape.isWritten = Boolean(held.set(key, value))),
        get(_, key, self): unknown {
          if (key === Symbol.toPrimitive)
            return () => ((shape.isNumber = shape.parts.length === 0), number());
          if (key === Symbol.iterator) return items;
          if (typeof key === "symbol" || key in Object.prototype || HARMLESS.includes(key))
            return Reflect.get({}, key);
          if (held.has(key) || instances.absent?.includes(key)) return held.get(key);
          const owner = [shape.className!, ...instances.classes.keys()].find(
            (name) =>
              key in ((instances.classes.get(name)?.prototype ?? {}) as object) &&
              !/^[xyz]$/.test(key),
          );
          if (owner) return Reflect.get(adopt(shape, owner, instances), key, self);
          if (!(key in [])) return field(key);
          shape.isList = true;
          return key === "length" ? 2 : Reflect.get([], key);
        },
      },
    );
  }
  return (shape) => standIn(shape, 0);
}

function dropUnused(shape: Usage): void {
  shape.parts.forEach(dropUnused);
  if (shape.isCopied && !shape.built) shape.parts = shape.parts.filter((part) => !isBare(part));
}

/** Nothing is known of it yet. */
export function isBare({
  parts,
  isNumber,
  isWritten,
  isCopied,
  isList,
  className,
}: Usage): boolean {
  return parts.length === 0 && !(isNumber || isWritten || isCopied || isList || className);
}

function partOf(shape: Usage, name: string): Usage {
  // The parts of a built instance are its constructor's arguments, so a field is not added to them.
  const parts = shape.built ? [] : shape.parts;
  if (!parts.some((part) => part.name === name)) {
    parts.push({ name, optional: false, parts: [], isAssumed: true });
    parts.sort((first, second) => first.name.localeCompare(second.name, "en", { numeric: true }));
  }
  return parts.find((part) => part.name === name)!;
}

/** Makes the shape an instance of that class, and returns the class's prototype. */
function adopt(
  shape: Usage,
  className: string,
  { classes, constructs, sourceOf }: Instances,
): object {
  const kind = classes.get(className)!;
  if (shape.className !== className) {
    const parts = parametersOf(kind, sourceOf).map((parameter): Usage => ({
      ...parameter,
      parts: [],
    }));
    const isVector = shape.name !== "this" && /^xyz?$/.test(parts.map(({ name }) => name).join(""));
    const isBuilt = constructs || isVector;
    Object.assign(shape, { className }, isBuilt && { parts, built: {} });
  }
  return kind.prototype as object;
}

/** Two balls are of one kind, even if a mistake leaves a field of one unread. Says if it found two. */
function matchBalls(shapes: Usage[]): boolean {
  const isBall = (shape: Usage): boolean =>
    shape.parts.length > 2 || shape.parts.some(({ parts }) => parts.length > 0);
  const [first, second] = shapes.filter(
    (shape, at) => isBall(shape) || (at === 1 && shapes[0]!.name === "this" && isBare(shape)),
  );
  if (!first || !second || [first, second].some(({ name }) => AT_REST.test(name))) return false;
  const covers = (whole: Usage, part: Usage): boolean =>
    part.built
      ? part.className === whole.className
      : part.parts.every(({ name }) =>
          whole.built ? name in whole.built : whole.parts.some((each) => each.name === name),
        );
  if (!covers(first, second) && !covers(second, first)) return false;
  merge(first, second);
  merge(second, first);
  return true;
}

/** Where three or more vectors have the same components, a last one with fewer has a slip in its reading. */
function matchVectors(shapes: Usage[]): void {
  const isComponent = ({ name, isNumber }: Usage) => isNumber && /^[xyz012]$/.test(name);
  const [odd, ...others] = shapes
    .filter(({ parts, built }) => !built && parts.length > 0 && parts.every(isComponent))
    .sort((first, second) => first.parts.length - second.parts.length);
  const names = new Set(others.map(({ parts }) => parts.map(({ name }) => name).join()));
  if (others.length >= 3 && names.size === 1) merge(odd!, others[0]!);
}

function merge(into: Usage, from: Usage): void {
  if (into.built && !from.built) return;
  if (from.built && !into.built)
    into.parts = from.parts.map(({ name, optional }) => ({ name, optional, parts: [] }));
  into.built ??= from.built;
  into.className ??= from.className;
  into.isNumber ||= from.isNumber;
  from.parts.forEach((part, at) =>
    merge(into.built ? into.parts[at]! : partOf(into, part.name), part),
  );
}

/** Whether that value has all that is read of the argument. */
export function isServed({ parts, isNumber, className }: Usage, value: unknown): boolean {
  if (typeof value !== "object") return value !== undefined && parts.length === 0;
  return (
    !isNumber && !className && parts.every((part) => isServed(part, Reflect.get(value!, part.name)))
  );
}
