// The "sweptlab/lab" entry point in a page or a worker: all of the lab that needs no Node.
export * from "./lab-anywhere.ts";
export {
  checkBySampling,
  classify,
  countOutcomes,
  measure,
  sweep,
  traceBorders,
} from "./browser/sweeps.ts";
export { toSvg } from "./browser/to-svg.ts";
