// Two moving balls, a1 to a2 and b1 to b2. Faulty: it asks whether their PATHS come within r, whenever each was there.
const gap = (px, py, x1, y1, x2, y2) => {
  const ex = x2 - x1,
    ey = y2 - y1;
  const k = Math.max(0, Math.min(1, ((px - x1) * ex + (py - y1) * ey) / (ex * ex + ey * ey) || 0));
  return Math.hypot(px - x1 - k * ex, py - y1 - k * ey);
};
const side = (px, py, x1, y1, x2, y2) => (x2 - x1) * (py - y1) - (y2 - y1) * (px - x1);
export function ballsCollide(a1x, a1y, a2x, a2y, b1x, b1y, b2x, b2y, r) {
  const A = [a1x, a1y, a2x, a2y],
    B = [b1x, b1y, b2x, b2y];
  if (
    side(a1x, a1y, ...B) * side(a2x, a2y, ...B) < 0 &&
    side(b1x, b1y, ...A) * side(b2x, b2y, ...A) < 0
  )
    return true;
  return (
    Math.min(gap(a1x, a1y, ...B), gap(a2x, a2y, ...B), gap(b1x, b1y, ...A), gap(b2x, b2y, ...A)) <=
    r
  );
}
