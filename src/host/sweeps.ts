import { sampling } from "../geometry/sampling.ts";
import { type CellMap, cellMap } from "../sweep/cell-map.ts";
import { type Counts, OUTCOMES, countsOf } from "../sweep/outcome.ts";
import { type ClassifySpec, type SweepSpec, planClassify, planSweep } from "../sweep/plan.ts";
import { type SweepResult, fill, sweepResult, tallyOnly } from "../sweep/run.ts";
import { withProgress } from "./progress.ts";

/** Runs a detector against a reference on every cell. */
export async function sweep<Name extends string>(
  spec: SweepSpec<Name>,
): Promise<SweepResult<Name>> {
  const plan = planSweep(spec);
  return sweepResult(spec, plan, await withProgress(plan.space.size, (tell) => fill(plan, tell)));
}

/** The counts of a sweep alone, in constant memory. */
export async function countOutcomes<Name extends string>(spec: SweepSpec<Name>): Promise<Counts> {
  const plan = planSweep(spec);
  return countsOf(await withProgress(plan.space.size, (tell) => tallyOnly(plan, tell)));
}

/** Like a sweep, but sorts the pairs into classes of your own. */
export async function classify<const Class extends string, Name extends string>(
  spec: ClassifySpec<Class, Name>,
): Promise<CellMap<Class, Name>> {
  const plan = planClassify(spec);
  return cellMap(plan, await withProgress(plan.space.size, (tell) => fill(plan, tell)));
}

export interface Agreement {
  sweep: string;
  pairs: number;
  /** Cells whose outcome is the same with sampling as the reference. */
  confirmed: number;
  undecided: number;
  contradicted: number;
}

/** Repeats each sweep against exhaustive sampling, and compares the two cell by cell. */
export async function checkBySampling(
  results: Record<string, SweepResult>,
  intervals: number = 256,
): Promise<Agreement[]> {
  const rows: Agreement[] = [];
  for (const [name, { spec, cells }] of Object.entries(results)) {
    const sampled = await sweep({ ...spec, reference: sampling(intervals) });
    const row = { sweep: name, pairs: cells.length, confirmed: 0, undecided: 0, contradicted: 0 };
    sampled.cells.forEach((code, index) => {
      if (OUTCOMES[code] === "undecided") row.undecided++;
      else if (code === cells[index]) row.confirmed++;
      else row.contradicted++;
    });
    rows.push(row);
  }
  return rows;
}
