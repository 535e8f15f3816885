// The measures of any two kinds, from their outlines. A pair of kinds overrides those that it knows better.
import type { Vector } from "../geometry/ball.ts";
import type { Case } from "./case.ts";
import type { Measures, Queries, Shape, ShapeKind, Triple } from "./kind.ts";
import {
  type Outline,
  axesBetween,
  centreOf,
  gapBetween,
  nearestBetween,
  nearestOn,
  pointsAt,
  signedSquare,
  spanOfBounds,
  squareBetween,
  widestGap,
} from "./outline.ts";

/** Two gaps that differ by this share of the places' size are one, with other rounding. */
const SAME_GAP = 1e-12;
const USUAL = { least: 1e-30, most: 1e30 };
export const NOWHERE: Triple = [NaN, NaN, NaN];

export function measuresOf<A extends Shape, B extends Shape>(
  kindOfA: ShapeKind<A>,
  kindOfB: ShapeKind<B>,
  timeOfImpact: Queries<A, B>["timeOfImpact"],
): Measures<A, B> {
  const outlinesOf = ({ a, b }: Case<A, B>): [Outline, Outline] => [
    kindOfA.outlineOf(a),
    kindOfB.outlineOf(b),
  ];

  /** The first touch of the paths, if they start at `from`, and run forwards (1) or backwards (-1). */
  function touchFrom(pair: Case<A, B>, from: number, way: number): number {
    const [a, b] = outlinesOf(pair);
    const restarted = <S extends Shape>(kind: ShapeKind<S>, shape: S, { vx, vy }: Outline): S =>
      kind.moved(shape, {
        place: ({ x, y }) => ({ x: x + vx * from, y: y + vy * from }),
        offset: (offset) => offset,
        velocity: ({ x, y }) => ({ x: way * x, y: way * y }),
      })!;
    if (!Number.isFinite(from * Math.hypot(a.vx, a.vy, b.vx, b.vy))) return from;
    return (
      from +
      way *
        (timeOfImpact(restarted(kindOfA, pair.a, a), restarted(kindOfB, pair.b, b), Infinity) ?? 0)
    );
  }

  return {
    normalAt(pair, time, near) {
      const [a, b] = outlinesOf(pair);
      const unit = unitOf(a, b);
      return normalAt(inUnits(a, unit), inUnits(b, unit), time, near);
    },
    pointAt(pair, time, near) {
      const [a, b] = outlinesOf(pair);
      const unit = unitOf(a, b);
      const guess = near?.map((part) => part / unit);
      return pointAt(inUnits(a, unit), inUnits(b, unit), time, guess).map((part) => part * unit);
    },
    gapFrom(pair, [x, y], time) {
      const [a, b] = outlinesOf(pair);
      const unit = unitOf(a, b);
      const spot = inUnits({ points: [{ x: x!, y: y! }], r: 0, vx: 0, vy: 0 }, unit);
      return unit * Math.min(...[a, b].map((each) => gapBetween(inUnits(each, unit), spot, time)));
    },
    endOfGraze: (pair) => spanOfBounds(...outlinesOf(pair))[1],
    overlapOf(pair) {
      const [a, b] = outlinesOf(pair);
      const [ux, uy] = [a.vx - b.vx, a.vy - b.vy];
      // Of several normals, the one along which it closes least.
      const [nx, ny] = normalAt(a, b, 0, [-ux, -uy]);
      const [first, last] = spanOfBounds(a, b);
      const [from, to] = [centreOf(a), centreOf(b)];
      const [dx, dy] = [to.x - from.x, to.y - from.y];
      // Code may go by the normal or by the centres, so it closes in only as far as both say so.
      const rate = Math.min(ux * nx! + uy * ny!, (ux * dx + uy * dy) / Math.hypot(dx, dy));
      const closing = rate / Math.hypot(ux, uy) || 0;
      return { entry: touchFrom(pair, first, 1), exit: touchFrom(pair, last, -1), closing };
    },
  };
}

/** 1, or at extreme scales a power of two of about their size. In that unit no square overflows, and nothing is rounded. */
function unitOf(a: Outline, b: Outline): number {
  let largest = Math.max(a.r, b.r);
  for (const { points } of [a, b])
    for (const { x, y } of points) largest = Math.max(largest, Math.abs(x), Math.abs(y));
  return largest > USUAL.least && largest < USUAL.most
    ? 1
    : 2 ** Math.floor(Math.log2(largest || 1));
}

function inUnits({ points, r, vx, vy }: Outline, unit: number): Outline {
  const scaled = points.map(({ x, y }) => ({ x: x / unit, y: y / unit }));
  return { points: scaled, r: r / unit, vx: vx / unit, vy: vy / unit };
}

function normalAt(a: Outline, b: Outline, time: number, [x = 0, y = 0]: Triple = []): Triple {
  const [p, q] = [pointsAt(a, time), pointsAt(b, time)];
  const square = signedSquare(p, q);
  if (a.r + b.r > 0 && square > 0) {
    const [onA, onB] = nearestBetween(p, q);
    return [(onB.x - onA.x) / Math.sqrt(square), (onB.y - onA.y) / Math.sqrt(square), 0];
  }
  // Sharp shapes meet along the normal of a face: that of the widest gap, or of either where two corners meet.
  const axes = axesBetween(p, q);
  const widest = widestGap(axes) - slackOf([...p, ...q, ...a.points]);
  const [best] = axes
    .filter(({ gap }) => gap >= widest)
    .sort((first, second) => (second.x - first.x) * x + (second.y - first.y) * y);
  return best ? [best.x + 0, best.y + 0, 0] : NOWHERE;
}

function pointAt(a: Outline, b: Outline, time: number, near?: Triple): Triple {
  const [p, q] = [pointsAt(a, time), pointsAt(b, time)];
  // Where two faces meet, any point of the stretch that they share will do.
  const start =
    near && Number.isFinite(near[0]! + near[1]!)
      ? { x: near[0]!, y: near[1]! }
      : centreOf({ points: p });
  const onB = nearestOn(q, nearestOn(p, nearestOn(q, start)));
  const [shared, nearest] = [[nearestOn(p, onB), onB] as const, nearestBetween(p, q)];
  const [apart, least] = [
    Math.sqrt(squareBetween(...shared)),
    Math.sqrt(squareBetween(...nearest)),
  ];
  const [from, to] = apart <= least + slackOf([...p, ...q]) ? shared : nearest;
  const share = a.r + b.r > 0 ? a.r / (a.r + b.r) : 0.5;
  return [from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share, 0];
}

function slackOf(points: Vector[]): number {
  return SAME_GAP * Math.max(...points.map(({ x, y }) => Math.abs(x) + Math.abs(y)));
}
