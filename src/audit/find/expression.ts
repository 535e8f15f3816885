// Writes a layout out as the call that a person would have typed.
import type { Filled, Layout } from "./layouts.ts";
import { type Usage, isBare } from "./shape.ts";
import { descendants } from "./slots.ts";
import { type Target, lastNameOf } from "./targets.ts";

const AXES = ["x", "y", "z"];
const WHOLE = { start: "pos", velocity: "vel", end: "end" } as const;

/** `given` holds arguments that are settled already. */
export function expressionOf(
  target: Target,
  shapes: Usage[],
  layout: Layout,
  given: string[] = [],
): string {
  // If one vector needs the methods of a class, the others may need them on a rarer path.
  const vectorClass = layout.find(({ holder }) => holder?.built)?.holder?.className;
  const isFlat = layout.some(({ role }) => role === "wallEnd");
  const hasDepth = layout.some((slot) => slot.shapes.length === 3);
  const written = new Map<Usage, string>();
  for (const slot of layout) {
    const parts =
      slot.texts?.parts ??
      AXES.map((axis) => (isFlat && axis === "z" ? "0" : quantity(slot, axis)));
    slot.shapes.forEach((shape, axis) => written.set(shape, parts[axis]!));
    const whole = slot.holder ?? (slot.shapes.length === 1 ? slot.shapes[0] : undefined);
    const served = slot.texts?.whole ?? servedVector(slot);
    if (!whole || whole.className || !served) continue;
    const needsOwnZ = (isFlat && hasDepth) || slot.shapes[1]?.name === "z";
    if (vectorClass)
      written.set(whole, `new ${vectorClass}(${parts.slice(0, hasDepth ? 3 : 2).join(", ")})`);
    else if (!slot.isShared && !needsOwnZ) written.set(whole, served);
  }
  return callOf(
    target,
    shapes.map((shape, at) => given[at] ?? valueOf(shape, written)),
  );
}

/** The function's own parameters, and the fields that it reads of them, each as a blank to fill in. */
export function blanksFor(target: Target, shapes: Usage[]): string {
  // A part of which nothing is known may be a method, so its owner is one blank.
  const blanksIn = (shape: Usage, path: string): [Usage, string][] =>
    shape.parts.length === 0 || shape.parts.some((part) => part.name === "" || isBare(part))
      ? [[shape, blank(path)]]
      : shape.parts.flatMap((part) => blanksIn(part, path ? `${path}.${part.name}` : part.name));
  const blanks = new Map(
    shapes.flatMap((shape) =>
      blanksIn(shape, shape.name === "this" ? lastNameOf(target.methodOf!) : shape.name),
    ),
  );
  return callOf(
    target,
    shapes.map((shape) => valueOf(shape, blanks)),
  );
}

export function blank(name: string): string {
  return `<${name || "value"}>`;
}

function callOf(target: Target, values: string[]): string {
  if (!target.methodOf) return `${target.name}(${argumentList(values)})`;
  const [self, ...rest] = values;
  return `${self!.startsWith("{") ? `(${self})` : self}.${target.name.split(".").at(-1)}(${argumentList(rest)})`;
}

function servedVector({ role, ball, end }: Filled): string | undefined {
  if (end) return end === 1 ? "wall.start" : "wall.end";
  return role in WHOLE ? `${ball}.${WHOLE[role as keyof typeof WHOLE]}` : undefined;
}

function quantity(
  { role, ball, end, isShared, isUnusual, shapes, argument }: Filled,
  axis: string,
): string {
  const other = ball === "a" ? "b" : "a";
  const drift = `${other}.v${axis}`;
  switch (role) {
    case "start":
      return isShared ? `a.${axis} - b.${axis}` : `${ball}.${axis}`;
    case "velocity":
      return `${ball}.v${axis}${isShared ? ` - ${drift}` : ""}`;
    case "end":
      return `${ball}.end.${axis}${isShared ? ` - ${drift} * dt` : ""}`;
    case "radius":
      return isUnusual ? "(a.r + b.r) / 2" : isShared ? "a.r + b.r" : `${ball}.r`;
    case "diameter":
      return isShared ? "a.r + b.r" : `2 * ${ball}.r`;
    case "speed":
      return `Math.hypot(${ball}.vx, ${ball}.vy)`;
    case "direction":
      return `${ball}.v${axis} / (Math.hypot(${ball}.vx, ${ball}.vy) || 1)`;
    case "angle":
      return `Math.atan2(${ball}.vy, ${ball}.vx)`;
    case "out":
      return shapes[0]!.parts.length > 0 || shapes[0]!.isList || shapes[0]!.className
        ? `out = ${emptyOf(shapes[0]!)}`
        : "out";
    case "wallEnd":
      return `wall.${axis}${end}`;
    case "one":
      // Two ids must differ, and a mass may.
      return /id$/i.test(shapes[0]!.name) ? String(argument + 1) : "1";
    default:
      return { dt: isUnusual ? "1000 * dt" : "dt", zero: "0", nothing: "undefined" }[role];
  }
}

function valueOf(shape: Usage, written: Map<Usage, string>): string {
  const known = written.get(shape);
  if (known !== undefined) return known;
  if (shape.parts.length === 0) return "undefined";
  const values = shape.parts.map((part) => valueOf(part, written));
  if (shape.built) return `new ${shape.className}(${argumentList(values)})`;
  if (shape.parts.every(({ name }, at) => name === String(at))) return `[${values.join(", ")}]`;
  const prototype = shape.className ? [`__proto__: ${shape.className}.prototype`] : [];
  return literal([
    ...prototype,
    ...shape.parts.flatMap(({ name }, at) =>
      values[at] === "undefined" ? [] : [entry(name, values[at]!)],
    ),
  ]);
}

/** An out-parameter with room for all that is put into it. A number that is read there is the best time so far. */
function emptyOf(shape: Usage): string {
  if (shape.className) return `new ${shape.className}()`;
  if (shape.isNumber) return "Infinity";
  const parts = shape.parts.filter((part) => !descendants(part).every(isBare));
  return shape.isList ? "[]" : literal(parts.map((part) => entry(part.name, emptyOf(part))));
}

function entry(name: string, value: string): string {
  return `${/^[\w$]+$/.test(name) ? name : JSON.stringify(name)}: ${value}`;
}

function literal(entries: string[]): string {
  return entries.length === 0 ? "{}" : `{ ${entries.join(", ")} }`;
}

function argumentList(values: string[]): string {
  return values.slice(0, values.findLastIndex((value) => value !== "undefined") + 1).join(", ");
}
