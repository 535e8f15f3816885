// The truth for any two shapes, in fractions. It never forms their difference: it asks of each corner's
// path and each face how near they come.
import {
  ONE,
  ZERO,
  add,
  along,
  approximately,
  compare,
  distance2,
  div,
  dot,
  exactly,
  inWholeUnits,
  least,
  minus,
  mul,
  nearnessBy,
  square,
  startAt,
  straddle,
  sub,
  turn,
} from "./judge.ts";

function partsOf({ x, y, w, h, x1, y1, x2, y2, corners, r }) {
  if (corners) return [[x, y], ...corners.map((each) => [each.x, each.y])];
  if (x1 !== undefined)
    return [
      [0, 0],
      [x1, y1],
      [x2, y2],
    ];
  if (r !== undefined)
    return [
      [x, y],
      [0, 0],
    ];
  return [
    [x, y],
    [0, 0],
    [w, 0],
    [w, h],
    [0, h],
  ];
}

const facesOf = (points) => points.map((from, at) => [from, points[(at + 1) % points.length]]);
const placed = ([origin, ...offsets]) => offsets.map((each) => along(origin, each, ONE));

function isInside(points, point) {
  const turns = new Set(
    facesOf(points).map(([from, to]) => turn(minus(to, from), minus(point, from))),
  );
  return turns.has(1) !== turns.has(-1);
}

function squareApart(p, q, s, t) {
  if (straddle(p, q, s, t) && straddle(s, t, p, q)) return ZERO;
  return [distance2(p, q, s), distance2(p, q, t), distance2(s, t, p), distance2(s, t, q)].reduce(
    least,
  );
}

/** The squared distance between two polygons, as they stand. */
function squareBetween(p, q) {
  if (isInside(p, q[0]) || isInside(q, p[0])) return ZERO;
  return facesOf(p)
    .flatMap((face) => facesOf(q).map((other) => squareApart(...face, ...other)))
    .reduce(least);
}

/** The squared length of the shortest way apart, along the normal of any face: 0 if they only touch. */
function squareDepth(p, q) {
  const depths = [...facesOf(p), ...facesOf(q)].flatMap(([from, to]) => {
    const [x, y] = minus(to, from);
    if (x.n === 0n && y.n === 0n) return [];
    return [
      [y, sub(ZERO, x)],
      [sub(ZERO, y), x],
    ].map((axis) => {
      const heights = p.flatMap((onP) => q.map((onQ) => dot(minus(onQ, onP), axis)));
      const lowest = least(heights.reduce(least), ZERO);
      return div(mul(lowest, lowest), square(axis));
    });
  });
  return depths.length > 0 ? depths.reduce(least) : ZERO;
}

export function judgeShapes(a, b) {
  const [ofA, ofB] = [partsOf(a), partsOf(b)];
  const motion = [
    [a.vx ?? 0, a.vy ?? 0],
    [b.vx ?? 0, b.vy ?? 0],
    [a.r ?? 0, b.r ?? 0],
  ];
  const [unit, va, vb, radii, ...points] = inWholeUnits(...motion, ...ofA, ...ofB);
  const [p, q] = [placed(points.slice(0, ofA.length)), placed(points.slice(ofA.length))];
  const [u, back, reach] = [minus(va, vb), minus(vb, va), add(...radii)];
  const pAt = (t) => p.map((point) => along(point, u, t));
  const atStart = squareBetween(p, q);
  const reach2 = mul(reach, reach);

  const paths = (corners, v, t, other) =>
    corners.flatMap((from) =>
      facesOf(other).map((face) => squareApart(from, along(from, v, t), ...face)),
    );
  const leastBy = (t) => [atStart, ...paths(p, u, t, q), ...paths(q, back, t, p)].reduce(least);
  const touchesBy = (t) => t.n >= 0n && compare(leastBy(t), reach2) <= 0;
  // In whole units, a speed is at least 1.
  const ever = [...p, ...q, [reach], [ONE]].map(square).reduce(add);
  const forever = mul(ever, exactly(4));

  /** Minus the squared depth, or else the squared distance. */
  function signedSquareAt(t) {
    const apart = squareBetween(pAt(t), q);
    return apart.n > 0n ? apart : sub(ZERO, squareDepth(pAt(t), q));
  }
  const start = startAt(compare(signedSquareAt(ZERO), reach2));
  const lengthOf = (value) =>
    compare(value, ZERO) * Math.sqrt(Math.abs(approximately(div(value, mul(unit, unit)))));

  /** Whether their insides overlap at any time, past or future: they do unless a gap across the path is 0 or more. */
  function pathsOverlap() {
    const across = [sub(ZERO, u[1]), u[0]];
    return [across, minus([ZERO, ZERO], across)].every((axis) => {
      const lowest = p.flatMap((onP) => q.map((onQ) => dot(minus(onQ, onP), axis))).reduce(least);
      return lowest.n < 0n || compare(mul(lowest, lowest), mul(reach2, square(axis))) < 0;
    });
  }

  return {
    start,
    touches: (dt = 1) => touchesBy(dt === Infinity ? forever : exactly(dt)),
    firstTouchIsNear: nearnessBy(touchesBy),
    /** Undefined for two flat shapes on parallel lines, which have no inside to close in on. */
    closingAtContact() {
      const directions = [...facesOf(p), ...facesOf(q)].map(([from, to]) => minus(to, from));
      const isFlat = directions.every((one) => directions.every((other) => turn(one, other) === 0));
      if (isFlat && reach.n === 0n) return undefined;
      if (start === "apart") return pathsOverlap();
      const speed = add(square(u), ONE);
      const instant = div(ONE, [speed, speed, ever, ever, ever, ever, ever, forever].reduce(mul));
      return compare(signedSquareAt(instant), signedSquareAt(ZERO)) < 0;
    },
    /** Between the rims at that time, and negative in an overlap. */
    gapAt: (time) => lengthOf(signedSquareAt(exactly(time))) - lengthOf(reach2),
  };
}

/** How far b's rim lies beyond a's along that unit vector, at that time. In doubles. */
export function gapAlong(a, b, normal, time) {
  const heights = (shape) => {
    const [[x, y], ...offsets] = partsOf(shape);
    const [atX, atY] = [x + (shape.vx ?? 0) * time, y + (shape.vy ?? 0) * time];
    return offsets.map(([dx, dy]) => (atX + dx) * normal.x + (atY + dy) * normal.y);
  };
  return Math.min(...heights(b)) - Math.max(...heights(a)) - (a.r ?? 0) - (b.r ?? 0);
}
