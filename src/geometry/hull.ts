import type { Vector } from "./ball.ts";
import { type Box, type Capsule, type Polygon, type Shape, formOf } from "./shape.ts";

/** Any shape, as a polygon with all its fields. No sum has been formed, so nothing is rounded. */
export type Hull = Required<Polygon>;

const ORIGIN: Vector = { x: 0, y: 0 };
const POINT = [ORIGIN];

/** For a shape that has passed its check. */
export function hullOf(shape: Shape): Hull {
  const { x, y, corners, vx = 0, vy = 0, r = 0 } = shape as Polygon;
  switch (formOf(shape)) {
    case "box": {
      const { w, h } = shape as Box;
      return { x, y, corners: [ORIGIN, { x: w, y: 0 }, { x: w, y: h }, { x: 0, y: h }], vx, vy, r };
    }
    case "wall": {
      const { x1, y1, x2, y2 } = shape as Capsule;
      const ends = [
        { x: x1, y: y1 },
        { x: x2, y: y2 },
      ];
      return { x: 0, y: 0, corners: ends, vx, vy, r };
    }
    default:
      return { x, y, corners: corners ?? POINT, vx, vy, r };
  }
}
