// SOUND, and the same in every direction. Its one convention: a pair so deep that b's centre is inside a is left to other code.
export default function sweep(a, b) {
  const px = b.x - a.x,
    py = b.y - a.y,
    wx = b.vx - a.vx,
    wy = b.vy - a.vy,
    gap2 = px * px + py * py;
  if (gap2 < a.r * a.r) return null;
  const reach = a.r + b.r,
    A = wx * wx + wy * wy,
    B = px * wx + py * wy,
    C = gap2 - reach * reach;
  if (C <= 0) return 0;
  const D = B * B - A * C;
  if (B >= 0 || D < 0) return null;
  const t = (-B - Math.sqrt(D)) / A;
  return t <= 1 ? t : null;
}
