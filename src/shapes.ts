// The "sweptlab/shapes" entry point: the exact queries for any two shapes. Every export is a promise.
export {
  shapesCollide as collides,
  shapesContact as contact,
  shapesTimeOfImpact as timeOfImpact,
} from "./geometry/any-shapes.ts";
export type { Ball, Vector } from "./geometry/ball.ts";
export type { Contact } from "./geometry/contact.ts";
export type { Box, Capsule as Wall, Polygon, Shape } from "./geometry/shape.ts";
