// The part of "sweptlab/lab" that is the same under Node and in a browser.
export type { Detector, Pair } from "./geometry/ball.ts";
export { polar } from "./geometry/build.ts";
export { endOfFrame, substeps } from "./shapes/end-of-frame.ts";
export { plainQuadratic } from "./shapes/ball/plain-quadratic.ts";
export { sampling } from "./shapes/sampling.ts";

export { integers, linear, logarithmic } from "./sweep/axes.ts";
export { ball, box, polygon, sphere } from "./sweep/builders.ts";
export type { Border, Sliver } from "./sweep/borders.ts";
export { compare } from "./sweep/compare.ts";
export type { CellMap } from "./sweep/cell-map.ts";
export type { Measurement } from "./sweep/measurement.ts";
export type { Counts, Outcome } from "./sweep/outcome.ts";
export type { SweepSpec } from "./sweep/spec.ts";
export { rate } from "./sweep/rate.ts";
export { summarise } from "./sweep/summarise.ts";
export type { SweepResult } from "./sweep/run.ts";

export type { Chart } from "./charts/chart.ts";
export { construction } from "./charts/construction.ts";
export { outcomeMap } from "./charts/outcome-map.ts";
export { panels } from "./charts/panels.ts";
export { plot } from "./charts/plot.ts";
export { rateChart } from "./charts/rate-chart.ts";
export { replay } from "./charts/replay.ts";
export { scene } from "./charts/scene.ts";
export { barChart, lineChart } from "./charts/series.ts";
export { valueMap } from "./charts/value-map.ts";

export { figure, percent } from "./text/format.ts";
