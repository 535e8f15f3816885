// What a rule about a box may speak of.
import type { Quantity } from "../../../audit/kinds/table.ts";
import { gapAt, numbersIn, reachOf, relativeStep } from "../../ask.ts";
import type { Case } from "../../case.ts";
import { AXES, type Meeting, gapOn, meetingOf, shadowOf, slabOn, spanOn } from "./meeting.ts";

const by =
  (of: (meeting: Meeting, dt: number) => number) =>
  (pair: Case): number =>
    of(meetingOf(pair), pair.dt);
const entryOf = (meeting: Meeting): number =>
  Math.max(slabOn(meeting, "x")[0], slabOn(meeting, "y")[0]);
const finite = (value: number): number => (Number.isFinite(value) ? value : NaN);

export const ENTRY: Quantity = {
  name: "the time at which both axes have closed, in steps,",
  label: "the time when both axes have closed, in steps",
  of: by((meeting, dt) => finite(entryOf(meeting) / dt)),
  range: [-1, 2],
  pivots: {
    0: ["both axes closed in the past", "an axis closes after the start"],
    1: ["both axes close before the end of the step", "an axis closes after the step"],
  },
};

export const AIM: Quantity = {
  name: "the miss distance, as a share of that of a graze,",
  of: by((meeting) => {
    const { offset, velocity } = meeting;
    const speed = Math.hypot(velocity.x, velocity.y);
    const forwards = { x: velocity.x / speed, y: velocity.y / speed };
    return Math.abs(forwards.x * offset.y - forwards.y * offset.x) / shadowOf(meeting, forwards);
  }),
  range: [0, 2],
  pivots: { 1: ["the line of motion crosses b", "the line of motion passes b"] },
};

/** Above 0, a ball's centre is beside neither face when its square arrives. */
export function beyondCorner(meeting: Meeting): number {
  const { offset, velocity, r } = meeting;
  const time = Math.max(0, entryOf(meeting));
  const beyond = AXES.map(
    (axis) => Math.abs(offset[axis] + velocity[axis] * time) - spanOn(meeting, axis) + r,
  );
  return finite(Math.min(...beyond) / r);
}

const ALONG_THE_AXES = AXES.flatMap((axis): Quantity[] => [
  {
    name: `the relative speed along ${axis}`,
    of: by(({ velocity }) => Math.abs(velocity[axis])),
    range: "log",
    pivots: {
      0: [`there is no relative motion along ${axis}`, `there is relative motion along ${axis}`],
    },
  },
  { name: `a.v${axis} − b.v${axis}`, of: by(({ velocity }) => velocity[axis]) },
  {
    name: `the gap along ${axis} at the start`,
    of: by((meeting) => gapOn(meeting, axis)),
    pivots: { 0: [`they overlap along ${axis} at the start`, `they start apart along ${axis}`] },
  },
  {
    name: `the time at which the gap along ${axis} closes, in steps,`,
    of: by((meeting, dt) => finite(slabOn(meeting, axis)[0] / dt)),
    range: [-1, 2],
  },
  {
    name: `the time at which they part along ${axis}, in steps,`,
    of: by((meeting, dt) => finite(slabOn(meeting, axis)[1] / dt)),
    range: [-1, 2],
  },
  { name: `the ${axis} of a's centre, less that of b's,`, of: by(({ offset }) => offset[axis]) },
  { name: `|b.v${axis}|`, of: by(({ drift }) => Math.abs(drift[axis])), range: "log" },
  {
    name: `a's size along ${axis} over b's`,
    of: by(({ ofA, ofB, r }) => (ofA[axis] + r) / ofB[axis]),
    range: "log",
  },
]);

export const OF_ANY_SHAPES: Quantity[] = [
  {
    name: "the gap at the end of the step",
    of: (pair) => gapAt(pair, pair.dt),
    pivots: { 0: ["they overlap at the end of the step", "they are apart at the end of the step"] },
  },
  { name: "the gap at the start", of: (pair) => gapAt(pair, 0), range: "log" },
  {
    name: "the relative speed",
    of: by(({ velocity }) => Math.hypot(velocity.x, velocity.y)),
    range: "log",
    pivots: { 0: ["the velocities are equal", "the velocities differ"] },
  },
  {
    name: "the relative step over their least size",
    of: (pair) => relativeStep(pair) / reachOf(pair) / 2,
    range: "log",
  },
  {
    name: "the largest number",
    of: (pair) => Math.max(...numbersIn(pair).map(Math.abs)),
    range: "log",
  },
  { name: "dt", of: ({ dt }) => dt, range: "log" },
];

export const QUANTITIES: Quantity[] = [
  ENTRY,
  AIM,
  {
    name: "the lesser relative speed along an axis",
    of: by(({ velocity }) => Math.min(Math.abs(velocity.x), Math.abs(velocity.y))),
    range: "log",
    pivots: { 0: ["one axis is still", "there is motion along both axes"] },
  },
  {
    name: "the speed of b",
    of: by(({ drift }) => Math.hypot(drift.x, drift.y)),
    range: "log",
    pivots: { 0: ["b is at rest", "b moves"] },
  },
  {
    name: "the ball's distance beyond the box's corner, in radii,",
    of: by(beyondCorner),
    range: [-2, 1],
    pivots: { 0: ["the ball comes at a face", "the ball comes at a corner"] },
    hasEdges: true,
  },
  {
    name: "the time at which x closes, less that of y, in steps,",
    of: by((meeting, dt) => (slabOn(meeting, "x")[0] - slabOn(meeting, "y")[0]) / dt),
    range: [-2, 2],
    pivots: { 0: ["y is the last axis to close", "x is the last axis to close"] },
    hasEdges: true,
  },
  ...ALONG_THE_AXES,
  ...(["a", "b"] as const).map((name): Quantity => ({
    name: `${name}'s width over its height`,
    of: by(({ ofA, ofB }) => (name === "a" ? ofA.x / ofA.y : ofB.x / ofB.y)),
    range: "log",
    pivots: {
      1: [
        `${name} is not wider than high`,
        `${name} is wider than high`,
        `${name} is higher than wide`,
      ],
    },
  })),
  {
    name: "the longer side of their summed size over the shorter",
    of: by((meeting) => Math.exp(Math.abs(Math.log(spanOn(meeting, "x") / spanOn(meeting, "y"))))),
    range: "log",
  },
  ...OF_ANY_SHAPES,
];
