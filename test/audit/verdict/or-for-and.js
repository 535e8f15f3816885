// BUG: || for && makes the range check always true, so balls that fly apart get a non-null time.
export default function sweep(a, b, dt) {
  const px = b.x - a.x,
    py = b.y - a.y,
    wx = b.vx - a.vx,
    wy = b.vy - a.vy;
  const reach = a.r + b.r,
    A = wx * wx + wy * wy,
    B = px * wx + py * wy,
    C = px * px + py * py - reach * reach;
  if (C <= 0) return 0;
  const D = B * B - A * C;
  if (A === 0 || D < 0) return null;
  const t = (-B - Math.sqrt(D)) / A;
  if (t >= 0 || t <= dt) return t;
  return null;
}
