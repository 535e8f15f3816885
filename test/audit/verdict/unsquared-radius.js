// BUG: the overlap test compares a squared gap with the unsquared reach. r=0.1 balls 0.4 apart and still get a hit.
export default function sweep(a, b) {
  const px = b.x - a.x,
    py = b.y - a.y,
    wx = b.vx - a.vx,
    wy = b.vy - a.vy;
  const reach = a.r + b.r,
    gap2 = px * px + py * py;
  if (gap2 <= reach) return 0;
  const A = wx * wx + wy * wy,
    B = px * wx + py * wy,
    D = B * B - A * (gap2 - reach * reach);
  if (A === 0 || D < 0) return null;
  const t = (-B - Math.sqrt(D)) / A;
  return t >= 0 && t <= 1 ? t : null;
}
