const span = (lo, hi, v) =>
  v
    ? [Math.min(lo / v, hi / v), Math.max(lo / v, hi / v)]
    : lo < 0 && hi > 0
      ? [-Infinity, Infinity]
      : null;
export default function timeOfImpact(mover, wall, dx, dy) {
  const h = span(wall.left - mover.right, wall.right - mover.left, dx);
  const v = span(wall.bottom - mover.top, wall.top - mover.bottom, dy);
  if (!h || !v) return Infinity;
  const t = Math.max(h[0], v[0]);
  return t >= 0 && t <= 1 && t <= Math.min(h[1], v[1]) ? t : Infinity;
}
