import { SingleBar } from "cli-progress";
import { atOnce } from "../sweep/run.ts";
import type { Pace } from "../sweep/sweeps.ts";

type OnProgress = (cellsDone: number) => void;

const QUIET_MILLISECONDS = 500;
let isHidden = false;
let listener: ((share: number) => void) | undefined;

/** From now on a sweep's progress goes to `hear`, and no bar is drawn. */
export function sendProgressTo(hear: (share: number) => void): void {
  listener = hear;
}

export function hideProgress(): void {
  isHidden = true;
}

/** Shows a bar with the time left, on a terminal only, once the work has proved to be long. */
export async function withProgress<Result>(
  total: number,
  work: (onProgress?: OnProgress) => Result | Promise<Result>,
): Promise<Result> {
  if (isHidden || !(listener || process.stderr.isTTY)) return work();
  const bar = new SingleBar({
    format: "  sweeping {bar} {percentage}%, {eta_formatted} left",
    barsize: 24,
    clearOnComplete: true,
    // Left to wrap, the terminal needs no restoring after Ctrl-C.
    linewrap: true,
  });
  let due = performance.now() + QUIET_MILLISECONDS;
  try {
    return await work((done) => {
      if (performance.now() < due) return;
      due = performance.now() + QUIET_MILLISECONDS / 2;
      if (listener) listener(done / total);
      else if (bar.isActive) bar.update(done);
      else bar.start(total, done);
    });
  } finally {
    bar.stop();
  }
}

export const withBar: Pace = (cells, run) => withProgress(cells, (tell) => atOnce(run, tell));
