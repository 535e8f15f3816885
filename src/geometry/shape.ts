// The shapes of "sweptlab/shapes": how each is told by its fields, and what makes one unfit.
import { type Ball, type Vector, checkBody } from "./ball.ts";
import { checkFields, mustBe } from "./check.ts";
import { checkCorners } from "./corners.ts";
import type { Wall } from "./wall-face.ts";
import { WALL_FIELDS } from "./wall.ts";

/** Without these, a shape is at rest. */
interface Moving {
  vx?: number;
  vy?: number;
}

/** An upright box. x and y are its least corner, as in `fillRect`. */
export interface Box extends Vector, Moving {
  w: number;
  h: number;
}

/** A wall that may move. With r it is thick, and has round ends. */
export interface Capsule extends Wall, Moving {
  r?: number;
}

/** A convex polygon. Its corners are offsets from x and y, either way round, and r rounds it. */
export interface Polygon extends Vector, Moving {
  corners: readonly Vector[];
  r?: number;
}

export type Shape = Ball | Box | Capsule | Polygon;

export type Form = "ball" | "box" | "wall" | "polygon";

type AnyFields = Partial<Ball & Box & Capsule & Polygon> &
  Partial<Record<"angle" | "rotation" | "radius", unknown>>;

/**
 * A ball may have a sprite's w and h, and a polygon those of the box that it was made from.
 * Whatever has two ends is a wall, whose check refuses it if it could be a ball or a box too.
 */
export function formOf(shape: Shape): Form | undefined {
  const fields: AnyFields | undefined = shape;
  if (fields === undefined || fields === null) return undefined;
  if (fields.corners !== undefined) return "polygon";
  if (fields.r !== undefined && fields.x !== undefined) return hasEnds(fields) ? "wall" : "ball";
  if (fields.x1 !== undefined || fields.x2 !== undefined) return "wall";
  return fields.w !== undefined || fields.h !== undefined ? "box" : undefined;
}

function hasEnds({ x1, x2 }: AnyFields): boolean {
  return x1 !== undefined && x2 !== undefined;
}

/** Whether a wall has neither a velocity nor a thickness. */
export function isPlainWall({ vx = 0, vy = 0, r = 0 }: Capsule): boolean {
  return vx === 0 && vy === 0 && r === 0;
}

/** Whether a box has a field that would make it another shape. */
export function isDisguised({ angle, rotation, radius }: AnyFields): boolean {
  return Boolean(angle) || Boolean(rotation) || Boolean(radius) || Number.isNaN(angle);
}

const FORMS =
  "a ball { x, y, vx, vy, r }, a box { x, y, w, h }, a wall { x1, y1, x2, y2 } or a polygon { x, y, corners }";

/** Throws an error that names the first bad field. */
export function checkShape(name: string, shape: Shape): void {
  const fields: AnyFields = shape;
  const form = formOf(shape);
  if (form === undefined) {
    if (!shape || typeof shape !== "object") throw mustBe(name, FORMS, shape);
    throw new TypeError(`${name} must be ${FORMS}, but has no r, w, x1 or corners`);
  }
  if (form === "ball") return checkBody(name, shape as Ball, 2);

  const { x, y, w, h, x1, y1, x2, y2, vx = 0, vy = 0, r = 0 } = fields;
  if (form === "wall") {
    if (!areFinite(x1, y1) || !areFinite(x2, y2)) checkFields(name, shape, form, WALL_FIELDS);
    const rival = fields.r !== undefined ? "ball" : w !== undefined && h !== undefined && "box";
    if (x !== undefined && rival) {
      throw new TypeError(
        `${name} has the fields of both a ${rival} and a wall. Pass those of one`,
      );
    }
  } else if (!areFinite(x, y)) checkFields(name, shape, form, ["x", "y"]);
  if (form === "box") {
    if (!(areFinite(w, h) && w! >= 0 && h! >= 0)) checkFields(name, shape, form, ["w", "h"]);
    if (isDisguised(fields)) throw disguiseOf(name, fields);
  }
  if (fields.radius && fields.r === undefined) {
    throw new TypeError(
      `${name} is a ${form} with a radius. To round it, call that r; or add r: 0`,
    );
  }
  if (form === "polygon") checkCorners(name, fields.corners!);
  if (!(areFinite(vx, vy) && Number.isFinite(r) && r >= 0)) {
    checkFields(name, { vx, vy, r }, form, ["vx", "vy", "r"]);
  }
}

function areFinite(x: unknown, y: unknown): boolean {
  return Number.isFinite(x) && Number.isFinite(y);
}

function disguiseOf(name: string, { radius, rotation }: AnyFields): Error {
  return new TypeError(
    radius
      ? `${name} is a box with a radius. For a ball, call it r; for a rounded box, give corners and r`
      : `${name}.${rotation ? "rotation" : "angle"} would turn a box, and a box is upright. ` +
          `Give its turned corners, as box({ …, angle }) from "sweptlab/lab" does`,
  );
}
