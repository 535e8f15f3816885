// BUG: an overlap counts only if the balls part within the step. Still: hit. Fast: hit. Slow: miss.
export default function sweep(a, b, dt) {
  const px = b.x - a.x,
    py = b.y - a.y,
    wx = b.vx - a.vx,
    wy = b.vy - a.vy,
    reach = a.r + b.r;
  const A = wx * wx + wy * wy,
    B = px * wx + py * wy,
    C = px * px + py * py - reach * reach,
    D = B * B - A * C;
  if (A === 0) return C <= 0 ? 0 : null;
  if (D < 0) return null;
  const enter = (-B - Math.sqrt(D)) / A,
    leave = (-B + Math.sqrt(D)) / A;
  if (enter >= 0 && enter <= dt) return enter;
  return C <= 0 && leave <= dt ? 0 : null;
}
