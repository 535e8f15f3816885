// The known mistakes with a box, each as a detector that makes it.
import type { Cause, Model, NormalModel } from "../../../audit/kinds/table.ts";
import { gapAt, timeWithin, truthOf } from "../../ask.ts";
import type { Case } from "../../case.ts";
import {
  AXES,
  type Axis,
  type Meeting,
  byAxis,
  caseFrom,
  gapOn,
  meetingOf,
  slabOn,
} from "./meeting.ts";

/** The slab test, with switches for doing it wrongly. */
interface Slips {
  /** What each velocity counts for; rightly 1 and 1. */
  weights?: [a: number, b: number];
  isSquare?: boolean;
  /** The axes that count as overlapping whenever they are still. */
  trusted?: readonly Axis[];
  /** Where the edges of a still axis are in line, it says yes if the other axis allows this. */
  onNaN?(this: void, entry: number, exit: number): boolean;
  /** The length of step that it works with. */
  dt?: number;
}

type Mistake = [Cause, Slips];

const SQUARE: Mistake = ["square corners for a ball", { isSquare: true }];
const SINGLES: Mistake[] = [
  SQUARE,
  ...[AXES, ["x"] as const, ["y"] as const].map((trusted): Mistake => [
    "a still axis taken to overlap",
    { trusted },
  ]),
  ["the other's velocity left out", { weights: [1, 0] }],
  ["reversed relative velocity", { weights: [-1, -1] }],
  ["the velocities added", { weights: [1, -1] }],
  ["0 × ∞ where two edges are in line", { onNaN: () => true }],
  ["0 × ∞ where two edges are in line", { onNaN: (entry, exit) => entry <= exit && exit >= 0 }],
  ["a yes for contact beyond the step", { dt: Infinity }],
  ["the step's length ignored", { dt: 1 }],
];

const PAIRS = SINGLES.flatMap((first, at) =>
  SINGLES.slice(at + 1)
    .filter((second) => Object.keys(second[1])[0] !== Object.keys(first[1])[0])
    .map((second) => [first, second]),
);
/** Code that squares a ball is the slab test, and so has its mistakes too. */
const TRIPLES = PAIRS.filter(([first]) => first !== SQUARE).map((pair) => [SQUARE, ...pair]);

function modelOf(mistakes: Mistake[]): Model {
  const slips = Object.assign({}, ...mistakes.map(([, each]) => each)) as Slips;
  const fewer = [
    ...mistakes.map((each) => [each]),
    ...mistakes.map((_, at) => mistakes.toSpliced(at, 1)),
  ];
  return {
    causes: mistakes.map(([cause]) => cause),
    parts: mistakes.length > 1 ? fewer.map(modelOf) : [],
    predict: (pair) => predict(slips, pair),
  };
}

const SUBSTEPS = [2, 3, 4, 5, 6, 8, 10, 12, 16, 20, 32, 50, 64, 100];

/** It looks at that many instants, evenly spaced after the start. */
function sampled(count: number): Model {
  function predict(pair: Case): number | null {
    const time = (Math.ceil(((truthOf(pair) ?? NaN) / pair.dt) * count) / count) * pair.dt;
    return time > 0 && gapAt(pair, time) <= 0 ? time : null;
  }
  return { causes: [count > 1 ? "substep tunnelling" : "end-of-frame tunnelling"], predict };
}

export const MODELS: Model[] = [
  ...[...SINGLES.map((each) => [each]), ...PAIRS, ...TRIPLES].map(modelOf),
  ...[1, ...SUBSTEPS].map(sampled),
];

function predict(slips: Slips, pair: Case): number | null | undefined {
  const { weights: [ofA, ofB] = [1, 1], trusted = [], dt = pair.dt } = slips;
  const real = meetingOf(pair);
  const velocity = byAxis((axis) => ofA * real.velocity[axis] + (ofA - ofB) * real.drift[axis]);
  const meeting = { ...real, velocity };
  const slabs = AXES.map((axis) =>
    velocity[axis] === 0 && trusted.includes(axis) ? [-Infinity, Infinity] : slabOn(meeting, axis),
  ) as [number, number][];
  const inLine = AXES.findIndex((axis) => velocity[axis] === 0 && gapOn(meeting, axis) === 0);
  if (inLine >= 0 && slips.onNaN) return slips.onNaN(...slabs[1 - inLine]!) ? NaN : null;

  const [entry, exit] = [
    Math.max(slabs[0]![0], slabs[1]![0]),
    Math.min(slabs[0]![1], slabs[1]![1]),
  ];
  if (entry > exit || exit < 0 || entry > dt || entry === Infinity) return null;
  const isTrusted = trusted.some((axis) => velocity[axis] === 0 && gapOn(meeting, axis) > 0);
  const time =
    real.r > 0 && !slips.isSquare && !isTrusted ? timeWithin(caseFrom(meeting), dt) : entry;
  // To such code this is a start in contact, or a tie.
  return (time ?? 1) <= 0 || entry === exit || entry === dt || inLine >= 0 ? undefined : time;
}

/** From a's centre to b's. */
function betweenCentres({ offset, velocity }: Meeting, time: number): [number, number] {
  return [-(offset.x + velocity.x * time), -(offset.y + velocity.y * time)];
}

export const NORMAL_MODELS: NormalModel[] = [1, 0].flatMap((share) => [
  {
    cause: "the normal taken from the centres",
    predict(pair, time) {
      const [x, y] = betweenCentres(meetingOf(pair), share * time);
      return Math.abs(x) > Math.abs(y) ? [x, 0, 0] : [0, y, 0];
    },
  },
  {
    cause: "the normal taken from the centres",
    predict: (pair, time) => [...betweenCentres(meetingOf(pair), share * time), 0],
  },
]);
