import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { pathToFileURL } from "node:url";
import { importSource } from "../load/loader.mjs";
import type { Ball } from "../geometry/ball.ts";
import type { Shape } from "../shapes/kind.ts";
import type { Filled } from "../sweep/cell-map.ts";
import { planSweep, warnOfOptions } from "../sweep/plan.ts";
import { type SweepResult, allocateCells, sweepResult } from "../sweep/run.ts";
import { warnOfSlips } from "../sweep/slips.ts";
import type { SweepSpec } from "../sweep/spec.ts";
import type { MoverOf } from "../sweep/types.ts";
import { warnOfUnknown } from "../text/warn.ts";
import { sibling } from "./child.ts";
import { withProgress } from "./progress.ts";

export interface ThreadedSpec {
  /** The file that exports the sweep's spec. A closure cannot cross to a worker. */
  module: string | URL;
  /** "default" unless given. */
  export?: string;
  /** One for each core unless given. */
  workers?: number;
}

const MOST_WORKERS = 256;
/** Enough that no worker idles at the end, and that the progress bar moves. */
const SHARES_PER_WORKER = 64;

/** A sweep on worker threads. The result is the same at any number of workers. */
export async function threadedSweep<
  Other extends Shape = Ball,
  First extends Shape = MoverOf<Other>,
>(where: ThreadedSpec): Promise<SweepResult<string, Other, First>> {
  warnOfUnknown("threadedSweep has no option", where, ["module", "export", "workers"]);
  const { export: name = "default", workers = availableParallelism() } = where;
  if (!Number.isInteger(workers) || workers < 1 || workers > MOST_WORKERS) {
    throw new RangeError(
      `workers must be a whole number from 1 to ${MOST_WORKERS}, not ${workers}.`,
    );
  }
  const path = String(where.module);
  const module = path.startsWith("file:") ? path : pathToFileURL(path).href;
  if (!existsSync(new URL(module))) throw new Error(`There is no file ${path} to sweep.`);
  const { Piscina } = await import("piscina");
  const spec = (await importSource(module))[name] as SweepSpec | undefined;
  if (!spec) throw new TypeError(`${path} has no export "${name}". Export the sweep's spec.`);

  warnOfOptions("sweep", spec);
  const plan = planSweep(spec);
  const filled = { cells: allocateCells(plan.space), tally: plan.classes.map(() => 0) };
  const { size } = plan.space;
  const share = Math.ceil(size / (workers * SHARES_PER_WORKER));
  const [lab, runner] = ["../lab", "../sweep/run"].map((own) => sibling(import.meta.url, own));
  const pool = new Piscina<object, Filled>({
    filename: new URL("thread-entry.mjs", import.meta.url).href,
    minThreads: workers,
    maxThreads: workers,
    execArgv: [],
  });
  try {
    await withProgress(size, async (tell) => {
      let done = 0;
      const tasks = Array.from({ length: Math.ceil(size / share) }, async (_, index) => {
        const [start, end] = [index * share, Math.min(size, (index + 1) * share)];
        const { cells, tally } = await pool.run({ lab, runner, module, name, start, end });
        filled.cells.set(cells, start);
        tally.forEach((count, code) => (filled.tally[code]! += count));
        tell?.((done += cells.length));
      });
      await Promise.all(tasks);
    });
  } finally {
    // After a failure, an answer that is still on its way would be an uncaught error of the pool's.
    await pool.on("error", () => {}).destroy();
  }
  warnOfSlips(plan, filled.cells);
  return sweepResult(spec, plan, filled);
}
