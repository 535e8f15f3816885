// BUG: for an overlap, closing is a miss (balls pass through) and parting is a hit (balls stick).
export default function sweep(a, b) {
  const px = b.x - a.x,
    py = b.y - a.y,
    wx = b.vx - a.vx,
    wy = b.vy - a.vy;
  const reach = a.r + b.r,
    A = wx * wx + wy * wy,
    B = px * wx + py * wy,
    C = px * px + py * py - reach * reach;
  if (C <= 0) return B > 0 ? 0 : null;
  const D = B * B - A * C;
  if (B >= 0 || D < 0) return null;
  const t = (-B - Math.sqrt(D)) / A;
  return t <= 1 ? t : null;
}
