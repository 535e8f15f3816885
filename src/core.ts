// The "sweptlab-core" entry point: the exact queries in the plane. Every export is a promise.
export type { Ball, Vector } from "./geometry/ball.ts";
export { collides } from "./geometry/collides.ts";
export { type Contact, contact } from "./geometry/contact.ts";
export { timeOfImpact } from "./geometry/time-of-impact.ts";
export type { Wall } from "./geometry/wall-face.ts";
export { wallContact } from "./geometry/wall.ts";
