import { heldOverlap, nudgedBody } from "../../../audit/generate/family.ts";
import {
  type AuditTable,
  NEAR_A_TURNING_POINT,
  type NamedFamily,
} from "../../../audit/kinds/table.ts";
import type { Vector } from "../../../geometry/ball.ts";
import { polar } from "../../../geometry/build.ts";
import type { Box } from "../../../geometry/shape.ts";
import { outlinesOf, reachOf } from "../../ask.ts";
import { type Case, spanOf } from "../../case.ts";
import { seenFrom, translated, turned } from "../../moves.ts";
import * as families from "./families.ts";
import { AXES, type Axis, gapOn, meetingOf, slabOn, spanOn } from "./meeting.ts";
import { MODELS, NORMAL_MODELS } from "./models.ts";
import { AIM, ENTRY, OF_ANY_SHAPES, QUANTITIES, beyondCorner } from "./quantities.ts";
import * as ties from "./ties.ts";

const FAMILIES: NamedFamily[] = [
  { name: "small integers", family: families.smallIntegers, exact: true },
  { name: "tie", family: ties.tie, exact: true, isUsual: true, mayStray: true },
  { name: "crossing", family: families.crossing },
  { name: "still axis", family: families.stillAxis },
  { name: "corner", family: families.corner },
  { name: "graze", family: families.graze },
  { name: "nearby", family: families.nearby },
  { name: "round numbers", family: families.roundNumbers, exact: true },
  { name: "edges in line", family: ties.inLine, exact: true, isUsual: true },
  { name: "early or late", family: families.earlyOrLate },
  { name: "outside the step", family: families.outsideTheStep },
  { name: "anywhere", family: families.anywhere },
  { name: "near tie", family: families.nearTie, exact: true },
  { name: "overlap", family: ties.overlap, exact: true, isUsual: true },
  { name: "held overlap", family: heldOverlap(ties.overlapAtRest), exact: true, isUsual: true },
  { name: "crossing", family: families.crossing },
];

type Name = "a" | "b";

function changed(name: Name, ...fields: string[]): (pair: Case) => Case {
  return (pair) => {
    const step = 3 * reachOf(pair);
    const values = fields.map((field) => [
      field,
      (Reflect.get(pair[name], field) as number) + step,
    ]);
    return { ...pair, [name]: { ...pair[name], ...Object.fromEntries(values) } as Box };
  };
}

function inputsOf(name: Name, sizes: string[]): AuditTable["inputs"] {
  const fields = [...sizes, "vx", "vy", "x", "y"];
  return {
    [`${name}'s velocity`]: changed(name, "vx", "vy"),
    ...Object.fromEntries(fields.map((field) => [`${name}.${field}`, changed(name, field)])),
  };
}

const entryOn = (pair: Case, axis: Axis): number => slabOn(meetingOf(pair), axis)[0];
const BOX_IN_A_CALL =
  "x and y (its least corner), w, h, vx and vy; hw, hh, left, right, top and bottom; and the vectors pos, vel, end, size, half, min, max and centre";

export const BOXES_TABLE: AuditTable = {
  familiesFor: () => FAMILIES,
  easyCase: families.easyMeeting,
  nudged: (pair, length) => ({ ...pair, a: nudgedBody(pair.a as Box, length, length / pair.dt) }),
  words: {
    tests: "It tests two boxes",
    other: "b",
    meeting: "they meet",
    sizes: "half sizes",
    served: `The boxes a and b have ${BOX_IN_A_CALL}. In byCentre(a), x and y are the centre.`,
  },
  quantities: QUANTITIES,
  usualAxes: [ENTRY, AIM],
  models: MODELS.filter(({ causes }) => !causes.includes("square corners for a ball")),
  normalModels: NORMAL_MODELS,
  mayBeStill: true,
  symmetries: {
    carried: (pair) => [seenFrom(pair, pair.b)],
    swapped: (pair) => [{ ...pair, a: pair.b, b: pair.a }],
  },
  inputs: { ...inputsOf("b", ["w", "h"]), ...inputsOf("a", ["w", "h"]) },
  times: {
    "the time at which the gap along x closes": (pair) => entryOn(pair, "x"),
    "the time at which the gap along y closes": (pair) => entryOn(pair, "y"),
    "the time at which the first axis closes": (pair) =>
      Math.min(entryOn(pair, "x"), entryOn(pair, "y")),
    "the time at which they part": (pair) =>
      Math.min(...AXES.map((axis) => slabOn(meetingOf(pair), axis)[1])),
  },
  sorts: {
    "that meet along x": (pair) => entryOn(pair, "x") > entryOn(pair, "y"),
    "that meet along y": (pair) => entryOn(pair, "x") < entryOn(pair, "y"),
    "in which b is at rest": ({ b }) => b.vx === 0 && b.vy === 0,
  },
  reframings: (pair) => [
    ...outlinesOf(pair).map(({ points: [first] }) => translated(pair, -first!.x, -first!.y)),
    seenFrom(pair, pair.b),
    ...[90, 180].map((degrees) => turned(pair, polar(1, degrees))!),
  ],
  tidied: families.tidied,
  sceneOf,
};

export const BALL_AND_BOX_TABLE: AuditTable = {
  ...BOXES_TABLE,
  words: {
    ...BOXES_TABLE.words,
    tests: "It tests a ball against a box",
    other: "the box",
    sizes: "radii and half sizes",
    served: `The ball a has x, y, vx, vy and r, and the vectors pos, vel and end. The box b has ${BOX_IN_A_CALL}. In byCentre(b), x and y are the centre.`,
  },
  models: MODELS,
  symmetries: { carried: BOXES_TABLE.symmetries.carried },
  inputs: { ...inputsOf("b", ["w", "h"]), ...inputsOf("a", ["r"]) },
  sorts: {
    "that meet on a face": (pair) => beyondCorner(meetingOf(pair)) <= 0,
    ...BOXES_TABLE.sorts,
  },
};

/** Only a log has other shapes. Nothing is said of their axes or corners. */
export const OTHER_TABLE: AuditTable = {
  ...BOXES_TABLE,
  words: { ...BOXES_TABLE.words, tests: "" },
  quantities: OF_ANY_SHAPES,
  usualAxes: OF_ANY_SHAPES.slice(1, 3),
  models: [],
  normalModels: [],
  sceneOf: () => undefined,
};

/** Mirrored so that a lies towards +x and +y, and with the axis of the lesser depth first. */
function sceneOf(pair: Case): number[] | undefined {
  const [meeting, dt] = [meetingOf(pair), spanOf(pair.dt)];
  const { ofA, ofB, offset, velocity, drift } = meeting;
  const offs = [
    (gapOn(meeting, "x") - gapOn(meeting, "y")) / reachOf(pair),
    ...AXES.flatMap((axis) => [
      offset[axis] / spanOn(meeting, axis),
      slabOn(meeting, axis)[1] / dt - 1,
    ]),
  ];
  if (offs.some((off) => Math.abs(off) < NEAR_A_TURNING_POINT)) return undefined;
  // Adding 0 turns −0 into 0.
  const outwards = (vector: Vector, axis: Axis): number =>
    vector[axis] * Math.sign(offset[axis]) + 0;
  return (offs[0]! > 0 ? AXES : AXES.toReversed()).flatMap((axis) => [
    ofA[axis],
    ofB[axis],
    outwards(offset, axis),
    outwards(velocity, axis) * dt,
    outwards(drift, axis) * dt,
  ]);
}
