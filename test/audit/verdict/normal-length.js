// BUG: the normal is divided by reach squared, so its length is 1/reach and every bounce is wrong.
export default function sweep(a, b) {
  const px = b.x - a.x,
    py = b.y - a.y,
    wx = b.vx - a.vx,
    wy = b.vy - a.vy;
  const reach = a.r + b.r,
    r2 = reach * reach,
    A = wx * wx + wy * wy,
    B = px * wx + py * wy,
    C = px * px + py * py - r2;
  const D = B * B - A * C;
  if (B >= 0 || D < 0) return null;
  const t = Math.max(0, (-B - Math.sqrt(D)) / A);
  return t <= 1 ? { t, unitNormal: { x: (px + wx * t) / r2, y: (py + wy * t) / r2 } } : null;
}
