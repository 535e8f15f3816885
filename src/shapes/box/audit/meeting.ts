// A ball or a box against a box, as a point against one box of the summed size, rounded by the ball's radius.
// It is in plain floats: for making cases and describing them, never for ruling.
import type { Vector } from "../../../geometry/ball.ts";
import { outlinesOf } from "../../ask.ts";
import type { Case } from "../../case.ts";
import type { Outline } from "../../outline.ts";

export type Axis = keyof Vector;
export const AXES = ["x", "y"] as const;

export interface Meeting {
  /** The half sizes of each. A ball's are 0. */
  ofA: Vector;
  ofB: Vector;
  r: number;
  /** From b's centre to a's. */
  offset: Vector;
  /** a's velocity relative to b. */
  velocity: Vector;
  /** b's own velocity. */
  drift: Vector;
}

export function byAxis(valueOn: (axis: Axis) => number): Vector {
  return { x: valueOn("x"), y: valueOn("y") };
}

/** The half size of the summed box, with its rounding. */
export function spanOn({ ofA, ofB, r }: Pick<Meeting, "ofA" | "ofB" | "r">, axis: Axis): number {
  return ofA[axis] + ofB[axis] + r;
}

/** With b's centre at the origin, and a step of 1. */
export function caseFrom({ ofA, ofB, r, offset, velocity, drift }: Meeting): Case {
  const [vx, vy] = [drift.x + velocity.x, drift.y + velocity.y];
  return {
    a:
      r > 0
        ? { x: offset.x, y: offset.y, vx, vy, r }
        : { x: offset.x - ofA.x, y: offset.y - ofA.y, w: 2 * ofA.x, h: 2 * ofA.y, vx, vy },
    b: { x: -ofB.x, y: -ofB.y, w: 2 * ofB.x, h: 2 * ofB.y, vx: drift.x, vy: drift.y },
    dt: 1,
  };
}

/** A study asks many things of each case. */
const MEETINGS = new WeakMap<Case, Meeting>();

/** Any other shape counts as the upright box around it. */
export function meetingOf(pair: Case): Meeting {
  const known = MEETINGS.get(pair);
  if (known) return known;
  const [a, b] = outlinesOf(pair);
  const [ofA, ofB] = [boundsOf(a), boundsOf(b)];
  const meeting = {
    ofA: ofA.half,
    ofB: ofB.half,
    r: a.r + b.r,
    offset: byAxis((axis) => ofA.low[axis] - ofB.low[axis] + (ofA.half[axis] - ofB.half[axis])),
    velocity: { x: a.vx - b.vx, y: a.vy - b.vy },
    drift: { x: b.vx, y: b.vy },
  };
  MEETINGS.set(pair, meeting);
  return meeting;
}

function boundsOf({ points }: Outline): { low: Vector; half: Vector } {
  const low = byAxis((axis) => Math.min(...points.map((point) => point[axis])));
  return {
    low,
    half: byAxis((axis) => (Math.max(...points.map((point) => point[axis])) - low[axis]) / 2),
  };
}

/** At the start. It is negative where they overlap along that axis. */
export function gapOn(meeting: Meeting, axis: Axis): number {
  return Math.abs(meeting.offset[axis]) - spanOn(meeting, axis);
}

/** When they first and last overlap along that axis, on paths without a start or an end. */
export function slabOn(meeting: Meeting, axis: Axis): [entry: number, exit: number] {
  const speed = meeting.velocity[axis];
  if (speed === 0) return gapOn(meeting, axis) <= 0 ? [-Infinity, Infinity] : [Infinity, -Infinity];
  const [middle, half] = [-meeting.offset[axis] / speed, spanOn(meeting, axis) / Math.abs(speed)];
  return [middle - half, middle + half];
}

/** Half the width of the shadow that the summed box casts along that unit vector. */
export function shadowOf(meeting: Pick<Meeting, "ofA" | "ofB" | "r">, { x, y }: Vector): number {
  const { r } = meeting;
  return (spanOn(meeting, "x") - r) * Math.abs(y) + (spanOn(meeting, "y") - r) * Math.abs(x) + r;
}
