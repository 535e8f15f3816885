// A sphere, and two of them. Whatever needs an outline sees them in their plane: see plane.ts.
import { SPHERE_FIELDS, type Sphere, checkPair } from "../../geometry/ball.ts";
import { spheresCollide } from "../../geometry/collides.ts";
import { spheresContact } from "../../geometry/contact.ts";
import { tieOf } from "../../geometry/convention.ts";
import { spheresTimeOfImpact } from "../../geometry/time-of-impact.ts";
import { rounded } from "../../text/format.ts";
import { BALL, BALLS } from "../ball/ball.ts";
import type { PairKind, ShapeKind } from "../kind.ts";
import { servedVector } from "../served.ts";
import { motionInWords } from "../words.ts";

export const SPHERE: ShapeKind<Sphere> = {
  ...BALL,
  name: "sphere",
  fields: SPHERE_FIELDS,
  numbersOf: ({ x, y, z, vx, vy, vz, r }) => [x, y, z, vx, vy, vz, r],
  from: ([x, y, z, vx, vy, vz, r]) => ({ x, y, z, vx, vy, vz, r }) as Sphere,
  grown: (sphere, share) => ({ ...BALL.grown(sphere, share), z: sphere.z, vz: sphere.vz }),
  scaled: undefined,
  moved: () => undefined,
  inWords: ({ x, y, z, vx, vy, vz, r }, place) =>
    `at ${place({ x, y, z } as Sphere)}, ${motionInWords({ x: vx, y: vy, z: vz })}, radius ${rounded(r)}`,
  served({ x, y, z, vx, vy, vz, r }, span) {
    const [pos, vel] = [servedVector(x, y, z), servedVector(vx, vy, vz)];
    const end = servedVector(x + vx * span, y + vy * span, z + vz * span);
    return { x, y, vx, vy, r, radius: r, pos, position: pos, vel, velocity: vel, end, z, vz };
  },
};

export const SPHERES: PairKind<Sphere, Sphere> = {
  ...BALLS,
  a: SPHERE,
  b: SPHERE,
  isPlain: undefined,
  check: (a, b, dt) => checkPair(a, b, dt, 3),
  touches: spheresCollide,
  timeOfImpact: spheresTimeOfImpact,
  contact: spheresContact,
  tieOf: (a, b, dt) => tieOf(a, b, dt, 3),
  query: { name: "timeOfImpact", from: "sweptlab/spheres" },
};
