// It takes no step, says no with null, and also gives touches that are many steps away. Only its caller can tell whether that is a bug.
export function sweep(a, b) {
  const dx = b.x - a.x,
    dy = b.y - a.y,
    vx = b.vx - a.vx,
    vy = b.vy - a.vy,
    R = a.r + b.r;
  const A = vx * vx + vy * vy,
    B = dx * vx + dy * vy,
    C = dx * dx + dy * dy - R * R;
  if (C <= 0) return { time: 0 };
  const D = B * B - A * C;
  return B >= 0 || D < 0 ? null : { time: C / (Math.sqrt(D) - B) };
}
