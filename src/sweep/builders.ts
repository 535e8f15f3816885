// Shapes for a sweep's `pair`, with zeros filled in.
import { BALL_FIELDS, type Ball, SPHERE_FIELDS, type Sphere } from "../geometry/ball.ts";
import { ball as filled, polar } from "../geometry/build.ts";
import { checkFields as checkNumbers } from "../geometry/check.ts";
import type { Box, Polygon } from "../geometry/shape.ts";
import { listed } from "../text/format.ts";
import { nearest, warn } from "../text/warn.ts";

type Fields = Partial<Ball> & Pick<Ball, "r">;

/**
 * Looking at every ball's field names would take longer than a detector does. Even this much slows
 * the cheapest sweeps by a fifth, since V8 must now make the object that holds the fields.
 */
const CHECKED_BALLS = 64;
let checksLeft = CHECKED_BALLS;
const said = new Set<string>();

/** A ball at rest at the origin, except for the fields given. It has a ball's five fields only. */
export function ball(fields: Fields): Ball {
  if (checksLeft > 0) checkFields("ball", fields, BALL_FIELDS);
  return filled(fields);
}

/** As `ball`, with z and vz. */
export function sphere(fields: Partial<Sphere> & Fields): Sphere {
  if (checksLeft > 0) checkFields("sphere", fields, SPHERE_FIELDS);
  const { x = 0, y = 0, z = 0, vx = 0, vy = 0, vz = 0, r } = fields;
  return { x, y, z, vx, vy, vz, r };
}

/** A box that has been turned about its centre. x, y, w and h are those that it had upright. */
export type TurnedBox = Required<Polygon> & Record<"w" | "h" | "angle", number>;

type BoxFields = Partial<Box> & Pick<Box, "w" | "h">;

/**
 * An upright box at rest, with its least corner at the origin, except for the fields given.
 * With `angle`, in degrees about its centre, it is a polygon.
 */
export function box(fields: BoxFields & { angle: number }): TurnedBox;
export function box(fields: BoxFields): Required<Box>;
export function box(fields: BoxFields & { angle?: number }): Required<Box> | TurnedBox {
  checkShaping("box", fields, ["x", "y", "w", "h", "vx", "vy", "angle"]);
  const { x = 0, y = 0, w, h, vx = 0, vy = 0, angle } = fields;
  if (angle === undefined) return { x, y, w, h, vx, vy };
  checkNumbers("box", fields, "box", ["w", "h", "angle"]);
  const { x: cos, y: sin } = polar(1, angle);
  const corners = [
    [-w, -h],
    [w, -h],
    [w, h],
    [-w, h],
  ].map(([across, up]) => ({
    x: (w + (across! * cos - up! * sin)) / 2,
    y: (h + (across! * sin + up! * cos)) / 2,
  }));
  return { x, y, w, h, angle, corners, vx, vy, r: 0 };
}

/** A convex polygon at rest at the origin, except for the fields given. Its corners are offsets from x and y. */
export function polygon(fields: Partial<Polygon> & Pick<Polygon, "corners">): Required<Polygon> {
  checkShaping("polygon", fields, ["x", "y", "corners", "vx", "vy", "r"]);
  const { x = 0, y = 0, corners, vx = 0, vy = 0, r = 0 } = fields;
  if (corners === undefined) throw new TypeError("A polygon needs `corners`, a list of { x, y }.");
  return { x, y, corners, vx, vy, r };
}

/** To drop one of these would give another shape than the one meant. */
const SHAPING = [
  "r",
  "radius",
  "w",
  "h",
  "width",
  "height",
  "angle",
  "rotation",
  "corners",
  "scale",
];

function checkShaping(kind: string, fields: object, known: readonly string[]): void {
  const refused = SHAPING.find((name) => name in fields && !known.includes(name));
  if (refused)
    throw new TypeError(`A ${kind} has no field "${refused}". Its fields are ${listed(known)}.`);
  if (checksLeft > 0) checkFields(kind, fields, known);
}

/** Has the next few balls checked for slips. */
export function checkNextBalls(): void {
  checksLeft = CHECKED_BALLS;
}

function checkFields(kind: string, fields: object, known: readonly string[]): void {
  checksLeft--;
  const absent = known.filter((name) => !(name in fields));
  for (const name of Object.keys(fields)) {
    if (known.includes(name) || said.has(name)) continue;
    said.add(name);
    const meant = nearest(name, absent);
    const cure =
      kind === "ball" && /^v?z$/.test(name)
        ? "For three dimensions, use sphere({ … })."
        : `${meant ? `Did you mean "${meant}"? ` : ""}To give a ${kind} a field of your own, write { ...${kind}({ … }), ${name} }.`;
    warn(`A ${kind} has no field "${name}", so it is ignored. ${cure}`);
  }
}
