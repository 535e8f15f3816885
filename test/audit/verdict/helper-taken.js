// The detector is sweepBalls. It is faulty: it has no end to the step, so it reports phantom hits.
export function sweepBalls(start, end, radius, target) {
  const ux = end.x - start.x,
    uy = end.y - start.y;
  const px = start.x - target.center.x,
    py = start.y - target.center.y;
  const c = px * px + py * py - (radius + target.radius) ** 2,
    pu = px * ux + py * uy;
  if (c <= 0) return true;
  return pu < 0 && pu * pu - (ux * ux + uy * uy) * c >= 0;
}
// A static test, for placing things. Nothing moves here.
export function circleTouchesSegment(circle, segment) {
  const ex = segment.end.x - segment.start.x,
    ey = segment.end.y - segment.start.y;
  const px = circle.center.x - segment.start.x,
    py = circle.center.y - segment.start.y;
  const k = Math.max(0, Math.min(1, (px * ex + py * ey) / (ex * ex + ey * ey) || 0));
  return Math.hypot(px - k * ex, py - k * ey) <= circle.radius;
}
