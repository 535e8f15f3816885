import type { Ball } from "../geometry/ball.ts";
import type { Shape } from "../shapes/kind.ts";
import { sampling } from "../shapes/sampling.ts";
import { type TraceOptions, type Traced, tracing } from "./borders.ts";
import { type AnyCellMap, type CellMap, cellMap } from "./cell-map.ts";
import { type Measurement, measurement } from "./measurement.ts";
import { type Counts, OUTCOMES, type Outcome, countsOf, verdictsBehind } from "./outcome.ts";
import { planClassify, planMeasure, planSweep, warnOfOptions } from "./plan.ts";
import {
  type Run,
  type SweepResult,
  classifying,
  counting,
  measuring,
  sweepResult,
} from "./run.ts";
import { warnOfSlips } from "./slips.ts";
import type { ClassifySpec, MeasureSpec, SweepSpec } from "./spec.ts";
import type { KindOf, MoverOf } from "./types.ts";

/** Takes a run of so many cells to its end: with a progress bar under Node, and with pauses in a page. */
export type Pace = <Result>(cells: number, run: Run<Result>) => Promise<Result>;

export interface Agreement {
  sweep: string;
  pairs: number;
  /** Cells whose outcome is the same with sampling as the reference. */
  confirmed: number;
  undecided: number;
  contradicted: number;
}

export interface Sweeps {
  /** Runs a detector against a reference on every cell. */
  sweep: <
    Name extends string = never,
    Drawn extends string = Name,
    Other extends Shape = Ball,
    First extends Shape = MoverOf<Other>,
  >(
    spec: SweepSpec<Name, Drawn, Other, First>,
  ) => Promise<SweepResult<Name | NoInfer<Drawn>, KindOf<Other>, KindOf<First>>>;
  /** The counts of a sweep alone, in constant memory. */
  countOutcomes: <
    Name extends string = never,
    Drawn extends string = Name,
    Other extends Shape = Ball,
    First extends Shape = MoverOf<Other>,
  >(
    spec: SweepSpec<Name, Drawn, Other, First>,
  ) => Promise<Counts>;
  /** Like a sweep, but sorts the pairs into classes of your own. */
  classify: <
    const Class extends string,
    Name extends string = never,
    Drawn extends string = Name,
    Other extends Shape = Ball,
    First extends Shape = MoverOf<Other>,
  >(
    spec: ClassifySpec<Class, Name, Drawn, Other, First>,
  ) => Promise<CellMap<Class, Name | NoInfer<Drawn>, KindOf<Other>, KindOf<First>>>;
  /** Like a sweep, but finds a number for each pair. */
  measure: <
    Name extends string = never,
    Drawn extends string = Name,
    Other extends Shape = Ball,
    First extends Shape = MoverOf<Other>,
  >(
    spec: MeasureSpec<Name, Drawn, Other, First>,
  ) => Promise<Measurement<Name | NoInfer<Drawn>, KindOf<Other>, KindOf<First>>>;
  /** Locates every change of class along an axis, and the strips between the cells. */
  traceBorders: <
    Class extends string,
    Name extends string,
    Other extends Shape = Ball,
    First extends Shape = MoverOf<Other>,
  >(
    result: CellMap<Class, Name, Other, First>,
    options: TraceOptions<NoInfer<Name>>,
  ) => Promise<Traced<Class, Name>>;
  /** Repeats each sweep against exhaustive sampling, and compares the two cell by cell. */
  checkBySampling: (
    results: Record<string, AnyCellMap & { spec: object }>,
    intervals?: number,
  ) => Promise<Agreement[]>;
}

/** Under a user's own reference, a tie is a plain miss. */
function verdictsOf(code: number): Outcome {
  return OUTCOMES[code] === "convention" ? "missed" : OUTCOMES[code]!;
}

export function sweepsAt(pace: Pace): Sweeps {
  return {
    async sweep(spec) {
      warnOfOptions("sweep", spec);
      const plan = planSweep(spec);
      const filled = await pace(plan.space.size, classifying(plan));
      warnOfSlips(plan, filled.cells);
      return sweepResult(spec, plan, filled);
    },
    async countOutcomes(spec) {
      warnOfOptions("countOutcomes", spec);
      const plan = planSweep(spec);
      const tally = await pace(plan.space.size, counting(plan));
      warnOfSlips(plan);
      return countsOf(tally, plan.hasLeeway);
    },
    async classify(spec) {
      warnOfOptions("classify", spec);
      const plan = planClassify(spec);
      const filled = await pace(plan.space.size, classifying(plan));
      warnOfSlips(plan, filled.cells);
      return cellMap(plan, filled);
    },
    async measure(spec) {
      warnOfOptions("measure", spec);
      const plan = planMeasure(spec);
      const numbers = await pace(plan.space.size, measuring(plan));
      warnOfSlips(plan, numbers);
      return measurement(plan, numbers);
    },
    async traceBorders<Class extends string, Name extends string>(
      result: AnyCellMap,
      options: TraceOptions<string>,
    ) {
      return pace(...tracing<Class, Name>(result, options));
    },
    async checkBySampling(results, intervals = 256) {
      const rows: Agreement[] = [];
      for (const [name, { spec, cells }] of Object.entries(results)) {
        const plan = planSweep({ ...(spec as SweepSpec), reference: sampling(intervals) });
        const sampled = await pace(cells.length, classifying(plan));
        const row = {
          sweep: name,
          pairs: cells.length,
          confirmed: 0,
          undecided: 0,
          contradicted: 0,
        };
        sampled.cells.forEach((code, index) => {
          if (verdictsBehind(OUTCOMES[code]!, plan).reference === undefined) row.undecided++;
          else if (verdictsOf(code) === verdictsOf(cells[index]!)) row.confirmed++;
          else row.contradicted++;
        });
        rows.push(row);
      }
      return rows;
    },
  };
}
