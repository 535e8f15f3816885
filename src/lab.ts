// The "sweptlab/lab" entry point: sweeps, charts, notebooks and audits. Every export is a promise.
import type { AuditReport as Report } from "./audit/report/report.ts";
import type { Example, PairExample } from "./shapes/case.ts";
import { withBar } from "./process/progress.ts";
import { sweepsAt } from "./sweep/sweeps.ts";

export * from "./lab-anywhere.ts";

export const { checkBySampling, classify, countOutcomes, measure, sweep, traceBorders } =
  sweepsAt(withBar);
export { threadedSweep } from "./process/threads.ts";
export { toPng, toSvg } from "./render/to-svg.ts";

export { audit } from "./audit/audit.ts";
export { auditFile } from "./audit/supervise.ts";
export type AuditReport<Shown extends Example = PairExample> = Report<Shown>;
export type { AuditOptions } from "./judge/options.ts";

export { notebook } from "./notebook/notebook.ts";
export { testNotebook } from "./notebook/run.ts";
