// The "sweptlab/lab" entry point: sweeps, charts, notebooks and audits. Every export is a promise.
export type { Detector, Pair } from "./geometry/ball.ts";
export { ball, polar } from "./geometry/build.ts";
export { endOfFrame } from "./geometry/end-of-frame.ts";
export { plainQuadratic } from "./geometry/plain-quadratic.ts";
export { sampling } from "./geometry/sampling.ts";

export { integers, linear, logarithmic } from "./sweep/axes.ts";
export type { CellMap } from "./sweep/cell-map.ts";
export type { Counts, Outcome } from "./sweep/outcome.ts";
export type { SweepSpec } from "./sweep/plan.ts";
export type { SweepResult } from "./sweep/run.ts";
export { checkBySampling, classify, countOutcomes, sweep } from "./host/sweeps.ts";
export { threadedSweep } from "./host/threads.ts";

export type { Chart } from "./charts/chart.ts";
export { construction } from "./charts/construction.ts";
export { outcomeMap } from "./charts/outcome-map.ts";
export { plot } from "./charts/plot.ts";
export { replay } from "./charts/replay.ts";
export { scene } from "./charts/scene.ts";
export { barChart, lineChart } from "./charts/series.ts";
export { toSvg } from "./host/to-svg.ts";

export { audit } from "./audit/audit.ts";
export type { AuditReport } from "./audit/report/report.ts";
export type { AuditOptions } from "./audit/settings.ts";

export { notebook } from "./notebook/notebook.ts";
export { testNotebook } from "./notebook/run.ts";
export { figure, percent } from "./text/format.ts";
