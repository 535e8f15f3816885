export function sweep(a, b) {
  const dx = b.x - a.x,
    dy = b.y - a.y,
    vx = b.vx - a.vx,
    vy = b.vy - a.vy,
    R = a.r + b.r;
  const A = vx * vx + vy * vy,
    B = dx * vx + dy * vy,
    C = dx * dx + dy * dy - R * R;
  if (C <= 0) return { t: 0, nx: dx / R, ny: dy / R }; // BUG: not a unit
  const D = B * B - A * C;
  if (B >= 0 || D < 0) return null;
  const t = C / (-B + Math.sqrt(D));
  return t > 1 ? null : { t, nx: (dx + vx * t) / R, ny: (dy + vy * t) / R };
}
