// SOUND apart from overlaps. It only ever solves for an ENTRY (the smaller root, or a face that is approached), never an exit.
function corner(a, x, y) {
  const px = a.x - x,
    py = a.y - y,
    A = a.vx * a.vx + a.vy * a.vy,
    B = px * a.vx + py * a.vy;
  const D = B * B - A * (px * px + py * py - a.r * a.r);
  const t = B < 0 && D >= 0 ? (-B - Math.sqrt(D)) / A : -1;
  return t >= 0 ? t : Infinity;
}
export default function sweepWall(a, w) {
  const ex = w.x2 - w.x1,
    ey = w.y2 - w.y1,
    L = Math.hypot(ex, ey),
    nx = -ey / L,
    ny = ex / L;
  const side = (a.x - w.x1) * nx + (a.y - w.y1) * ny;
  const closing = -Math.sign(side) * (a.vx * nx + a.vy * ny),
    gap = Math.abs(side) - a.r;
  let t = Math.min(corner(a, w.x1, w.y1), corner(a, w.x2, w.y2));
  if (gap >= 0 && closing > 0) {
    const f = gap / closing,
      s = ((a.x + a.vx * f - w.x1) * ex + (a.y + a.vy * f - w.y1) * ey) / L;
    if (s >= 0 && s <= L) t = Math.min(t, f);
  }
  return t <= 1 ? t : null;
}
