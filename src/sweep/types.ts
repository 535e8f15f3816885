// What TypeScript makes of the shapes that `pair` returns.
import type { Ball, Sphere } from "../geometry/ball.ts";
import type { Box, Polygon, Shape } from "../geometry/shape.ts";
import type { Wall } from "../geometry/wall-face.ts";

/** A ball or a sphere loses the fields of a user's own. Any other shape stays as it is. */
export type KindOf<S extends Shape> = [S] extends [Polygon]
  ? S
  : [S] extends [Sphere]
    ? Sphere
    : [S] extends [Ball]
      ? Ball
      : S;

/** The first shape of a pair, unless it is named. */
export type MoverOf<Other extends Shape> = [Other] extends [Sphere] ? Sphere : Ball;

/**
 * A parameter of a user's function. TypeScript checks an annotated function before it looks into
 * `pair`, and so the shape must be inferable from here too. Until `pair` decides, any kind is let through.
 */
export type Given<S extends Shape> = [S] extends [Polygon | Wall]
  ? S
  : [S] extends [Sphere]
    ? Sphere
    : [S] extends [Ball]
      ? Ball
      : [S] extends [Box]
        ? S
        : Sphere & Wall & Required<Box & Polygon>;
