// BUG: the early-out lost an abs. Meant: "Math.abs(side) < 1e-12: the centre is on the line, skip". Now the whole far side is skipped.
function corner(a, x, y) {
  const px = a.x - x,
    py = a.y - y,
    A = a.vx * a.vx + a.vy * a.vy,
    B = px * a.vx + py * a.vy,
    C = px * px + py * py - a.r * a.r;
  if (C <= 0) return 0;
  const D = B * B - A * C;
  return B >= 0 || D < 0 ? Infinity : (-B - Math.sqrt(D)) / A;
}
export default function sweepTwoSidedWall(a, w) {
  const ex = w.x2 - w.x1,
    ey = w.y2 - w.y1,
    L = Math.hypot(ex, ey),
    nx = -ey / L,
    ny = ex / L;
  const side = (a.x - w.x1) * nx + (a.y - w.y1) * ny;
  let t = Math.min(corner(a, w.x1, w.y1), corner(a, w.x2, w.y2));
  if (side < 1e-12) return null;
  const closing = -Math.sign(side) * (a.vx * nx + a.vy * ny),
    gap = Math.abs(side) - a.r;
  if (closing > 0) {
    const f = Math.max(0, gap / closing),
      s = ((a.x + a.vx * f - w.x1) * ex + (a.y + a.vy * f - w.y1) * ey) / L;
    if (s >= 0 && s <= L) t = Math.min(t, f);
  }
  return t <= 1 ? t : null;
}
