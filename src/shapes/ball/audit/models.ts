// The known mistakes with two balls, each as a detector that makes it.
import type { Cause, Model } from "../../../audit/kinds/table.ts";
import { original2004 } from "../../../four-stage/original-2004.ts";
import { relativeStep } from "../../ask.ts";
import type { BallCase } from "../ball.ts";

/** The quadratic solution, with switches for doing it wrongly. */
interface Slips {
  /** What each ball's velocity counts for; rightly 1 and 1. */
  weights?: [a: number, b: number];
  reach?(this: void, a: number, b: number): number;
  /** It looks only at this many instants, evenly spaced after the start. */
  instants?(this: void, pair: BallCase): number;
  /** It does not look at the last of them, the end of the step. */
  stopsShort?: boolean;
  /** It needs the closest approach to fall within the step. */
  uncapped?: boolean;
  earliest?: number;
  latest?: number;
  exit?: boolean;
  dt?: number;
  /** It says no at these velocities of a relative to b. */
  skips?(this: void, ux: number, uy: number): boolean;
  /** A whole detector in place of the quadratic. */
  verdict?(this: void, pair: BallCase): boolean;
}

interface Mistake {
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
  (a, b) => Math.min(a, b),
];

const model = (cause: Cause, slips: Slips): Mistake => ({ causes: [cause], slips });
const SINGLES: Mistake[] = [
  model("reversed relative velocity", { weights: [-1, -1] }),
  model("the velocities added", { weights: [1, -1] }),
  model("the velocities added", { weights: [-1, 1] }),
  model("the other ball's velocity ignored", { weights: [1, 0] }),
  model("the other ball's velocity ignored", { weights: [0, 1] }),
  model("end-of-frame tunnelling", { instants: () => 1 }),
  model("a missing end cap", { uncapped: true }),
  model("a yes for contact in the past", { earliest: -Infinity }),
  model("a yes for contact in the past", { earliest: -1 }),
  model("a yes for contact beyond the step", { latest: Infinity }),
  model("the exit time returned", { exit: true }),
  model("the step's length ignored", { dt: 1 }),
  ...REACHES.map((reach) => model("a wrong radius sum", { reach })),
];

/** A fixed number of substeps, or as many as keep each below some size. */
const SUBSTEPS: NonNullable<Slips["instants"]>[] = [
  ...[...Array.from({ length: 63 }, (_, at) => at + 2), 100, 120, 128, 200, 256, 500, 1000].map(
    (count) => () => count,
  ),
  ...[
    relativeStep,
    ({ a, b, dt }: BallCase) => Math.max(Math.hypot(a.vx, a.vy), Math.hypot(b.vx, b.vy)) * dt,
  ].flatMap((length) =>
    [
      ...REACHES,
      (a: number, b: number) => a + b,
      (a: number, b: number) => Math.min(a, b) / 2,
    ].flatMap((size) =>
      [0, 1].map(
        (spare) => (pair: BallCase) => Math.ceil(length(pair) / size(pair.a.r, pair.b.r)) + spare,
      ),
    ),
  ),
];

/** Round thresholds below 1, on the relative speed or on its square. */
const EPSILONS = [1e-1, 1e-2, 1e-3, 1e-4, 1e-5, 1e-6, 1e-7, 1e-8, 1e-9, 1e-10, 1e-12]
  .flatMap((power) => [power, 2 * power, 5 * power])
  .flatMap((epsilon) => [epsilon, epsilon * epsilon]);

/** The simplest first. */
const MISTAKES: Mistake[] = [
  ...SINGLES,
  ...EPSILONS.map((epsilon) =>
    model("an absolute epsilon", { skips: (ux, uy) => ux * ux + uy * uy < epsilon }),
  ),
  // The slope of an upright path, or the inverse slope of a level one.
  model("a division by zero", { skips: (ux) => ux === 0 }),
  model("a division by zero", { skips: (_, uy) => uy === 0 }),
  // atan in place of atan2 turns half of all headings round.
  model("an angle or quadrant error", { skips: (ux) => ux < 0 }),
  model("an angle or quadrant error", { skips: (ux) => ux > 0 }),
  ...[false, true].flatMap((stopsShort) =>
    SUBSTEPS.map((instants) => model("substep tunnelling", { instants, stopsShort })),
  ),
  {
    causes: ["an angle or quadrant error", "reversed relative velocity"],
    slips: { verdict: ({ a, b }) => original2004(a, b) },
  },
  ...SINGLES.flatMap((first, index) =>
    SINGLES.slice(index + 1)
      .filter((second) => Object.keys(second.slips)[0] !== Object.keys(first.slips)[0])
      // A reversed velocity with no bound on the time answers as a wrong clamp does, so neither is named.
      .filter(({ slips }) => first !== SINGLES[0] || (slips.earliest ?? slips.latest) === undefined)
      .map((second) => ({
        causes: [...first.causes, ...second.causes],
        slips: { ...first.slips, ...second.slips },
      })),
  ),
];

export const MODELS: Model<BallCase>[] = MISTAKES.map(({ causes, slips }) => ({
  causes,
  predict: (pair) => predict(slips, pair),
}));

function predict(slips: Slips, pair: BallCase): number | null | undefined {
  if (slips.verdict) return slips.verdict(pair) ? NaN : null;
  const { a, b } = pair;
  const dt = slips.dt ?? pair.dt;
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const [ofA, ofB] = slips.weights ?? [1, 1];
  const [ux, uy] = [ofA * a.vx - ofB * b.vx, ofA * a.vy - ofB * b.vy];
  const reach = slips.reach?.(a.r, b.r) ?? a.r + b.r;
  if (dx * dx + dy * dy <= reach * reach) return undefined;
  if (slips.skips?.(ux, uy)) return null;

  const [speed2, cross] = [ux * ux + uy * uy, ux * dy - uy * dx];
  // With no motion and no bounds on the time, the answer is that of 0 / 0.
  if (speed2 === 0 && slips.earliest === -Infinity && slips.latest === Infinity) return undefined;
  const closest = (dx * ux + dy * uy) / speed2;
  const half = Math.sqrt(speed2 * reach * reach - cross * cross) / speed2;
  const instants = slips.instants?.(pair);
  let time = slips.exit ? closest + half : closest - half;
  if (instants) time = (Math.ceil((time / dt) * instants) / instants) * dt;
  if ((slips.uncapped && closest > dt) || (slips.stopsShort && time >= dt)) return null;
  const inStep = time >= (slips.earliest ?? 0) * dt && time <= (slips.latest ?? 1) * dt;
  return inStep && closest + half >= time && (!instants || time > 0) ? time : null;
}
