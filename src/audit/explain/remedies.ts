// Names a cause by experiment: a change that leaves the truth alone, and yet cures the function.
import { ball, moved, polar } from "../../geometry/build.ts";
import { timeOfImpact } from "../../geometry/time-of-impact.ts";
import {
  type Case,
  approachOf,
  halfChord,
  mapBalls,
  relativeStep,
  scaled,
  shifted,
  turned,
} from "../case.ts";
import type { Cause } from "./causes.ts";
import { symptomOf, timeTolerance } from "../judge/judge.ts";
import type { Subject, Trial } from "../ask/subject.ts";

export interface Remedy {
  cause: Cause;
  /** The share of the failures that it applies to which it must cure. */
  needed: number;
  applies(trial: Trial): boolean;
  /** `areRight` tells for each case whether the function gets it right. */
  cures(pair: Case, areRight: (cases: Case[]) => boolean[]): boolean;
}

const NUDGE = 1e-5;
const ZOOM = 2 ** 20;
const PHASES = 200;
/** A hit halfway through the step, and one that the step falls well short of. */
const PLAIN_CASES: Case[] = [8, 40].map((x) => ({
  a: ball({ vx: 12, vy: 1, r: 1 }),
  b: ball({ x, y: x / 12, r: 1 }),
  dt: 1,
}));
const ODD_TURNS = [7, 19, 31, 43, 59, 71, 83, 101];

export const REMEDIES: Remedy[] = [
  {
    cause: "a division by zero",
    needed: 0.8,
    applies: ({ pair: { a, b } }) => {
      const [dx, dy, ux, uy] = [b.x - a.x, b.y - a.y, a.vx - b.vx, a.vy - b.vy];
      return [
        dx,
        dy,
        ux,
        uy,
        a.vx,
        a.vy,
        b.vx,
        b.vy,
        ux * dy - uy * dx,
        ux * dx + uy * dy,
      ].includes(0);
    },
    cures: (pair, areRight) => areRight([nudged(pair, NUDGE), nudged(pair, -NUDGE)]).every(Boolean),
  },
  {
    cause: "an absolute epsilon",
    needed: 0.8,
    applies: () => true,
    cures(pair, areRight) {
      const [larger, smaller] = areRight([scaled(pair, ZOOM), scaled(pair, 1 / ZOOM)]);
      if (larger !== true || smaller !== false || dependsOnPlace(pair, areRight)) return false;
      // A formula in the wrong units is cured of its phantoms too, by then missing everything.
      return areRight(PLAIN_CASES.map((each) => scaled(each, ZOOM))).every(Boolean);
    },
  },
  {
    cause: "an angle or quadrant error",
    needed: 0.8,
    applies: () => true,
    cures(pair, areRight) {
      // Quarter turns about the origin change no rounding, so noise cannot pass for a cure.
      const centred = shifted(pair, -pair.a.x, -pair.a.y);
      const turns = [90, 180, 270].map((degrees) => turned(centred, polar(1, degrees)));
      return areRight(turns).includes(true) && !dependsOnPlace(pair, areRight);
    },
  },
  {
    cause: "substep tunnelling",
    needed: 0.3,
    applies: ({ answer }) => !answer.hit && !answer.crash,
    cures(pair, areRight) {
      // Starting earlier or later on the same paths, hits and misses take turns.
      const { aim, time, reach, velocity } = approachOf(pair);
      const lasts = (2 * halfChord(aim) * reach) / Math.hypot(velocity.x, velocity.y);
      if (time + lasts > pair.dt) return false;
      // Rounding makes them take turns too, but it also changes when the scene is turned.
      const headings = ODD_TURNS.map((degrees) => turned(pair, polar(1, degrees)));
      if (areRight(headings).includes(true)) return false;
      const starts = Array.from({ length: PHASES }, (_, phase) =>
        mapBalls(pair, (each) =>
          moved(each, time - (pair.dt - lasts) * ((phase + 0.5) / PHASES) ** 2),
        ),
      );
      const results = areRight(starts);
      const turns = results.filter((right, phase) => right && results[phase + 1] === false).length;
      return turns >= 2 && lasts * Math.hypot(velocity.x, velocity.y) > reach / PHASES;
    },
  },
];

/** Moves every exact zero a little, each by another amount. */
function nudged(pair: Case, share: number): Case {
  const { a, b, dt } = pair;
  const length = share * Math.min(a.r + b.r, relativeStep(pair) || Infinity);
  const speed = length / dt;
  return {
    a: { ...a, x: a.x + length, y: a.y + 2 * length, vx: a.vx + 3 * speed, vy: a.vy + 5 * speed },
    b: { ...b, vx: b.vx + speed, vy: b.vy - 2 * speed },
    dt,
  };
}

function dependsOnPlace(pair: Case, areRight: (cases: Case[]) => boolean[]): boolean {
  const { x, y } = pair.a;
  return areRight([shifted(pair, -x, -y), shifted(pair, -2 * x, -2 * y)]).includes(true);
}

export function isCuredBy(remedy: Remedy, trial: Trial, subject: Subject): boolean {
  const areRight = (cases: Case[]): boolean[] =>
    subject.tryAll(cases).map(({ pair: { a, b, dt }, answer }) => {
      const truth = timeOfImpact(a, b, dt);
      return !symptomOf(answer, truth, timeTolerance(dt, truth, subject.settings));
    });
  return remedy.applies(trial) && remedy.cures(trial.pair, areRight);
}
