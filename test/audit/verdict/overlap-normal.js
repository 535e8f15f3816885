// BUG: in an overlap the normal is reversed (pulls balls together), and is NaN for equal centres.
export default function sweep(a, b) {
  const px = b.x - a.x,
    py = b.y - a.y,
    wx = b.vx - a.vx,
    wy = b.vy - a.vy;
  const reach = a.r + b.r,
    A = wx * wx + wy * wy,
    B = px * wx + py * wy,
    C = px * px + py * py - reach * reach;
  if (C <= 0) {
    const d = Math.hypot(px, py);
    return { t: 0, nx: -px / d, ny: -py / d };
  }
  const D = B * B - A * C;
  if (B >= 0 || D < 0) return null;
  const t = (-B - Math.sqrt(D)) / A;
  return t <= 1 ? { t, nx: (px + wx * t) / reach, ny: (py + wy * t) / reach } : null;
}
