// A wall with a velocity or a radius, even if that is 0.
import type { Capsule } from "../../geometry/shape.ts";
import { WALL_FIELDS } from "../../geometry/wall.ts";
import { rounded } from "../../text/format.ts";
import { grownSize } from "../ball/ball.ts";
import type { ShapeKind } from "../kind.ts";
import { motionInWords } from "../words.ts";
import { WALL } from "./wall.ts";

export const CAPSULE: ShapeKind<Capsule> = {
  name: "capsule",
  fields: [...WALL_FIELDS, "vx", "vy", "r"],
  optional: ["vx", "vy", "r"],
  numbersOf: ({ x1, y1, x2, y2, vx = 0, vy = 0, r = 0 }) => [x1, y1, x2, y2, vx, vy, r],
  from: ([x1, y1, x2, y2, vx, vy, r]) => ({ x1, y1, x2, y2, vx, vy, r }) as Capsule,
  outlineOf(capsule) {
    const { vx = 0, vy = 0, r = 0 } = capsule;
    return { ...WALL.outlineOf(capsule), vx, vy, r };
  },
  sizesOf: ({ r = 0 }) => [r],
  grown: ({ x1, y1, x2, y2, vx, vy, r = 0 }, share) => ({
    x1,
    y1,
    x2,
    y2,
    vx,
    vy,
    r: grownSize(r, share),
  }),
  scaled: (capsule, share) =>
    Object.assign(CAPSULE.grown(capsule, share), WALL.scaled!(capsule, share)),
  moved(capsule, by) {
    const { vx = 0, vy = 0, r = 0 } = capsule;
    const motion = by.velocity({ x: vx, y: vy });
    const ends = WALL.moved(capsule, { ...by, velocity: (still) => still })!;
    return { ...ends, vx: motion.x, vy: motion.y, r };
  },
  inWords(capsule, place) {
    const { vx = 0, vy = 0, r } = capsule;
    return `${WALL.inWords(capsule, place)}, ${motionInWords({ x: vx, y: vy })}${r ? `, radius ${rounded(r)}` : ""}`;
  },
};
