import type { Ball } from "../geometry/ball.ts";
import type { Shape } from "../shapes/kind.ts";
import { figure } from "../text/format.ts";
import { type BatchRunner, CELLS_PER_BATCH, batchRunner } from "./batch.ts";
import { type CellMap, type Filled, cellMap } from "./cell-map.ts";
import { type Counts, OUTCOMES, type Outcome, countsOf } from "./outcome.ts";
import { type ClassPlan, type Plan, planSweep } from "./plan.ts";
import type { Space } from "./space.ts";
import type { SweepSpec } from "./spec.ts";
import type { MoverOf } from "./types.ts";

export interface SweepResult<
  Name extends string = string,
  Other extends Shape = Ball,
  First extends Shape = MoverOf<Other>,
> extends CellMap<Outcome, Name, Other, First> {
  readonly counts: Counts;
  /** What was run. Spread it into another sweep to change one thing. */
  readonly spec: SweepSpec<Name, Name, Other, First>;
}

/** Work that pauses after each batch of cells, to say how many are done. */
export type Run<Result> = Generator<number, Result>;

export const MOST_KEPT_CELLS = 1e9;
export const MOST_MEASURED_CELLS = 1e8;
const MOST_COUNTED_CELLS = 1e12;

export function runSweep<Name extends string>(spec: SweepSpec<Name>): SweepResult<Name> {
  const plan = planSweep(spec);
  return sweepResult(spec, plan, atOnce(classifying(plan)));
}

/** A worker runs many shares of one spec, and keeps its optimised loop between them. */
const runners = new WeakMap<SweepSpec, BatchRunner>();

/** A worker's part of a sweep. */
export function runShare(spec: SweepSpec, start: number, end: number): Filled {
  if (!runners.has(spec)) runners.set(spec, batchRunner(planSweep(spec)));
  const cells = new Uint8Array(end - start);
  return { cells, tally: atOnce(tallying(runners.get(spec)!, OUTCOMES, [start, end], cells)) };
}

export function atOnce<Result>(run: Run<Result>, tell?: (cellsDone: number) => void): Result {
  for (;;) {
    const step = run.next();
    if (step.done) return step.value;
    tell?.(step.value);
  }
}

export function sweepResult<Name extends string, Other extends Shape, First extends Shape>(
  spec: object,
  plan: ClassPlan<Outcome>,
  filled: Filled,
): SweepResult<Name, Other, First> {
  return {
    ...cellMap<Outcome, Name, Other, First>(plan, filled),
    counts: countsOf(filled.tally, plan.hasLeeway),
    spec: spec as SweepSpec<Name, Name, Other, First>,
  };
}

export function allocateCells(space: Space): Uint8Array {
  checkSize(space, MOST_KEPT_CELLS, "Use fewer values, or countOutcomes, which keeps no cells.");
  return new Uint8Array(space.size);
}

export function* classifying(plan: ClassPlan): Run<Filled> {
  const cells = allocateCells(plan.space);
  return {
    cells,
    tally: yield* tallying(batchRunner(plan), plan.classes, [0, cells.length], cells),
  };
}

export function counting(plan: ClassPlan): Run<number[]> {
  checkSize(plan.space, MOST_COUNTED_CELLS, "Use fewer values.");
  return tallying(batchRunner(plan), plan.classes, [0, plan.space.size]);
}

export function* measuring(plan: Plan): Run<Float64Array> {
  checkSize(plan.space, MOST_MEASURED_CELLS, "Use fewer values.");
  const numbers = new Float64Array(plan.space.size);
  const runBatch = batchRunner(plan);
  for (let first = 0; first < numbers.length; first += CELLS_PER_BATCH) {
    const batch = numbers.subarray(first, first + CELLS_PER_BATCH);
    runBatch(first, batch);
    yield first + batch.length;
  }
  return numbers;
}

function checkSize(space: Space, limit: number, advice: string): void {
  if (space.size <= limit) return;
  throw new RangeError(
    `This sweep has ${figure(space.size)} cells (${space.describe()}), ` +
      `and the limit is ${figure(limit)}. ${advice}`,
  );
}

/** Runs the cells from `start` up to `end`, and returns their tally. `cells[0]` is cell `start`. */
function* tallying(
  runBatch: BatchRunner,
  classes: readonly string[],
  [start, end]: [number, number],
  cells?: Uint8Array,
): Run<number[]> {
  const tally = new Float64Array(classes.length);
  const batch = new Uint8Array(CELLS_PER_BATCH);
  for (let first = start; first < end; first += CELLS_PER_BATCH) {
    const codes = batch.subarray(0, end - first);
    runBatch(first, codes);
    count(codes, tally);
    cells?.set(codes, first - start);
    yield first + codes.length;
  }
  return Array.from(tally);
}

/** Neighbouring cells are mostly alike, and adding them up run by run spares a store for each. */
function count(codes: Uint8Array, tally: Float64Array): void {
  for (let start = 0, end = 0; start < codes.length; start = end) {
    const code = codes[start]!;
    while (end < codes.length && codes[end] === code) end++;
    tally[code]! += end - start;
  }
}
