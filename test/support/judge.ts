// The truth, worked out the slow and obvious way in fractions. It shares nothing with src/.

const fraction = (n, d = 1n) => (d < 0n ? { n: -n, d: -d } : { n, d });
export const add = (p, q) =>
  p.d === q.d ? fraction(p.n + q.n, p.d) : fraction(p.n * q.d + q.n * p.d, p.d * q.d);
export const sub = (p, q) => add(p, fraction(-q.n, q.d));
export const mul = (p, q) => fraction(p.n * q.n, p.d * q.d);
const div = (p, q) => fraction(p.n * q.d, p.d * q.n);
export const compare = (p, q) => Math.sign(Number(p.n * q.d - q.n * p.d));
const ZERO = fraction(0n);

export function exactly(value) {
  let doublings = 0n;
  for (; !Number.isInteger(value); doublings++) value *= 2;
  return fraction(BigInt(value), 1n << doublings);
}

const dot = (p, q) => add(mul(p[0], q[0]), mul(p[1], q[1]));

export function judge(a, b) {
  const difference = (field) => sub(exactly(b[field]), exactly(a[field]));
  const d = [difference("x"), difference("y")];
  const v = [difference("vx"), difference("vy")];
  const reach = add(exactly(a.r), exactly(b.r));
  const offsetAt = (t) => [add(d[0], mul(v[0], t)), add(d[1], mul(v[1], t))];
  /** Negative in overlap, 0 when just touching, positive when apart. */
  const gapAt = (t) => compare(dot(offsetAt(t), offsetAt(t)), mul(reach, reach));
  const closing = dot(d, v).n < 0n;
  const closest = closing ? div(sub(ZERO, dot(d, v)), dot(v, v)) : ZERO;
  const touchesBy = (t) => t.n >= 0n && gapAt(compare(t, closest) < 0 ? t : closest) <= 0;

  return {
    start: ["overlapping", "touching", "apart"][gapAt(ZERO) + 1],
    closingAtContact: gapAt(ZERO) > 0 ? gapAt(closest) < 0 : closing,
    touches: (dt = 1) => touchesBy(dt === Infinity ? closest : exactly(dt)),
    /** Whether the first touch is within a relative 1e-12, or one smallest double, of the time. */
    firstTouchIsNear(time) {
      if (time === Infinity) return !touchesBy(exactly(Number.MAX_VALUE * (1 - 1e-12)));
      const slack = exactly(Math.max(time * 1e-12, Number.MIN_VALUE));
      return touchesBy(add(exactly(time), slack)) && !touchesBy(sub(exactly(time), slack));
    },
  };
}
