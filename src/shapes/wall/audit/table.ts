import * as families from "./families.ts";
import { heldOverlap, nudgedBody } from "../../../audit/generate/family.ts";
import {
  type AuditTable,
  NEAR_A_TURNING_POINT,
  type NamedFamily,
} from "../../../audit/kinds/table.ts";
import { roundTo } from "../../../text/format.ts";
import { relativeStep, truthOf } from "../../ask.ts";
import { approachOf, distanceAt, exitTime } from "../../ball/approach.ts";
import { spanOf } from "../../case.ts";
import { mapNumbers, translated, turned } from "../../moves.ts";
import { type WallCase, endsOf, frameOf, placeAt, timeToLine, withEndsSwapped } from "../frame.ts";
import { BALL_AND_WALL } from "../wall.ts";
import { MODELS } from "./models.ts";
import { LINE_TIME, PLACE, QUANTITIES } from "./quantities.ts";

const isOnFace = (pair: WallCase): boolean =>
  Math.abs(placeAt(frameOf(pair), truthOf(pair)!) - 0.5) < 0.5;

function withEndMoved(pair: WallCase, end: 1 | 2, dx: number, dy: number): WallCase {
  const [x, y] = [`x${end}`, `y${end}`] as const;
  return { ...pair, b: { ...pair.b, [x]: pair.b[x] + dx, [y]: pair.b[y] + dy } };
}

const FAMILIES: NamedFamily<WallCase>[] = [
  { name: "small integers", family: families.smallIntegers, exact: true },
  { name: "tie", family: families.tie, exact: true, isUsual: true, mayStray: true },
  { name: "face", family: families.face },
  { name: "end", family: families.end },
  { name: "graze", family: families.graze },
  { name: "alongside", family: families.alongside },
  { name: "round numbers", family: families.roundNumbers, exact: true },
  { name: "early or late", family: families.earlyOrLate },
  { name: "outside the step", family: families.outsideTheStep },
  { name: "nearby", family: families.nearby },
  { name: "near tie", family: families.nearTie, exact: true },
  { name: "overlap", family: families.overlap, exact: true, isUsual: true },
  { name: "held overlap", family: heldOverlap(families.wallAtRest), exact: true, isUsual: true },
  { name: "face", family: families.face },
  { name: "end", family: families.end },
];

export const WALL_TABLE: AuditTable<WallCase> = {
  familiesFor: () => FAMILIES,
  easyCase: families.easyWall,
  nudged: (pair, length) => ({
    ...withEndMoved(pair, 2, 7 * length, -4 * length),
    a: nudgedBody(pair.a, length, length / pair.dt),
  }),
  words: {
    tests: "It tests a ball against a wall",
    other: "the wall",
    meeting: "the ball meets the wall",
    sizes: "radii",
    served:
      "The ball a has x, y, vx, vy and r, and the vectors pos, vel and end. The wall has x1, y1, x2 and y2, and the vectors start and end.",
  },
  quantities: QUANTITIES,
  usualAxes: [PLACE, LINE_TIME],
  models: MODELS,
  symmetries: { "ends swapped": (pair) => [withEndsSwapped(pair)] },
  inputs: {
    "the radius": (pair) => ({ ...pair, a: { ...pair.a, r: 3 * pair.a.r } }),
    "the velocity": (pair) => ({
      ...pair,
      a: { ...pair.a, vx: pair.a.r - pair.a.vx, vy: -pair.a.r - pair.a.vy },
    }),
    "the wall's first end": (pair) => withEndMoved(pair, 1, 3 * pair.a.r, 2 * pair.a.r),
    "the wall's second end": (pair) => withEndMoved(pair, 2, 3 * pair.a.r, 2 * pair.a.r),
    ...Object.fromEntries(
      (["x", "y", "vx", "vy"] as const).map((field) => [
        `a.${field}`,
        (pair: WallCase) => ({ ...pair, a: { ...pair.a, [field]: pair.a[field] + 3 * pair.a.r } }),
      ]),
    ),
  },
  times: {
    "the time at which the ball meets the wall's endless line": (pair) =>
      timeToLine(frameOf(pair), pair.a.r),
    "the time at which the centre crosses the wall's line": (pair) => timeToLine(frameOf(pair), 0),
  },
  sorts: {
    "that touch on the face": isOnFace,
    "that touch at an end": (pair) => !isOnFace(pair),
  },
  reach: { name: "a.r", between: "the centre and the wall" },
  reframings(pair) {
    const { x, y } = frameOf(pair).direction;
    const level = turned(pair, { x, y: -y })!;
    const [footX, footY] = BALL_AND_WALL.pointAt(pair, truthOf(pair) ?? 0) as [number, number];
    const { x1, y1, x2, y2 } = pair.b;
    return [
      translated(pair, -pair.a.x, -pair.a.y),
      translated(pair, -x1, -y1),
      translated(level, -level.b.x1, -level.b.y1),
      withEndsSwapped(pair),
      // A long wall hides the small numbers that matter.
      withEndMoved(pair, 1, (footX - x1) / 2, (footY - y1) / 2),
      withEndMoved(pair, 2, (footX - x2) / 2, (footY - y2) / 2),
    ];
  },
  tidied: (pair, digits, dt) => ({
    ...mapNumbers(translated(pair, -pair.a.x, -pair.a.y), (value) => roundTo(value, digits)),
    dt,
  }),
  sceneOf(pair) {
    const [{ length, along, height, sliding, rising }, { a }, dt] = [
      frameOf(pair),
      pair,
      spanOf(pair.dt),
    ];
    const step = relativeStep(pair);
    const toEnds = [along, along - length];
    const offsets = [...toEnds, height].map((each) => each / a.r);
    // How squarely it closes on the face and on each end.
    const rates =
      step === 0
        ? []
        : [rising, ...toEnds.map((end) => (end * sliding + height * rising) / a.r)].map(
            (rate) => (rate * dt) / step,
          );
    const ofFace = [a.r, -a.r].map((level) => (level - height) / rising);
    const ofEnds = endsOf(pair).flatMap((end) => [approachOf(end).time, exitTime(end)]);
    const times = [...ofFace, ...ofEnds].map((time) => time / dt - 1);
    if ([...offsets, ...rates, ...times].some((off) => Math.abs(off) < NEAR_A_TURNING_POINT))
      return undefined;
    const distances = endsOf(pair).flatMap((end) => [distanceAt(end, 0), distanceAt(end, dt)]);
    // The sign of the height keeps the two sides apart.
    return [...distances, height, rising * dt, length];
  },
};
