// The "sweptlab/spheres" entry point: the exact queries in space. Every export is a promise.
import type { Vector3 } from "./geometry/ball.ts";
import type { Contact as ContactIn } from "./geometry/contact.ts";

export type { Sphere, Vector3 } from "./geometry/ball.ts";
export { spheresCollide as collides } from "./geometry/collides.ts";
export { spheresContact as contact } from "./geometry/contact.ts";
export { spheresTimeOfImpact as timeOfImpact } from "./geometry/time-of-impact.ts";
export type Contact = ContactIn<Vector3>;
