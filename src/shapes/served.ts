// The vectors that the code under audit is given, and other ways to place a shape for it.
import type { Vector } from "../geometry/ball.ts";

const AXES = ["x", "y", "z"];
/** Makes { x, y } an array too. A true array would lose x and y when copied through JSON. */
const AS_ARRAY = Object.create(Array.prototype, {
  ...(AXES.map((axis) => ({
    get(this: Record<string, number>) {
      return this[axis];
    },
    set(this: Record<string, number>, value: number) {
      this[axis] = value;
    },
  })) as object),
  length: {
    get(this: object) {
      return "z" in this ? 3 : 2;
    },
  },
}) as object;

export function servedVector(x: number, y: number, z?: number): object {
  const made = Object.create(AS_ARRAY) as Record<"x" | "y" | "z", number>;
  made.x = x;
  made.y = y;
  if (z !== undefined) made.z = z;
  return made;
}

type Served = Vector & { end: Vector } & Record<"r" | "hw" | "hh" | "top" | "bottom", number>;

function shifted(shape: Served, dx: number, dy: number): object {
  if (Number.isNaN(dx + dy)) throw new TypeError("byCorner takes a ball, and byCentre a box");
  const [x, y] = [shape.x + dx, shape.y + dy];
  const pos = servedVector(x, y);
  return {
    ...shape,
    x,
    y,
    pos,
    position: pos,
    end: servedVector(shape.end.x + dx, shape.end.y + dy),
  };
}

/** For use in a call. Each gives the same shape, with other numbers under the same names. */
export const PLACINGS = {
  byCorner: (ball: Served): object => shifted(ball, -ball.r, -ball.r),
  byCentre: (box: Served): object => shifted(box, box.hw, box.hh),
  yUp: (box: Served): object => ({ ...box, top: box.bottom, bottom: box.top }),
};
