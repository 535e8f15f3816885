import type { Ball, Body, Dimensions, Sphere, Vector, Vector3 } from "./ball.ts";
import { placeOfTouch } from "./place.ts";
import { type Start, isTangent, startOf, startsClosing } from "./start.ts";
import { spheresTimeOfImpact, timeOfImpact } from "./time-of-impact.ts";

export interface Contact<Point = Vector> {
  /** As `timeOfImpact` gives it. */
  time: number;
  /** Where the rims meet. In an overlap, the point that divides the centres as a.r to b.r. */
  point: Point;
  /**
   * The unit vector from a's centre to b's. If the centres coincide, the direction of a's velocity
   * relative to b, or the x axis if there is none.
   */
  normal: Point;
  /** How the pair stood at time 0. Exact. */
  start: Start;
  /** Whether the centres are getting closer at the touch; not so for a tangent. Exact. */
  closing: boolean;
}

/** The first touch within [0, dt], or null exactly when `collides` is false. */
export function contact(a: Ball, b: Ball, dt: number = 1): Contact | null {
  const time = timeOfImpact(a, b, dt);
  return time === null ? null : contactAt(time, a, b, dt, 2);
}

/** As `contact`, in space. */
export function spheresContact(a: Sphere, b: Sphere, dt: number = 1): Contact<Vector3> | null {
  const time = spheresTimeOfImpact(a, b, dt);
  return time === null ? null : (contactAt(time, a, b, dt, 3) as Contact<Vector3>);
}

function contactAt(time: number, a: Body, b: Body, dt: number, dimensions: Dimensions): Contact {
  const start = time > 0 ? "apart" : startOf(a, b, dimensions);
  const apart = start === "apart";
  const closing = apart ? !isTangent(a, b, dt, dimensions) : startsClosing(a, b, dimensions);
  const { point, normal } = placeOfTouch(a, b, time, apart, dimensions);
  return { time, point, normal, start, closing };
}
