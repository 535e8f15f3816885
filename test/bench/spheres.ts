import { collides, contact, timeOfImpact } from "../../dist/spheres.js";
import { sphereFamilies } from "./families.ts";
import { loopsOver, target, timesOn, unlearnable } from "./timing.ts";

/** `plainQuadratic`, with a third axis. */
function quadratic(a, b, dt = 1) {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const dz = b.z - a.z;
  const vx = b.vx - a.vx;
  const vy = b.vy - a.vy;
  const vz = b.vz - a.vz;
  const reach = a.r + b.r;
  const C = dx * dx + dy * dy + dz * dz - reach * reach;
  if (C <= 0) return true;
  const B = dx * vx + dy * vy + dz * vz;
  if (B >= 0) return false;
  const A = vx * vx + vy * vy + vz * vz;
  const discriminant = B * B - A * C;
  return discriminant >= 0 && (-B - Math.sqrt(discriminant)) / A <= dt;
}

const loops = loopsOver({ "3D quadratic": quadratic, collides, timeOfImpact, contact });
const COMMON = ["game", "near"];
const nanoseconds = {};
for (const [family, pairs] of Object.entries(sphereFamilies())) {
  nanoseconds[family] = await timesOn(
    loops,
    COMMON.includes(family) ? unlearnable(pairs) : pairs,
    11,
  );
}

console.log("Nanoseconds a pair of spheres");
console.table(
  Object.entries(nanoseconds).map(([family, times]) => ({
    family,
    ...Object.fromEntries(loops.map(([name]) => [name, Math.round(times[name])])),
  })),
);
for (const family of COMMON) {
  const time = nanoseconds[family];
  target(
    `collides against the 3D quadratic, ${family}`,
    time["3D quadratic"] / time.collides,
    "≥",
    0.8,
  );
}
