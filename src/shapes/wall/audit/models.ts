// The known mistakes with a wall, each as a detector that makes it.
import type { Cause, Model } from "../../../audit/kinds/table.ts";
import { timeOfImpact } from "../../../geometry/time-of-impact.ts";
import { gapAt } from "../../ask.ts";
import { type WallCase, endsOf, frameOf, placeAt, timeToLine } from "../frame.ts";

/** The usual solution, which takes the soonest of the face and the two ends, with switches for doing it wrongly. */
interface Slips {
  /** Which ends it tests: 0 is the first, and 1 the second. */
  ends?: number[];
  /** The time at which it asks whether the ball is beside the face, given that of meeting the line. */
  looksAt?(this: void, time: number): number;
  face?: "none" | "endless";
  /** The length of step that it works with. */
  dt?: number;
}

const model = (causes: Cause[], slips: Slips): Model<WallCase> => ({
  causes,
  predict: (pair) => predict(slips, pair),
});

const OF_THE_SHAPE: [Cause[], Slips][] = [
  [["the wall's ends missing"], { ends: [] }],
  [["the wall's first end missing"], { ends: [1] }],
  [["the wall's second end missing"], { ends: [0] }],
  [["the wall's face missing"], { face: "none" }],
  [["an endless line"], { face: "endless", ends: [] }],
  [["the range along the wall tested at the start"], { looksAt: () => 0 }],
  [
    ["the wall's ends missing", "the range along the wall tested at the start"],
    { looksAt: () => 0, ends: [] },
  ],
];
const OF_THE_STEP: [Cause[], Slips][] = [
  [["a yes for contact beyond the step"], { dt: Infinity }],
  [["the step's length ignored"], { dt: 1 }],
];

export const MODELS: Model<WallCase>[] = [
  ...[...OF_THE_SHAPE, ...OF_THE_STEP].map(([causes, slips]) => model(causes, slips)),
  {
    causes: ["end-of-frame tunnelling"],
    predict: (pair) => (gapAt(pair, pair.dt) <= 0 ? pair.dt : null),
  },
  ...OF_THE_SHAPE.flatMap(([causes, slips]) =>
    OF_THE_STEP.map(([more, others]) => model([...causes, ...more], { ...slips, ...others })),
  ),
];

function predict(slips: Slips, pair: WallCase): number | null | undefined {
  const { ends = [0, 1], looksAt = (time) => time, face, dt = pair.dt } = slips;
  const frame = frameOf(pair);
  const toLine = timeToLine(frame, pair.a.r);
  // To such code this is a start in contact.
  if (face === "endless" && toLine === 0) return undefined;
  const isBeside = face === "endless" || Math.abs(placeAt(frame, looksAt(toLine)) - 0.5) <= 0.5;
  const ofEnds = ends.map(
    (end) => timeOfImpact(pair.a, endsOf(pair)[end]!.b, Infinity) ?? Infinity,
  );
  const time = Math.min(isBeside && face !== "none" ? toLine : Infinity, ...ofEnds);
  return time <= dt && time < Infinity ? time : null;
}
