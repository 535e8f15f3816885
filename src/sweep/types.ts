// What TypeScript makes of the shapes that `pair` returns.
import type { Ball, Sphere } from "../geometry/ball.ts";
import type { Wall } from "../geometry/wall-face.ts";
import type { Shape } from "../shapes/kind.ts";

/** Sphere, Ball or Wall, without the fields of a user's own. */
export type KindOf<Other extends Shape> = [Other] extends [Sphere]
  ? Sphere
  : [Other] extends [Wall]
    ? Wall
    : Ball;

/** The body that meets it. */
export type MoverOf<Other extends Shape> = [Other] extends [Sphere] ? Sphere : Ball;
