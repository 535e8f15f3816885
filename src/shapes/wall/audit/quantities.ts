// What a rule about a ball and a wall may speak of.
import type { Quantity } from "../../../audit/kinds/table.ts";
import { gapAt, relativeStep, timeWithin, truthOf } from "../../ask.ts";
import { type WallCase, frameOf, placeAt, timeToLine } from "../frame.ts";

const speed = ({ a }: WallCase): number => Math.hypot(a.vx, a.vy);
const degrees = (y: number, x: number): number => (Math.atan2(y, x) * 180) / Math.PI;
const lineTime = (pair: WallCase): number => timeToLine(frameOf(pair), pair.a.r);
const touchTime = (pair: WallCase): number => timeWithin(pair, Infinity) ?? NaN;
/** Past 0 or 1, the touch is at an end. */
const placeOfTouch = (pair: WallCase): number => placeAt(frameOf(pair), truthOf(pair) ?? NaN);
const placeOnLine = (pair: WallCase): number => placeAt(frameOf(pair), lineTime(pair));
const fromMiddle = (place: number): number => Math.abs(2 * place - 1);

export const PLACE: Quantity<WallCase> = {
  name: "the place where the ball meets the wall's line, from the first end at 0 to the second at 1,",
  label: "where the ball meets the wall's line (its ends are at 0 and 1)",
  of: placeOnLine,
  hasEdges: true,
  range: [-1, 2],
  pivots: {
    0: [
      "the ball meets the wall's line beyond the first end",
      "the ball meets the wall's line past the first end",
    ],
    1: [
      "the ball meets the wall's line short of the second end",
      "the ball meets the wall's line beyond the second end",
    ],
  },
};
export const LINE_TIME: Quantity<WallCase> = {
  name: "the time at which the ball meets the wall's line, in steps,",
  of: (pair) => lineTime(pair) / pair.dt,
  range: [0, 2],
  pivots: {
    0: [
      "the ball starts within its radius of the wall's line",
      "the ball starts clear of the wall's line",
    ],
    1: [
      "the ball meets the wall's line within the step",
      "the ball meets the wall's line after the step",
    ],
  },
};

const OF_THE_APPROACH: Quantity<WallCase>[] = [
  {
    name: "the distance of the touch from the wall's middle, in half lengths,",
    of: (pair) => fromMiddle(placeOfTouch(pair)),
    hasEdges: true,
    range: [0, 2],
    pivots: { 1: ["the touch is on the face", "the touch is at an end"] },
  },
  {
    name: "the place of the touch, from the first end at 0 to the second at 1,",
    label: "place of the touch (the wall's ends are at 0 and 1)",
    of: placeOfTouch,
    hasEdges: true,
    range: [-1, 2],
    pivots: {
      0: ["the touch is at the first end", "the touch is not at the first end"],
      1: ["the touch is not at the second end", "the touch is at the second end"],
    },
  },
  {
    name: "the distance from the wall's middle at which the ball meets its line, in half lengths,",
    of: (pair) => fromMiddle(placeOnLine(pair)),
    hasEdges: true,
    range: [0, 3],
    pivots: {
      1: [
        "the ball meets the wall's line between the ends",
        "the ball meets the wall's line beyond an end",
      ],
    },
  },
  PLACE,
  LINE_TIME,
  {
    name: "the time of contact, in steps,",
    of: (pair) => touchTime(pair) / pair.dt,
    range: [0, 2],
    pivots: {
      1: [
        "the ball meets the wall before the end of the step",
        "the ball meets the wall after the step",
      ],
    },
  },
  {
    name: "the distance of the start from the wall's middle, along the wall and in half lengths,",
    of: (pair) => fromMiddle(placeAt(frameOf(pair), 0)),
    range: [0, 3],
    pivots: { 1: ["the ball starts beside the face", "the ball starts beyond an end"] },
  },
  {
    name: "the speed towards the wall's line",
    of: (pair) => -Math.sign(frameOf(pair).height) * frameOf(pair).rising,
    pivots: {
      0: [
        "the ball is not closing on the wall's line",
        "the ball is closing on the wall's line",
        "the ball is leaving the wall's line",
        "the ball is not leaving the wall's line",
      ],
    },
  },
  {
    name: "the angle between the motion and the wall, in degrees,",
    of: (pair) =>
      speed(pair) ? degrees(Math.abs(frameOf(pair).rising), Math.abs(frameOf(pair).sliding)) : NaN,
    range: [0, 90],
    pivots: {
      0: ["the ball moves parallel to the wall", "the ball does not move parallel to the wall"],
    },
  },
  {
    name: "the distance from the wall at the end of the step, in radii,",
    of: (pair) => 1 + gapAt(pair, pair.dt) / pair.a.r,
    range: "log",
    pivots: {
      1: [
        "the ball overlaps the wall at the end of the step",
        "the ball is clear of the wall at the end of the step",
      ],
    },
  },
  {
    name: "the distance from the wall at the start, in radii,",
    of: (pair) => 1 + gapAt(pair, 0) / pair.a.r,
    range: "log",
    pivots: { 1: ["the ball overlaps the wall at the start", "the ball starts clear of the wall"] },
  },
  {
    name: "the time at which the centre crosses the wall's line, in steps,",
    of: (pair) => -frameOf(pair).height / frameOf(pair).rising / pair.dt,
    range: [-1, 3],
    pivots: {
      0: [
        "the centre is moving away from the wall's line",
        "the centre is moving towards the wall's line",
      ],
      1: [
        "the centre crosses the wall's line before the end of the step",
        "the centre crosses the wall's line after the step",
      ],
    },
  },
  {
    name: "the distance at the start to the left of the wall's line, in radii,",
    of: (pair) => frameOf(pair).height / pair.a.r,
    pivots: {
      0: [
        "the ball starts to the right of start → end",
        "the ball starts to the left of start → end",
      ],
    },
  },
  {
    name: "the speed towards the second end",
    of: (pair) => frameOf(pair).sliding,
    pivots: {
      0: [
        "the ball does not move towards the second end",
        "the ball moves towards the second end",
        "the ball moves towards the first end",
        "the ball does not move towards the first end",
      ],
    },
  },
  {
    name: "the speed",
    of: speed,
    range: "log",
    pivots: { 0: ["the ball is at rest", "the ball moves"] },
  },
  { name: "the step, in radii,", of: (pair) => relativeStep(pair) / pair.a.r, range: "log" },
  { name: "the wall's length", of: (pair) => frameOf(pair).length, range: "log" },
  {
    name: "the wall's length, in radii,",
    of: (pair) => frameOf(pair).length / pair.a.r,
    range: "log",
  },
  { name: "a.r", of: ({ a }) => a.r, range: "log" },
  { name: "the gap at the start", of: (pair) => gapAt(pair, 0), range: "log" },
  {
    name: "the largest coordinate",
    of: ({ a, b }) => Math.max(...[a.x, a.y, b.x1, b.y1, b.x2, b.y2].map(Math.abs)),
    range: "log",
  },
  { name: "dt", of: ({ dt }) => dt, range: "log" },
];

const ALONG_THE_AXES = (["x", "y"] as const).flatMap((axis): Quantity<WallCase>[] => {
  const extent = ({ b }: WallCase): number => b[`${axis}2`] - b[`${axis}1`];
  const velocity = ({ a }: WallCase): number => a[`v${axis}`];
  const lie = axis === "x" ? "upright" : "level";
  return [
    {
      name: `|${axis}2 − ${axis}1|`,
      of: (pair) => Math.abs(extent(pair)),
      range: "log",
      pivots: { 0: [`the wall is ${lie}`, `the wall is not ${lie}`] },
    },
    { name: `${axis}2 − ${axis}1`, of: extent },
    {
      name: `|a.v${axis}|`,
      of: (pair) => Math.abs(velocity(pair)),
      range: "log",
      pivots: { 0: [`a.v${axis} is 0`, `a.v${axis} is not 0`] },
    },
    { name: `a.v${axis}`, of: velocity },
    { name: `a.${axis}`, of: ({ a }) => a[axis] },
  ];
});

export const QUANTITIES: Quantity<WallCase>[] = [...OF_THE_APPROACH, ...ALONG_THE_AXES];
