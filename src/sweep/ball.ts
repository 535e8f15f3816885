import { BALL_FIELDS, type Ball } from "../geometry/ball.ts";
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
  if (checksLeft > 0) checkFields(fields);
  return filled(fields);
}

/** Has the next few balls checked for slips. */
export function checkNextBalls(): void {
  checksLeft = CHECKED_BALLS;
}

function checkFields(fields: Fields): void {
  checksLeft--;
  const absent = BALL_FIELDS.filter((name) => !(name in fields));
  for (const name of Object.keys(fields)) {
    if (BALL_FIELDS.some((field) => field === name) || said.has(name)) continue;
    said.add(name);
    const meant = nearest(name, absent);
    warn(
      `A ball has no field "${name}", so it is ignored. ${meant ? `Did you mean "${meant}"? ` : ""}` +
        `To give a ball a field of your own, write { ...ball({ … }), ${name} }.`,
    );
  }
}
