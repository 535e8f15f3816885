// For a function of spheres, the state holds the pair in space. The scene and the map show the
// plane in which it moves, and what is changed there is lifted back.
import type { Ball, Pair, Sphere } from "../../geometry/ball.ts";
import { spheresTimeOfImpact, timeOfImpact } from "../../geometry/time-of-impact.ts";
import type { Plane } from "../../shapes/case.ts";
import { FLOOR, XY_PLANE, inItsPlane } from "../../shapes/sphere/plane.ts";
import { roundTo } from "../../text/format.ts";

export type Spheres = [Sphere, Sphere];
/** Where a detector works: in x and y, in x and z, or in all three. */
export type Space = "flat" | "floor" | "spheres";

export interface Bodies {
  pair: Pair;
  /** For a function of spheres: the pair that it is asked about, of which `pair` is a flat view. */
  spheres?: Spheres;
  /** Where the x and y of that view point in space. */
  axes?: Plane;
}

/** A lift into a slanting plane rounds anyway, so its numbers may as well be short. */
const SLANTED_DIGITS = 15;

export function inSpace(spheres: Spheres): Bodies {
  const { a, b, plane } = inItsPlane({ a: spheres[0], b: spheres[1], dt: 1 });
  return { spheres, pair: [a, b], axes: plane };
}

export function onTheFloor(given: Spheres): Bodies {
  const spheres = given.map((each) => ({ ...each, y: 0, vy: 0 })) as Spheres;
  const [a, b] = spheres.map(({ x, z, vx, vz, r }) => ({ x, y: z, vx, vy: vz, r }));
  return { spheres, pair: [a!, b!], axes: FLOOR };
}

/** The spheres that the state's plane shows as `pair`. Each keeps its distance from that plane. */
export function lifted(pair: Pair, { axes = XY_PLANE, spheres, pair: before }: Bodies): Spheres {
  const [across, up] = axes;
  const normal = [1, 2, 0].map(
    (next) => across[next]! * up[(next + 1) % 3]! - across[(next + 1) % 3]! * up[next]!,
  );
  const isSlanted = !axes.flat().every(Number.isInteger);
  const lift = (x: number, y: number, old: number[]): number[] => {
    const depth = old.reduce((sum, part, axis) => sum + part * normal[axis]!, 0);
    const parts = normal.map((part, axis) => x * across[axis]! + y * up[axis]! + depth * part + 0);
    return isSlanted ? parts.map((part) => roundTo(part, SLANTED_DIGITS)) : parts;
  };
  return pair.map((ball: Ball, which): Sphere => {
    const [old, was] = [spheres?.[which], before[which]!];
    const [place, velocity] = old
      ? [
          [old.x, old.y, old.z],
          [old.vx, old.vy, old.vz],
        ]
      : [[], []];
    const stays = (...fields: (keyof Ball)[]): boolean =>
      !!old && fields.every((field) => ball[field] === was[field]);
    const [x = 0, y = 0, z = 0] = stays("x", "y") ? place : lift(ball.x, ball.y, place);
    const [vx = 0, vy = 0, vz = 0] = stays("vx", "vy")
      ? velocity
      : lift(ball.vx, ball.vy, velocity);
    return { x, y, z, vx, vy, vz, r: ball.r };
  }) as Spheres;
}

/** The exact time of first touch, or null. */
export function touchOf({ pair, spheres, dt }: Bodies & { dt: number }): number | null {
  return spheres ? spheresTimeOfImpact(...spheres, dt) : timeOfImpact(...pair, dt);
}
