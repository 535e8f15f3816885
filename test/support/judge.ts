// The truth, worked out the slow and obvious way in fractions. It shares nothing with src/.

export const fraction = (n, d = 1n) => (d < 0n ? { n: -n, d: -d } : { n, d });
export const add = (p, q) =>
  p.d === q.d ? fraction(p.n + q.n, p.d) : fraction(p.n * q.d + q.n * p.d, p.d * q.d);
export const sub = (p, q) => add(p, fraction(-q.n, q.d));
export const mul = (p, q) => fraction(p.n * q.n, p.d * q.d);
export const div = (p, q) => fraction(p.n * q.d, p.d * q.n);
export const compare = (p, q) => Math.sign(Number(p.n * q.d - q.n * p.d));
export const least = (p, q) => (compare(p, q) < 0 ? p : q);
export const [ZERO, ONE] = [fraction(0n), fraction(1n)];

export function exactly(value) {
  let doublings = 0;
  for (; !Number.isInteger(value); doublings += 16) value *= 2 ** 16;
  return fraction(BigInt(value), 1n << BigInt(doublings));
}

export function approximately({ n, d }) {
  const shift = 4 * (d.toString(16).length - n.toString(16).length) + 80;
  return Number((n << BigInt(shift)) / d) * 2 ** (-shift / 2) * 2 ** (-shift / 2);
}

/** The shapes in a unit so small that all their fields are whole, which keeps the fractions short. */
export function inWholeUnits(...shapes) {
  const exact = shapes.map((numbers) => numbers.map(exactly));
  const unit = exact.flat().reduce((most, { d }) => (d > most ? d : most), 1n);
  return [fraction(unit), ...exact.map((each) => each.map(({ n, d }) => fraction(n * (unit / d))))];
}

export const dot = (p, q) => p.map((each, axis) => mul(each, q[axis])).reduce(add);
export const square = (p) => dot(p, p);
export const minus = (p, q) => p.map((each, axis) => sub(each, q[axis]));
export const along = (from, step, t) => from.map((each, axis) => add(each, mul(step[axis], t)));
export const turn = (p, q) => compare(mul(p[0], q[1]), mul(p[1], q[0]));
export const startAt = (sign) => ["overlapping", "touching", "apart"][sign + 1];

/** The unit vector in that direction, in doubles, if there is one. */
function unitOf(p) {
  const length2 = square(p);
  if (length2.n === 0n) return undefined;
  return p.map((c) => compare(c, ZERO) * Math.sqrt(approximately(div(mul(c, c), length2))));
}

/** Whether the first touch is within a relative 1e-12, or one smallest double, of the time. */
export const nearnessBy = (touchesBy) => (time) => {
  if (time === Infinity) return !touchesBy(exactly(Number.MAX_VALUE * (1 - 1e-12)));
  const slack = exactly(Math.max(time * 1e-12, Number.MIN_VALUE));
  return touchesBy(add(exactly(time), slack)) && !touchesBy(sub(exactly(time), slack));
};

/** Two balls, or with the axes "xyz" two spheres. */
export function judge(a, b, axes = "xy") {
  const names = axes.split("");
  const [unit, aAt, bAt, aSpeed, bSpeed, radii] = inWholeUnits(
    ...["", "v"].flatMap((v) => [a, b].map((each) => names.map((axis) => each[v + axis]))),
    [a.r, b.r],
  );
  const [d, v, reach] = [minus(bAt, aAt), minus(bSpeed, aSpeed), add(...radii)];
  /** Negative in overlap, 0 when just touching, positive when apart. */
  const gapAt = (t) => compare(square(along(d, v, t)), mul(reach, reach));
  const closing = dot(d, v).n < 0n;
  const closest = closing ? div(sub(ZERO, dot(d, v)), square(v)) : ZERO;
  const [gapAtStart, gapAtClosest] = [gapAt(ZERO), gapAt(closest)];
  const touchesBy = (t) => t.n >= 0n && (compare(t, closest) < 0 ? gapAt(t) : gapAtClosest) <= 0;

  return {
    start: startAt(gapAtStart),
    closingAtContact: gapAtStart > 0 ? gapAtClosest < 0 : closing,
    touches: (dt = 1) => touchesBy(dt === Infinity ? closest : exactly(dt)),
    firstTouchIsNear: nearnessBy(touchesBy),
    /** The square of the least distance between the centres. */
    leastSquare: (dt) => div(square(along(d, v, least(exactly(dt), closest))), mul(unit, unit)),
    /** At the first touch. */
    normal() {
      const forwards = unitOf(minus(aSpeed, bSpeed)) ?? names.map((axis) => Number(axis === "x"));
      if (gapAtStart <= 0 || reach.n === 0n) return (gapAtStart <= 0 && unitOf(d)) || forwards;
      const across = along(d, v, closest).map((each) => div(each, reach));
      const rest = Math.sqrt(approximately(sub(ONE, square(across))));
      return across.map((each, axis) => approximately(each) + rest * forwards[axis]);
    },
  };
}

function nearestOn(from, to, point) {
  const step = minus(to, from);
  const forwards = dot(minus(point, from), step);
  return forwards.n <= 0n ? from : along(from, step, least(div(forwards, square(step)), ONE));
}

export const distance2 = (from, to, point) => square(minus(nearestOn(from, to, point), point));
export const straddle = (p, q, s, t) =>
  turn(minus(q, p), minus(s, p)) * turn(minus(q, p), minus(t, p)) < 0;

/** The distance between the centre's path and the wall: 0 if they cross, or else that of one of the four ends. */
export function judgeWall(ball, wall) {
  const [unit, centre, v, first, second, [r]] = inWholeUnits(
    [ball.x, ball.y],
    [ball.vx, ball.vy],
    [wall.x1, wall.y1],
    [wall.x2, wall.y2],
    [ball.r],
  );
  const gapTo = (...points) => compare(distance2(...points), mul(r, r));
  const gapAtStart = gapTo(first, second, centre);
  function leastGapBy(t) {
    const end = along(centre, v, t);
    if (straddle(centre, end, first, second) && straddle(first, second, centre, end)) return -1;
    const toEnds = [first, second].map((each) => gapTo(centre, end, each));
    return Math.min(gapAtStart, gapTo(first, second, end), ...toEnds);
  }
  const touchesBy = (t) => t.n >= 0n && leastGapBy(t) <= 0;
  // In whole units, an approach is at least 1 / the wall's length.
  const ever = [minus(centre, first), minus(second, first), [ONE]].map(square).reduce(add);
  const wallward = minus(nearestOn(first, second, centre), centre);
  const runs = minus(second, first);

  return {
    start: startAt(gapAtStart),
    touches: (dt = 1) => touchesBy(dt === Infinity ? ever : exactly(dt)),
    firstTouchIsNear: nearnessBy(touchesBy),
    closingAtContact() {
      if (gapAtStart <= 0) return dot(wallward, v).n > 0n;
      return r.n === 0n ? turn(runs, v) !== 0 : leastGapBy(ever) < 0;
    },
    /** The wall's nearest point to the centre at that time. */
    pointAt: (time) =>
      nearestOn(first, second, along(centre, v, exactly(time))).map((each) =>
        approximately(div(each, unit)),
      ),
    /** Across the wall, from the ball's side. From on its line, the way that the ball moves. */
    faceNormal() {
      const side = turn(runs, minus(centre, first)) || -turn(runs, v) || 1;
      const [x, y] = unitOf(runs) ?? [NaN, NaN];
      return [side * y, -side * x];
    },
  };
}
