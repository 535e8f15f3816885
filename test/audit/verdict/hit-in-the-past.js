// BUG: no range check on t. Balls that fly apart, or meet in a minute, get a hit object instead of null.
export default function sweep(a, b) {
  const px = b.x - a.x,
    py = b.y - a.y,
    wx = b.vx - a.vx,
    wy = b.vy - a.vy;
  const reach = a.r + b.r,
    A = wx * wx + wy * wy,
    B = px * wx + py * wy,
    C = px * px + py * py - reach * reach;
  if (C <= 0) return { t: 0, nx: px / reach, ny: py / reach };
  const D = B * B - A * C;
  if (A === 0 || D < 0) return null;
  const t = (-B - Math.sqrt(D)) / A;
  return { t, nx: (px + wx * t) / reach, ny: (py + wy * t) / reach };
}
