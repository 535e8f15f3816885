import type { Body } from "../geometry/ball.ts";
import { isSphere } from "../geometry/build.ts";
import { outlinesOf } from "./ask.ts";
import { BALL } from "./ball/ball.ts";
import type { Shape } from "./kind.ts";
import { kindOf } from "./kinds.ts";
import { pointsAt, signedSquare } from "./outline.ts";
import { checkCount } from "./sampling.ts";

/** The test that most games begin with: move the shapes, then look for an overlap. It tunnels. */
export function endOfFrame(a: Shape, b: Shape, dt: number = 1): boolean {
  if (kindOf(a) === BALL && kindOf(b) === BALL) return bodiesOverlapAt(a as Body, b as Body, dt);
  const [p, q] = outlinesOf({ a, b });
  const [ofA, ofB, reach] = [pointsAt(p, dt), pointsAt(q, dt), p.r + q.r];
  return signedSquare(ofA, ofB) <= reach * reach;
}

/** The usual cure for tunnelling: `endOfFrame` after each of `count` equal parts of the step. */
export function substeps(count: number): typeof endOfFrame {
  checkCount("substeps", "parts", count);
  const detector: typeof endOfFrame = (a, b, dt = 1) => {
    for (let part = 1; part <= count; part++)
      if (endOfFrame(a, b, dt * (part / count))) return true;
    return false;
  };
  return Object.defineProperty(detector, "name", { value: `substeps(${count})` });
}

/** `endOfFrame` for two balls, without making outlines, and for two spheres, which have none. */
function bodiesOverlapAt(a: Body, b: Body, time: number): boolean {
  const dx = b.x + b.vx * time - (a.x + a.vx * time);
  const dy = b.y + b.vy * time - (a.y + a.vy * time);
  const dz = isSphere(a) && isSphere(b) ? b.z + b.vz * time - (a.z + a.vz * time) : 0;
  const reach = a.r + b.r;
  return dx * dx + dy * dy + dz * dz <= reach * reach;
}
