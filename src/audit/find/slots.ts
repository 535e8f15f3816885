// Sorts the shapes of a function's arguments into vectors and numbers, and reads their names.
import { type Usage, isBare } from "./shape.ts";

export type Role =
  | ("start" | "end" | "velocity" | "direction" | "wallEnd")
  | ("radius" | "diameter" | "speed" | "angle")
  | ("dt" | "out" | "nothing" | "zero" | "one");

/** A place in a call that one quantity can fill. */
export interface Slot {
  /** A number, the components of a vector, or something that is given whole. */
  shapes: Usage[];
  /** The object that is just this vector. */
  holder?: Usage;
  /** Its name, less the x of a vector's first component. */
  name: string;
  /** What its name allows, the likeliest first. */
  roles: Role[];
  /** Which argument it is in. */
  argument: number;
  /** The 1 or 2, or the A or B, in that argument's name. */
  mark?: string;
  /** For a field, its path, which the other ball's field shares. */
  field?: string;
  /** A number with no telling name, which may be a component of a vector with its neighbours. */
  isLoose?: boolean;
}

const VECTOR_WORDS: [RegExp, Role[]][] = [
  [/^(vel\w*|speed|spd|move|movement|motion|disp\w*|step|[ab]?v[ab]?)$/, ["velocity"]],
  [/^(delta|[ab]?d[ab]?)$/, ["velocity", "start"]],
  [/^(dir|direction|heading)$/, ["velocity", "direction"]],
  [/^(prev\w*|old|last|start|from|begin|initial|origin)$/, ["start"]],
  [/^(end|next|new|to|dest\w*|goal|final)$/, ["end"]],
  [/^(pos\w*|cent(er|re)|loc\w*|point|[ab]?[pc][ab]?)$/, ["start", "end"]],
];
const NUMBER_WORDS: [RegExp, Role[]][] = [
  [/^(rad|radius|radii|[ab]?r[ab]?)$/, ["radius"]],
  [/^diam\w*$/, ["diameter"]],
  [/^(size|width)$/, ["radius", "diameter"]],
  [/^(dt|delta|time|timestep|step|horizon|lookahead|duration|elapsed|seconds|t|tmax)$/, ["dt"]],
  [/^speed$/, ["speed"]],
  [/^(angle|heading|theta)$/, ["angle"]],
];
const OUT = /^_?(out\w*|res|result\w*|hit\w*|manifold|info)$/i;

export function slotsOf(shapes: Usage[]): Slot[] {
  return slotsAmong(shapes, undefined, []).map((slot) => {
    const argument = shapes.findIndex((shape) => contains(shape, slot.shapes[0]!));
    const mark = /\d+$|[AB]$|_[ab]$/.exec(shapes[argument]!.name)?.[0].slice(-1).toLowerCase();
    return { ...slot, argument, mark };
  });
}

function slotsAmong(
  siblings: Usage[],
  parent: Usage | undefined,
  path: string[],
): Omit<Slot, "argument">[] {
  const taken = new Set<Usage>();
  const isField = parent !== undefined && !siblings[0]?.name.match(/^\d/);
  return siblings.flatMap((shape) => {
    if (taken.has(shape)) return [];
    const { name } = shape;
    const field = isField ? [...path.slice(1), shape.name].join(".") : undefined;
    if (!parent && isOut(shape)) return [{ shapes: [shape], name, roles: ["out"] }];
    if (shape.parts.length > 0) return slotsAmong(shape.parts, shape, [...path, shape.name]);

    const vector = vectorFrom(shape, siblings, path, isField);
    if (vector) {
      for (const each of vector.shapes) taken.add(each);
      const holder =
        vector.shapes.length === siblings.length && vector.stem === "" ? parent : undefined;
      // A ball's own x and y are its place, whatever the ball is called.
      const names = holder ? path.slice(-1) : [vector.stem.replace(/^\d*$/, "pos")];
      const isInABall = isField && !(holder && path.length === 1);
      const unknown: Role[] = ["start", "velocity", "end", ...(isInABall ? ["zero" as const] : [])];
      return [
        {
          shapes: vector.shapes,
          holder,
          name: holder ? path.at(-1)! : vector.stem,
          field: isInABall ? field : undefined,
          roles: rolesFor(names[0]!, VECTOR_WORDS) ?? unknown,
        },
      ];
    }
    const named = shape.isNumber
      ? rolesFor(shape.name, NUMBER_WORDS)
      : (rolesFor(shape.name, NUMBER_WORDS) ?? rolesFor(shape.name, VECTOR_WORDS));
    if (named) return [{ shapes: [shape], name, field, roles: named }];
    return [
      {
        shapes: [shape],
        name,
        field,
        roles: unnamedRoles(shape, isField),
        isLoose: !isField && shape.isNumber,
      },
    ];
  });
}

function unnamedRoles(shape: Usage, isField: boolean): Role[] {
  if (shape.isCopied) return ["start", "velocity", "end"];
  if (shape.optional && !isField) return ["nothing", "dt"];
  if (!shape.isNumber) return ["nothing", "one", "dt"];
  // To try it as a diameter too would hide a radius that is wrongly halved.
  return ["radius", "dt", ...(isField ? ["nothing" as const] : []), "zero", "one"];
}

/** Its x, y and perhaps z are siblings whose names differ in that letter alone, or a short list. */
function vectorFrom(
  first: Usage,
  siblings: Usage[],
  path: string[],
  isField: boolean,
): { shapes: Usage[]; stem: string } | undefined {
  if (first.name === "0") {
    // A c of three numbers may be a circle, as well as a centre.
    const isNamed = rolesFor(path.at(-1)!, VECTOR_WORDS) && !/^c.?$/.test(path.at(-1)!);
    return siblings.length === 2 || (siblings.length === 3 && isNamed)
      ? { shapes: siblings, stem: "" }
      : undefined;
  }
  for (const { index, 0: letter } of first.name.matchAll(/x/gi)) {
    const spelt = (axis: string): string =>
      first.name.slice(0, index) + axis + first.name.slice(index + 1);
    const others = (letter === "x" ? ["y", "z"] : ["Y", "Z"]).map((axis) =>
      siblings.find(({ name }) => name === spelt(axis)),
    );
    // Fields x and z alone are a vector on the floor.
    if (others[0] ?? (isField && others[1]))
      return { shapes: [first, ...others.filter((each) => each !== undefined)], stem: spelt("") };
  }
  return undefined;
}

function rolesFor(name: string, table: [RegExp, Role[]][]): Role[] | undefined {
  return table.find(([pattern]) => hasWord(name, pattern))?.[1];
}

/** Whether a word of a name such as `wallStart` or `wall_start` fits the pattern, in lower case. */
export function hasWord(name: string, pattern: RegExp): boolean {
  const words = name.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g) ?? [];
  return words.some((word) => pattern.test(word.toLowerCase()));
}

function isOut(shape: Usage): boolean {
  const all = descendants(shape);
  const isFilled = all.some(({ isWritten }) => isWritten);
  if (OUT.test(shape.name)) return isFilled || isBare(shape) || shape.isList === true;
  return isFilled && !all.some(({ isNumber }) => isNumber);
}

export function descendants(shape: Usage): Usage[] {
  return [shape, ...shape.parts.flatMap(descendants)];
}

function contains(whole: Usage, part: Usage): boolean {
  return descendants(whole).includes(part);
}
