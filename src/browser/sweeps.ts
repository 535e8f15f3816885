import { type Pace, sweepsAt } from "../sweep/sweeps.ts";

/** How long a sweep may keep a page's clicks, or a worker's messages, waiting. */
const SLICE_MILLISECONDS = 30;

const withPauses: Pace = async (_, run) => {
  for (let due = performance.now() + SLICE_MILLISECONDS; ;) {
    const step = run.next();
    if (step.done) return step.value;
    if (performance.now() < due) continue;
    await new Promise((resolve) => setTimeout(resolve));
    due = performance.now() + SLICE_MILLISECONDS;
  }
};

export const { checkBySampling, classify, countOutcomes, measure, sweep, traceBorders } =
  sweepsAt(withPauses);
