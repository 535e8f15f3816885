// What the name of a function, and those of what it reads, say that it is.
import type { Usage } from "./shape.ts";
import { descendants, hasWord } from "./slots.ts";
import { type Target, lastNameOf } from "./targets.ts";

const MOTION =
  /^(sweeps?|swept|toi|time|when|impact|cast|predict\w*|will|continuous|ccd|moving|dynamic|until|seconds)$/;
const MEETING = /^(hits?|colli\w+|contact|meets?|bump|detect)$/;
const RESPONSE =
  /^(resolve|respond|response|bounce|reflect|apply|update|draw|render|separate|handle|on|move|advance|integrate|tick|simulate|push|shove)$/;

function speaksOf(pattern: RegExp, { name, run }: Target): boolean {
  // A default export is called `detect`, whatever it does.
  return hasWord(name === "detect" ? run.name : lastNameOf(name), pattern);
}

export const speaksOfMotion = (target: Target): boolean => speaksOf(MOTION, target);
export const isResponse = (target: Target): boolean =>
  speaksOf(RESPONSE, target) && !speaksOfMotion(target);
export const isNamedAsDetector = (target: Target): boolean =>
  !isResponse(target) && (speaksOfMotion(target) || speaksOf(MEETING, target));

const SIZES = [/^(w|width|hw|half_?w\w*)$/i, /^(h|height|hh|half_?h\w*)$/i];
const EXTENT = /^(min\w*|left|size|half\w*|extents?)$/i;
const TURN = /^(angle|rot|rotation|theta)$/i;
const FOR_A_SWEEP = "which the audit does not have. A sweep can check it: see docs/sweeps.md.";

export interface Foreign {
  /** What follows "it reads". */
  words: string;
  /** The field that shows it, where one does. */
  field?: string;
}

/** The shape that an argument has, if it is none that the audit can give. */
export function foreignShapeIn(shapes: Usage[]): Foreign | undefined {
  for (const shape of shapes.filter(({ optional }) => !optional)) {
    const has = (pattern: RegExp): boolean => shape.parts.some(({ name }) => pattern.test(name));
    const polygon = descendants(shape).find(isPolygon);
    if (polygon) return { words: `a polygon, ${FOR_A_SWEEP}`, field: polygon.name };
    const extents = shape.parts.filter(
      ({ name, parts }) => EXTENT.test(name) && (parts.length > 0 || name !== "size"),
    );
    if (has(/^(r|rad|radius)$/i) || !(SIZES.every(has) || extents.length > 0)) continue;
    // Beside a speed, an angle is the direction of travel.
    if (has(TURN) && !has(/^speed$/)) return { words: `a turned box, ${FOR_A_SWEEP}` };
    if (has(/^(z|depth|min_?z)$/i) || extents.some(({ parts }) => parts.length > 2))
      return { words: "a box in three dimensions, and sweptlab's boxes are flat." };
  }
  return undefined;
}

/** A list of points that the code runs through, or one of more than two that is named as such. */
function isPolygon({ name, parts, isList }: Usage): boolean {
  const points = parts.filter((part) => /^\d+$/.test(part.name) && part.parts.length > 1);
  const isNamed = hasWord(name, /^(poly|polygon|points|vertices|verts|corners|hull)$/);
  return isNamed && (isList ? points.length > 0 : points.length > 2);
}
