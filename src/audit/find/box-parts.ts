// Reads the names of a function's slots as the parts of boxes and balls.
import type { Usage } from "./shape.ts";
import { type Slot, hasWord } from "./slots.ts";

/** What each quantity tells of its shape. A `place` is its x and y, however it is placed; a `start` is one that is named as earlier. */
export const TELLS = {
  ...({ place: "where", start: "where", centre: "where", min: "where" } as const),
  ...({
    size: "extent",
    half: "extent",
    max: "extent",
    radius: "extent",
    diameter: "extent",
  } as const),
  ...({ velocity: "motion", end: "motion" } as const),
};

export type Meaning = keyof typeof TELLS;

export interface Part {
  slot: Slot;
  /** What its name allows, the likeliest first. Undefined stands for "no part of a shape". */
  meanings: (Meaning | undefined)[];
  /** For a number that belongs to one axis. */
  axis?: "x" | "y";
  /** It is named as an edge, such as `top`. */
  isEdge?: boolean;
}

export const BOX_WORD = /^(rect\w*|\w*box\w*|aabbs?|bounds|brick|paddle|tile|block)$/;

const VECTORS: [RegExp, Meaning[]][] = [
  [/^(half\w*|[ab]?(h|hs|he|e)[ab]?)$/, ["half"]],
  [/^(extents?|ext)$/, ["half", "size"]],
  [/^(size|sz|dim\w*|wh|[ab]s|s[ab])$/, ["size"]],
  [/^[ab]?(min|mins|lo|low|lower|tl|left)[ab]?$/, ["min"]],
  [/^[ab]?(max|maxs|hi|high|upper|br|right)[ab]?$/, ["max"]],
];
const CENTRE = /^(cent(er|re)|mid|middle|[ab]?c[ab]?)$/;

/** The first word that fits gives a number's meaning. A letter may carry that of its shape, as in `aw`. */
const NUMBERS: [RegExp, Meaning, "x" | "y"][] = [
  [/^([a-z]?hw|halfw\w*)$/, "half", "x"],
  [/^([a-z]?hh|halfh\w*)$/, "half", "y"],
  [/^([a-z]?(w|width)|w[ab])$/, "size", "x"],
  [/^([a-z]?(h|height)|h[ab])$/, "size", "y"],
  [/^[ab]?left$/, "min", "x"],
  [/^[ab]?top$/, "min", "y"],
  [/^[ab]?right$/, "max", "x"],
  [/^[ab]?bottom$/, "max", "y"],
];
const INITIALS: Record<string, string> = { l: "left", t: "top", r: "right", b: "bottom" };
/** A slip may leave one component of a vector unread. */
const LONE_COMPONENT = /^(v?)([xy])$/;

/** `names` are those of the function and its parameters. */
export function partsOf(slots: Slot[], shapes: Usage[], names: string): Part[] {
  return slots.map((slot): Part => {
    const siblings = slots.filter(({ argument }) => argument === slot.argument);
    const { optional, name } = shapes[slot.argument]!;
    if (slot.roles[0] === "out") return { slot, meanings: [undefined] };
    if (/^\d$/.test(slot.name) && slot.shapes.length === 1) return itemOf(slot, siblings.length);
    const isVector = slot.shapes.length > 1 || !slot.shapes[0]!.isNumber;
    const number = slot.shapes.length === 1 ? numberOf(slot, siblings) : undefined;
    if (number) return number;
    if (!isVector || (optional && slot.shapes.length === 1)) return { slot, meanings: [undefined] };
    return {
      slot,
      meanings: vectorMeanings(slot, siblings, hasWord(`${names} ${name}`, BOX_WORD)),
    };
  });
}

/** An item of [x, y, w, h] or [x, y, w, h, vx, vy]. */
function itemOf(slot: Slot, length: number): Part {
  const at = Number(slot.name);
  const meaning =
    length === 4 || length === 6 ? (["place", "size", "velocity"] as const)[at >> 1] : undefined;
  return {
    slot,
    meanings: meaning === "size" && length === 4 ? ["size", "max"] : [meaning],
    axis: at % 2 ? "y" : "x",
  };
}

function numberOf(slot: Slot, siblings: Slot[]): Part | undefined {
  const hasInitials = ["l", "t"].every((initial) => siblings.some(({ name }) => name === initial));
  const name = (hasInitials && INITIALS[slot.name]) || slot.name;
  const [, meaning, axis] = NUMBERS.find(([pattern]) => hasWord(name, pattern)) ?? [];
  if (meaning) {
    const isHalf = meaning === "size" && hasWord(`${slot.field} ${name}`, /^half/);
    return {
      slot,
      meanings: [isHalf ? "half" : meaning],
      axis,
      isEdge: meaning === "min" || meaning === "max",
    };
  }
  const [, speed, letter] = LONE_COMPONENT.exec(name) ?? [];
  if (letter) return { slot, meanings: [speed ? "velocity" : "place"], axis: letter as "x" | "y" };
  const isNamed = slot.roles.every((role) => role === "radius" || role === "diameter");
  return isNamed ? { slot, meanings: slot.roles as Meaning[] } : undefined;
}

function vectorMeanings(slot: Slot, siblings: Slot[], speaksOfBox: boolean): Part["meanings"] {
  const { name, roles, field, holder } = slot;
  const named = VECTORS.find(([pattern]) => hasWord(name, pattern))?.[1];
  if (named) return named;
  if (holder && field && hasWord(name, /^(r|radius)$/)) return ["half"];
  const numbered = siblings.filter((each) => each.shapes.length > 1 && /^\d$/.test(each.name));
  if (speaksOfBox && numbered.length === 2 && numbered.includes(slot))
    return [numbered[0] === slot ? "min" : "max"];
  if (!roles.some((role) => role === "start" || role === "velocity" || role === "end"))
    return [undefined];
  if (hasWord(name, CENTRE)) return ["centre"];
  if (roles[0] !== "start") return [roles[0] as Meaning];
  if (roles.length === 1) return ["start"];
  if (hasWord(name, /^target$/) && !field) return ["end", "place"];
  if (roles.length === 2) return field ? ["place"] : ["place", "end"];
  return ["place", "velocity", "end", "size", ...(field ? [undefined] : [])];
}

/** Whether its names leave no doubt that it reads some box. */
export function readsABox(parts: Part[]): boolean {
  const sides = parts.filter(
    ({ meanings: [first] }) => first === "size" || first === "half" || first === "max",
  );
  const isOn = (wanted: string): boolean => sides.some(({ axis = wanted }) => axis === wanted);
  return isOn("x") && isOn("y");
}
