// The "sweptlab" entry point: geometry only, with no dependency. Every export is a promise.
export * from "./core.ts";
export { fourStage } from "./four-stage/repaired.ts";
export {
  type Explanation,
  type Quirks,
  explain2004,
  original2004,
} from "./four-stage/original-2004.ts";
