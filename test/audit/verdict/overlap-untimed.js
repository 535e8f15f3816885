// An overlap gets a record, which a caller takes for a hit, but the record has no time.
export function collide(a, b, dt) {
  const [dx, dy, ux, uy] = [b.x - a.x, b.y - a.y, b.vx - a.vx, b.vy - a.vy];
  const gap = dx * dx + dy * dy - (a.r + b.r) ** 2;
  if (gap <= 0) return { overlap: "yes" };
  const closing = dx * ux + dy * uy;
  const square = closing * closing - (ux * ux + uy * uy) * gap;
  if (closing >= 0 || square < 0) return null;
  const time = gap / (Math.sqrt(square) - closing);
  return time > dt ? null : { time };
}
