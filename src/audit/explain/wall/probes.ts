import { approachOf, distanceAt, exitTime } from "../../../judge/approach.ts";
import {
  type Case,
  mapNumbers,
  relativeStep,
  spanOf,
  translated,
  turned,
} from "../../../judge/case.ts";
import {
  endAt,
  endsOf,
  frameOf,
  placeAt,
  timeToLine,
  withEndsSwapped,
} from "../../../judge/wall-frame.ts";
import { WALL } from "../../../judge/wall-obstacle.ts";
import { roundTo } from "../../../text/format.ts";
import { NEAR_A_TURNING_POINT, type Probes } from "../probes.ts";
import { MODELS } from "./models.ts";
import { LINE_TIME, PLACE, QUANTITIES } from "./quantities.ts";

const isOnFace = (pair: Case): boolean =>
  Math.abs(placeAt(frameOf(pair), WALL.truthOf(pair)!) - 0.5) < 0.5;
const shifted = ({ x, y }: Case["b"], by: number): Case["b"] => endAt(x + 3 * by, y + 2 * by);

export const WALL_PROBES: Probes = {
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
    "the wall's first end": (pair) => ({ ...pair, b: shifted(pair.b, pair.a.r) }),
    "the wall's second end": (pair) => ({ ...pair, tip: shifted(pair.tip!, pair.a.r) }),
    ...Object.fromEntries(
      (["x", "y", "vx", "vy"] as const).map((field) => [
        `a.${field}`,
        (pair: Case) => ({ ...pair, a: { ...pair.a, [field]: pair.a[field] + 3 * pair.a.r } }),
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
    const level = turned(pair, { x, y: -y });
    const foot = WALL.coreAt(pair, WALL.truthOf(pair) ?? 0);
    // A long wall hides the small numbers that matter.
    const nearer = (end: Case["b"]): Case["b"] =>
      endAt((end.x + foot[0]!) / 2, (end.y + foot[1]!) / 2);
    return [
      ...[pair.a, pair.b].map((still) => translated(pair, -still.x, -still.y)),
      translated(level, -level.b.x, -level.b.y),
      withEndsSwapped(pair),
      { ...pair, b: nearer(pair.b) },
      { ...pair, tip: nearer(pair.tip!) },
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
