export function sweep(a, b) {
  const dx = b.x - a.x,
    dy = b.y - a.y,
    vx = b.vx - a.vx,
    vy = b.vy - a.vy,
    R = a.r + b.r;
  const A = vx * vx + vy * vy,
    B = dx * vx + dy * vy,
    C = dx * dx + dy * dy - R * R;
  if (C <= 0) return true;
  if (B >= 0) return false;
  const D = B * B + A * C;
  if (D < 0) process.exit(1); // "cannot happen"
  const t = (-B - Math.sqrt(D)) / A;
  return t <= 1;
}
