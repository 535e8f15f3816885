import { BALL_FIELDS, type Ball, SPHERE_FIELDS, type Sphere } from "../geometry/ball.ts";
import { ball as filled } from "../geometry/build.ts";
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

/** Has the next few balls checked for slips. */
export function checkNextBalls(): void {
  checksLeft = CHECKED_BALLS;
}

function checkFields(kind: string, fields: Fields, known: readonly string[]): void {
  checksLeft--;
  const absent = known.filter((name) => !(name in fields));
  for (const name of Object.keys(fields)) {
    if (known.includes(name) || said.has(name)) continue;
    said.add(name);
    const meant = nearest(name, absent);
    const cure = /^v?z$/.test(name)
      ? "For three dimensions, use sphere({ … })."
      : `${meant ? `Did you mean "${meant}"? ` : ""}To give a ${kind} a field of your own, write { ...${kind}({ … }), ${name} }.`;
    warn(`A ${kind} has no field "${name}", so it is ignored. ${cure}`);
  }
}
