// Names a cause by finding the known mistake, or two, that predicts a function's answers.
import { original2004 } from "../../four-stage/original-2004.ts";
import { type Case, spread } from "../case.ts";
import type { Cause } from "./causes.ts";
import { isRobust } from "../judge/judge.ts";
import type { Settings } from "../settings.ts";
import type { Trial } from "../ask/subject.ts";

/** The quadratic solution, with switches for doing it wrongly. */
interface Slips {
  /** What each ball's velocity counts for; rightly 1 and 1. */
  weights?: [a: number, b: number];
  reach?(this: void, a: number, b: number): number;
  /** It looks only at this many instants, the last at the end of the step. */
  instants?: number;
  earliest?: number;
  latest?: number;
  exit?: boolean;
  dt?: number;
  /** A whole detector in place of the quadratic. */
  verdict?(this: void, pair: Case): boolean;
}

export interface Model {
  causes: Cause[];
  slips: Slips;
}

const REACHES: NonNullable<Slips["reach"]>[] = [
  (a) => a,
  (_, b) => b,
  (a) => 2 * a,
  (_, b) => 2 * b,
  (a, b) => (a + b) / 2,
  (a, b) => 2 * (a + b),
  (a, b) => Math.sqrt(a + b),
  (a, b) => (a + b) * (a + b),
  (a, b) => Math.abs(a - b),
  (a, b) => Math.sqrt(a * a + b * b),
  (a, b) => Math.max(a, b),
];

const model = (cause: Cause, slips: Slips): Model => ({ causes: [cause], slips });
const SINGLES: Model[] = [
  model("reversed relative velocity", { weights: [-1, -1] }),
  model("reversed relative velocity", { weights: [1, -1] }),
  model("reversed relative velocity", { weights: [-1, 1] }),
  model("the other ball's velocity ignored", { weights: [1, 0] }),
  model("the other ball's velocity ignored", { weights: [0, 1] }),
  model("end-of-frame tunnelling", { instants: 1 }),
  ...[2, 3, 4, 5, 6, 8, 10, 16, 20, 32, 100].map((instants) =>
    model("substep tunnelling", { instants }),
  ),
  model("a yes for contact in the past", { earliest: -Infinity }),
  model("a yes for contact in the past", { earliest: -1 }),
  model("a yes for contact beyond the step", { latest: Infinity }),
  model("the exit time returned", { exit: true }),
  model("the step's length ignored", { dt: 1 }),
  ...REACHES.map((reach) => model("a wrong radius sum", { reach })),
];

const MODELS: Model[] = [
  ...SINGLES,
  {
    causes: ["an angle or quadrant error", "reversed relative velocity"],
    slips: { verdict: ({ a, b }) => original2004(a, b) },
  },
  ...SINGLES.flatMap((first, index) =>
    SINGLES.slice(index + 1)
      .filter((second) => Object.keys(second.slips)[0] !== Object.keys(first.slips)[0])
      .map((second) => ({
        causes: [...first.causes, ...second.causes],
        slips: { ...first.slips, ...second.slips },
      })),
  ),
];

export const SAMPLE_SIZE = 3000;
const FEWEST_WITNESSES = 5;
/** The share of a model's errors that the function must make too. */
const FULFILLED = 0.97;
/** Where the model is right, so must the function mostly be; else "always no" would match anything. */
const OTHERWISE_RIGHT = 0.7;
/** How much more a later, more complex model must explain. */
const BETTER = 1.01;
const SAME_TIME = 1e-4;

/** The time of the hit, null for a miss, or undefined where conventions decide. */
function predict(slips: Slips, pair: Case): number | null | undefined {
  if (slips.verdict) return slips.verdict(pair) ? NaN : null;
  const { a, b } = pair;
  const dt = slips.dt ?? pair.dt;
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const ofA = slips.weights?.[0] ?? 1;
  const ofB = slips.weights?.[1] ?? 1;
  const [ux, uy] = [ofA * a.vx - ofB * b.vx, ofA * a.vy - ofB * b.vy];
  const reach = slips.reach?.(a.r, b.r) ?? a.r + b.r;
  if (dx * dx + dy * dy <= reach * reach) return undefined;

  const [speed2, cross] = [ux * ux + uy * uy, ux * dy - uy * dx];
  const root = Math.sqrt(speed2 * reach * reach - cross * cross);
  const exit = (dx * ux + dy * uy + root) / speed2;
  let time = slips.exit ? exit : (dx * ux + dy * uy - root) / speed2;
  if (slips.instants) time = (Math.ceil((time / dt) * slips.instants) / slips.instants) * dt;
  const inStep = time >= (slips.earliest ?? 0) * dt && time <= (slips.latest ?? 1) * dt;
  return inStep && time <= exit ? time : null;
}

/** Whether the function answered as the model would. Undefined where the model has no answer. */
export function follows({ slips }: Model, { pair, answer }: Trial): boolean | undefined {
  const time = predict(slips, pair);
  return time === undefined
    ? undefined
    : !answer.crash && isSame(time, answer.hit, answer.time, pair.dt);
}

function isSame(time: number | null, hit: boolean, said: number | undefined, dt: number): boolean {
  if (time === null || !hit) return (time !== null) === hit;
  return !(Math.abs((said ?? time) - time) > SAME_TIME * dt);
}

export function bestModel(trials: Trial[], settings: Settings): Model | undefined {
  const judged = trials.filter(
    ({ ruling }) => ruling.group === "right" || ruling.group === "fault",
  );
  const sample = spread(judged, SAMPLE_SIZE).filter(({ pair }) => isRobust(pair, settings.margin));
  // A pair of mistakes may never say yes at all, and that explains nothing.
  if (!sample.some(({ answer }) => answer.hit)) return undefined;
  const truths = sample.map(({ pair }) => predict({}, pair));
  const timed = sample.some(({ answer }) => answer.time !== undefined);
  let best: { model?: Model; score: number } = { score: FEWEST_WITNESSES };
  for (const each of MODELS) {
    const score = support(each, sample, truths, timed);
    if (score > best.score * BETTER) best = { model: each, score };
  }
  return best.model;
}

/** How many of the function's errors the model accounts for, or 0 if the two do not behave alike. */
function support(
  each: Model,
  sample: Trial[],
  truths: (number | null | undefined)[],
  timed: boolean,
): number {
  const groups = {
    errs: { all: 0, followed: 0 },
    hits: { all: 0, followed: 0 },
    clears: { all: 0, followed: 0 },
  };
  for (let index = 0; index < sample.length; index++) {
    const { pair, answer } = sample[index]!;
    const [time, truth] = [predict(each.slips, pair), truths[index]];
    if (time === undefined || truth === undefined || answer.crash) continue;
    const isRight = isSame(time, truth !== null, timed ? (truth ?? undefined) : undefined, pair.dt);
    const group = !isRight ? groups.errs : truth === null ? groups.clears : groups.hits;
    group.all++;
    if (isSame(time, answer.hit, answer.time, pair.dt)) group.followed++;
    // Most models are soon past saving.
    if (groups.errs.all - groups.errs.followed > (1 - FULFILLED) * sample.length) return 0;
  }
  const { errs, hits, clears } = groups;
  const alike =
    errs.followed >= FULFILLED * errs.all &&
    [hits, clears].every(({ all, followed }) => followed >= OTHERWISE_RIGHT * all);
  return alike ? 2 * errs.followed - errs.all : 0;
}
