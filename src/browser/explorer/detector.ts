import type { Construction } from "../../charts/construction.ts";
import type { Part, State } from "./state.ts";

/** The detector that the page is about. */
export interface ShownDetector {
  name: string;
  /** The page opens on the first. */
  presets: Record<string, State>;
  takesDt: boolean;
  /** Beside the presets. */
  switches: Part[];
  /** Under the scene. */
  workings: Part[];
  /** Lengths to draw on the scene. */
  construction?(state: State): Construction;
  code(state: State): string;
  judge(state: State): Promise<Finding>;
  /** The outcomes on the state's plane: at once, or more of them each time. */
  paint(state: State): Iterable<Painting> | AsyncIterable<Painting>;
}

export interface Finding {
  answer: string;
  blame: string;
  isFault: boolean;
  /** A wrong time of impact. */
  claimed?: number;
}

export interface Painting {
  title: string;
  classes: readonly string[];
  /** A position in `classes` for each cell of the plane, column by column. */
  cells: Uint8Array;
  colours?: Record<string, string>;
  /** Why it stopped short. */
  trouble?: string;
}

/** Runs one job at a time, and of those that come meanwhile only the last. */
export function latestOnly<Job>(
  work: (job: Job, isOutdated: () => boolean) => Promise<void>,
): (job: Job) => void {
  let [next, isBusy]: [Job | undefined, boolean] = [undefined, false];
  function start(job: Job): void {
    next = isBusy ? job : undefined;
    if (isBusy) return;
    isBusy = true;
    void work(job, () => next !== undefined).finally(() => {
      isBusy = false;
      if (next !== undefined) start(next);
    });
  }
  return start;
}
