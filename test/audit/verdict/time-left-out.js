// Fault: a hit has no time when the first ball is the larger.
export default function sweep(a, b) {
  const px = b.x - a.x,
    py = b.y - a.y,
    wx = b.vx - a.vx,
    wy = b.vy - a.vy,
    reach = a.r + b.r;
  const A = wx * wx + wy * wy,
    B = px * wx + py * wy,
    C = px * px + py * py - reach * reach,
    D = B * B - A * C;
  const t = C <= 0 ? 0 : B < 0 && D >= 0 ? (-B - Math.sqrt(D)) / A : Infinity;
  if (t > 1) return { hit: false };
  return a.r > b.r ? { hit: true } : { hit: true, t };
}
