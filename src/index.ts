// The "sweptlab" entry point: geometry only, with no dependency. Every export is a promise.
export type { Ball, Vector } from "./geometry/ball.ts";
export { collides } from "./geometry/collides.ts";
export { type Contact, contact } from "./geometry/contact.ts";
export { fourStage } from "./four-stage/repaired.ts";
export {
  type Explanation,
  type Quirks,
  explain2004,
  original2004,
} from "./four-stage/original-2004.ts";
export { timeOfImpact } from "./geometry/time-of-impact.ts";
