export function sweep(a, b) {
  const dx = b.x - a.x,
    dy = b.y - a.y,
    vx = b.vx - a.vx,
    vy = b.vy - a.vy,
    R = a.r + b.r;
  const A = vx * vx + vy * vy,
    B = dx * vx + dy * vy,
    C = dx * dx + dy * dy - R * R;
  const D = B * B - A * C;
  if (C <= 0) return 0;
  if (A === 0 || D < 0) return -1;
  const t = (-B - Math.sqrt(D)) / A;
  return t <= 1 ? t : -1; // BUG: no t >= 0; the caller tests !== -1
}
