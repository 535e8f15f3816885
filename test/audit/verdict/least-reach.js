// BUG: a pixel-era floor on the reach. Pool balls (r = 0.0286) hit from a metre away.
export default function sweep(a, b) {
  const px = b.x - a.x,
    py = b.y - a.y,
    wx = b.vx - a.vx,
    wy = b.vy - a.vy;
  const reach = Math.max(1, a.r + b.r),
    A = wx * wx + wy * wy,
    B = px * wx + py * wy,
    C = px * px + py * py - reach * reach;
  if (C <= 0) return 0;
  const D = B * B - A * C;
  if (B >= 0 || D < 0) return null;
  const t = (-B - Math.sqrt(D)) / A;
  return t <= 1 ? t : null;
}
