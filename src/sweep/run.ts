import { figure, messageOf } from "../text/format.ts";
import { checkNextBalls } from "./ball.ts";
import { type CellMap, type Filled, cellMap } from "./cell-map.ts";
import { type Counts, type Outcome, countsOf } from "./outcome.ts";
import { type ClassPlan, type Plan, type SweepSpec, planSweep } from "./plan.ts";
import { type Space, describeValues } from "./space.ts";

export interface SweepResult<Name extends string = string> extends CellMap<Outcome, Name> {
  readonly counts: Counts;
  /** What was run. Spread it into another sweep to change one thing. */
  readonly spec: SweepSpec<Name>;
}

/** Work that pauses after each batch of cells, to say how many are done. */
export type Run<Result> = Generator<number, Result>;

export const MOST_KEPT_CELLS = 1e9;
export const MOST_MEASURED_CELLS = 1e8;
const MOST_COUNTED_CELLS = 1e12;
const CELLS_PER_BATCH = 2048;

export function runSweep<Name extends string>(spec: SweepSpec<Name>): SweepResult<Name> {
  const plan = planSweep(spec);
  return sweepResult(spec, plan, atOnce(classifying(plan)));
}

/** A worker's part of a sweep. */
export function runShare(spec: SweepSpec, start: number, end: number): Filled {
  const cells = new Uint8Array(end - start);
  return { cells, tally: atOnce(tallying(planSweep(spec), start, end, cells)) };
}

export function atOnce<Result>(run: Run<Result>, tell?: (cellsDone: number) => void): Result {
  for (;;) {
    const step = run.next();
    if (step.done) return step.value;
    tell?.(step.value);
  }
}

export function sweepResult<Name extends string>(
  spec: SweepSpec<Name>,
  plan: ClassPlan<Outcome>,
  filled: Filled,
): SweepResult<Name> {
  return { ...cellMap<Outcome, Name>(plan, filled), counts: countsOf(filled.tally), spec };
}

export function allocateCells(space: Space): Uint8Array {
  checkSize(space, MOST_KEPT_CELLS, "Use fewer values, or countOutcomes, which keeps no cells.");
  return new Uint8Array(space.size);
}

export function* classifying(plan: ClassPlan): Run<Filled> {
  const cells = allocateCells(plan.space);
  return { cells, tally: yield* tallying(plan, 0, cells.length, cells) };
}

export function counting(plan: ClassPlan): Run<number[]> {
  checkSize(plan.space, MOST_COUNTED_CELLS, "Use fewer values.");
  return tallying(plan, 0, plan.space.size);
}

export function* measuring(plan: Plan): Run<Float64Array> {
  checkSize(plan.space, MOST_MEASURED_CELLS, "Use fewer values.");
  const numbers = new Float64Array(plan.space.size);
  checkNextBalls();
  for (let first = 0; first < numbers.length; first += CELLS_PER_BATCH) {
    const batch = numbers.subarray(first, first + CELLS_PER_BATCH);
    runBatch(plan, first, batch);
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
function* tallying(plan: ClassPlan, start: number, end: number, cells?: Uint8Array): Run<number[]> {
  const tally = new Float64Array(plan.classes.length);
  const batch = new Uint8Array(CELLS_PER_BATCH);
  checkNextBalls();
  for (let first = start; first < end; first += CELLS_PER_BATCH) {
    const codes = batch.subarray(0, end - first);
    runBatch(plan, first, codes, tally);
    cells?.set(codes, first - start);
    yield first + codes.length;
  }
  return Array.from(tally);
}

function runBatch(
  plan: Plan,
  first: number,
  into: Uint8Array | Float64Array,
  tally?: Float64Array,
): void {
  const { space, pair, cellOf } = plan;
  let offset = 0;
  try {
    for (; offset < into.length; offset++) {
      const balls = pair(space.valuesAt(first + offset));
      if (balls?.length !== 2) throw new TypeError("`pair` must return two balls, as [a, b].");
      const found = cellOf(balls[0], balls[1]);
      into[offset] = found;
      if (tally !== undefined) tally[found]!++;
    }
  } catch (cause) {
    const where = describeValues(space.valuesAt(first + offset));
    throw new Error(`The sweep failed at ${where}: ${messageOf(cause)}`, { cause });
  }
}
