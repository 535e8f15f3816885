// SOUND. Returns the roots, late one first; for a crawl it returns the one root that matters.
export default function contactTimes(a, b) {
  const px = b.x - a.x,
    py = b.y - a.y,
    wx = b.vx - a.vx,
    wy = b.vy - a.vy,
    reach = a.r + b.r;
  const A = wx * wx + wy * wy,
    B = px * wx + py * wy,
    D = B * B - A * (px * px + py * py - reach * reach);
  if (A === 0 || D < 0) return [];
  const early = (-B - Math.sqrt(D)) / A,
    late = (-B + Math.sqrt(D)) / A;
  return A < 1e-5 ? [early] : [late, early];
}
