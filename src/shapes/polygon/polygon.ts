// A convex polygon, which may be rounded.
import type { Vector } from "../../geometry/ball.ts";
import { flawIn, inOrder } from "../../geometry/corners.ts";
import type { Polygon } from "../../geometry/shape.ts";
import { plural, rounded } from "../../text/format.ts";
import { grownSize } from "../ball/ball.ts";
import type { ShapeKind } from "../kind.ts";
import { axesBetween, centreOf } from "../outline.ts";
import { motionInWords } from "../words.ts";

export const POLYGON: ShapeKind<Polygon> = {
  name: "polygon",
  fields: ["x", "y", "vx", "vy", "r", "corners"],
  optional: ["vx", "vy", "r"],
  numbersOf({ x, y, vx = 0, vy = 0, r = 0, corners }) {
    const numbers = [x, y, vx, vy, r];
    for (const corner of corners) numbers.push(corner.x, corner.y);
    return numbers;
  },
  from([x, y, vx, vy, r, ...rest]) {
    const corners: Vector[] = [];
    for (let at = 0; at < rest.length; at += 2) corners.push({ x: rest[at]!, y: rest[at + 1]! });
    return { x: x!, y: y!, vx, vy, r, corners };
  },
  outlineOf: ({ x, y, vx = 0, vy = 0, r = 0, corners }) => ({
    points: corners.map((corner) => ({ x: x + corner.x, y: y + corner.y })),
    r,
    vx,
    vy,
  }),
  sizesOf({ corners, r = 0 }) {
    // It would have to move by its least width to part from a copy of itself.
    const widths = axesBetween([...corners], [...corners]).map(({ gap }) => -gap);
    return [r + (widths.length > 0 ? Math.min(...widths) / 2 : 0)];
  },
  grown({ x, y, vx, vy, r = 0, corners }, share) {
    const [centre, factor] = [centreOf({ points: [...corners] }), grownSize(1, share)];
    const scaled = inOrder(corners).map((corner) => ({
      x: centre.x + (corner.x - centre.x) * factor,
      y: centre.y + (corner.y - centre.y) * factor,
    }));
    return { x, y, vx, vy, r: grownSize(r, share), corners: withoutDents(scaled) };
  },
  moved({ x, y, vx = 0, vy = 0, r = 0, corners }, { place, offset, velocity }) {
    const motion = velocity({ x: vx, y: vy });
    return {
      ...place({ x, y }),
      vx: motion.x,
      vy: motion.y,
      r,
      corners: withoutDents(corners.map((corner) => offset(corner))),
    };
  },
  inWords({ x, y, vx = 0, vy = 0, r, corners }, place) {
    const centre = centreOf({ points: [...corners] });
    const where = place({ x: x + centre.x, y: y + centre.y });
    return `${plural(corners.length, "corner")} about ${where}, ${motionInWords({ x: vx, y: vy })}${r ? `, rounded by ${rounded(r)}` : ""}`;
  },
};

/** Rounding may push a very blunt corner inwards. */
function withoutDents(corners: Vector[]): Vector[] {
  const dent = flawIn(corners)?.corner;
  return dent ? withoutDents(corners.filter((corner) => corner !== dent)) : corners;
}
