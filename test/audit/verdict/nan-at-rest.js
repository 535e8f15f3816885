export function sweep(a, b) {
  const dx = b.x - a.x,
    dy = b.y - a.y,
    vx = b.vx - a.vx,
    vy = b.vy - a.vy,
    R = a.r + b.r;
  const A = vx * vx + vy * vy,
    B = dx * vx + dy * vy,
    C = dx * dx + dy * dy - R * R;
  if (C <= 0) return { t: 0 };
  const D = B * B - A * C;
  if (D < 0) return null;
  const t = (-B - Math.sqrt(D)) / A; // BUG: NaN when A is 0
  if (t < 0 || t > 1) return null;
  return { t };
}
