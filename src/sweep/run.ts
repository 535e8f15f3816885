import { figure, messageOf } from "../text/format.ts";
import { type CellMap, type Filled, cellMap } from "./cell-map.ts";
import { type Counts, type Outcome, countsOf } from "./outcome.ts";
import { type Plan, type SweepSpec, planSweep } from "./plan.ts";
import { type Space, describeValues } from "./space.ts";

export interface SweepResult<Name extends string = string> extends CellMap<Outcome, Name> {
  readonly counts: Counts;
  /** What was run. Spread it into another sweep to change one thing. */
  readonly spec: SweepSpec<Name>;
}

export type OnProgress = (cellsDone: number) => void;

const MOST_KEPT_CELLS = 1e9;
const MOST_COUNTED_CELLS = 1e12;
const CELLS_PER_REPORT = 2048;

export function runSweep<Name extends string>(spec: SweepSpec<Name>): SweepResult<Name> {
  const plan = planSweep(spec);
  return sweepResult(spec, plan, fill(plan));
}

export function sweepResult<Name extends string>(
  spec: SweepSpec<Name>,
  plan: Plan<Outcome>,
  filled: Filled,
): SweepResult<Name> {
  return { ...cellMap<Outcome, Name>(plan, filled), counts: countsOf(filled.tally), spec };
}

export function fill(plan: Plan, onProgress?: OnProgress): Filled {
  const cells = allocateCells(plan.space);
  return { cells, tally: runCells(plan, 0, plan.space.size, cells, onProgress) };
}

/** A worker's part of a sweep. */
export function runShare(spec: SweepSpec, start: number, end: number): Filled {
  const cells = new Uint8Array(end - start);
  return { cells, tally: runCells(planSweep(spec), start, end, cells) };
}

export function allocateCells(space: Space): Uint8Array {
  checkSize(space, MOST_KEPT_CELLS, "Use fewer values, or countOutcomes, which keeps no cells.");
  return new Uint8Array(space.size);
}

export function tallyOnly(plan: Plan, onProgress?: OnProgress): number[] {
  checkSize(plan.space, MOST_COUNTED_CELLS, "Use fewer values.");
  return runCells(plan, 0, plan.space.size, undefined, onProgress);
}

function checkSize(space: Space, limit: number, advice: string): void {
  if (space.size <= limit) return;
  throw new RangeError(
    `This sweep has ${figure(space.size)} cells (${space.describe()}), ` +
      `and the limit is ${figure(limit)}. ${advice}`,
  );
}

/** Runs the cells from `start` up to `end`, and returns their tally. `cells[0]` is cell `start`. */
function runCells(
  plan: Plan,
  start: number,
  end: number,
  cells?: Uint8Array,
  onProgress?: OnProgress,
): number[] {
  const tally = new Float64Array(plan.classes.length);
  const batch = new Uint8Array(CELLS_PER_REPORT);
  for (let first = start; first < end; first += CELLS_PER_REPORT) {
    const codes = batch.subarray(0, end - first);
    runBatch(plan, first, codes, tally);
    cells?.set(codes, first - start);
    onProgress?.(first + codes.length);
  }
  return Array.from(tally);
}

function runBatch(plan: Plan, first: number, codes: Uint8Array, tally: Float64Array): void {
  const { space, pair, code } = plan;
  let offset = 0;
  try {
    for (; offset < codes.length; offset++) {
      const balls = pair(space.valuesAt(first + offset));
      if (balls?.length !== 2) throw new TypeError("`pair` must return two balls, as [a, b].");
      const found = code(balls[0], balls[1]);
      codes[offset] = found;
      tally[found]!++;
    }
  } catch (cause) {
    const where = describeValues(space.valuesAt(first + offset));
    throw new Error(`The sweep failed at ${where}: ${messageOf(cause)}`, { cause });
  }
}
