import type { Construction } from "../../charts/construction.ts";
import type { Vector } from "../../geometry/ball.ts";
import type { TouchPart } from "../../judge/answer.ts";
import { FLOOR } from "../../shapes/sphere/plane.ts";
import { type Space, lifted } from "./spheres.ts";
import { type Part, type State, bodiesFrom, extentOf, numbersIn } from "./state.ts";

/** The detector that the page is about. */
export interface ShownDetector {
  name: string;
  /** The page opens on the first. */
  presets: Record<string, State>;
  /** It is a user's function, and not the 2004 test. */
  isOwn: boolean;
  /** The one length of step that it knows, unless it takes any. */
  step?: number;
  space: Space;
  /** It takes only whole multiples of this. */
  grid?: number;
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
  isMissedOverlap?: boolean;
  claim?: Claim;
  /** To the audit's report, at the place that tells of this pair if there is one. */
  link?: string;
}

/** A wrong time of impact, or a wrong normal or point beside the true one, in the scene's plane. */
export type Claim = { time: number } | { part: TouchPart; given: Vector; truth: Vector };

export interface Painting {
  title: string;
  classes: readonly string[];
  /** A position in `classes` for each cell of the plane, column by column. */
  cells: Uint8Array;
  colours?: Record<string, string>;
  /** Why it stopped short. */
  trouble?: string;
}

/** The same paths, as a question that the detector can be asked. */
export function fitted(
  state: State,
  { isOwn, step = state.dt, space }: Pick<ShownDetector, "isOwn" | "step" | "space">,
): State {
  const view = space === "floor" ? { ...state, axes: FLOOR } : state;
  const spheres = space === "flat" ? undefined : (state.spheres ?? lifted(state.pair, view));
  const numbers = numbersIn({ pair: state.pair, spheres });
  const scaled = (field: string): number => {
    if (field[1] !== "v" || step === state.dt) return numbers[field]!;
    const [least, most] = extentOf(field);
    return Math.min(Math.max((numbers[field]! * state.dt) / step, least), most);
  };
  const flat = { axes: undefined, spheres: undefined };
  return { ...state, ...flat, ...bodiesFrom(scaled, space), dt: step, isOwn };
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
