// An upright box.
import type { Box } from "../../geometry/shape.ts";
import { rounded } from "../../text/format.ts";
import type { ShapeKind } from "../kind.ts";
import { servedVector } from "../served.ts";
import { motionInWords } from "../words.ts";

export const BOX: ShapeKind<Box> = {
  name: "box",
  fields: ["x", "y", "w", "h", "vx", "vy"],
  optional: ["vx", "vy"],
  numbersOf: ({ x, y, w, h, vx = 0, vy = 0 }) => [x, y, w, h, vx, vy],
  from: ([x, y, w, h, vx, vy]) => ({ x, y, w, h, vx, vy }) as Box,
  outlineOf: ({ x, y, w, h, vx = 0, vy = 0 }) => ({
    points: [
      { x, y },
      { x: x + w, y },
      { x: x + w, y: y + h },
      { x, y: y + h },
    ],
    r: 0,
    vx,
    vy,
  }),
  sizesOf: ({ w, h }) => [w / 2, h / 2],
  grown({ x, y, w, h, vx, vy }, share) {
    const wanted = (Math.max(share, -1) * Math.min(w, h)) / 2 || 0;
    const rim = Math.min(wanted, (Number.MAX_VALUE - Math.max(Math.abs(x), Math.abs(y), w, h)) / 4);
    return {
      x: x - rim,
      y: y - rim,
      w: Math.max(0, w + 2 * rim),
      h: Math.max(0, h + 2 * rim),
      vx,
      vy,
    };
  },
  scaled({ x, y, w, h, vx, vy }, share) {
    const [wider, higher] = [w * share, h * share];
    return { x: x - wider / 2, y: y - higher / 2, w: w + wider, h: h + higher, vx, vy };
  },
  moved({ x, y, w, h, vx = 0, vy = 0 }, { place, offset, velocity }) {
    const across = offset({ x: 1, y: 0 });
    if (across.x !== 0 && across.y !== 0) return undefined;
    const [corner, size, motion] = [
      place({ x, y }),
      offset({ x: w, y: h }),
      velocity({ x: vx, y: vy }),
    ];
    return {
      x: corner.x + Math.min(size.x, 0),
      y: corner.y + Math.min(size.y, 0),
      w: Math.abs(size.x),
      h: Math.abs(size.y),
      vx: motion.x,
      vy: motion.y,
    };
  },
  inWords: ({ x, y, w, h, vx = 0, vy = 0 }, place) =>
    `${rounded(w)} × ${rounded(h)} from ${place({ x, y })}, ${motionInWords({ x: vx, y: vy })}`,
  served({ x, y, w, h, vx = 0, vy = 0 }, span) {
    const [pos, vel] = [servedVector(x, y), servedVector(vx, vy)];
    const [hw, hh] = [w / 2, h / 2];
    const centre = servedVector(x + hw, y + hh);
    // prettier-ignore
    return {
      x, y, w, h, vx, vy, width: w, height: h, size: servedVector(w, h),
      hw, hh, halfWidth: hw, halfHeight: hh, half: servedVector(hw, hh), centre, center: centre,
      left: x, right: x + w, top: y, bottom: y + h, min: servedVector(x, y), max: servedVector(x + w, y + h),
      pos, position: pos, vel, velocity: vel, end: servedVector(x + vx * span, y + vy * span),
    };
  },
};
