// Gives the time of closest approach, held to [0, 1]. It never gives a negative time.
export function sweep(a, b) {
  const px = a.x - b.x,
    py = a.y - b.y,
    ux = a.vx - b.vx,
    uy = a.vy - b.vy;
  const t = Math.max(0, Math.min(1, -(px * ux + py * uy) / (ux * ux + uy * uy) || 0));
  return Math.hypot(px + ux * t, py + uy * t) <= a.r + b.r ? t : null;
}
