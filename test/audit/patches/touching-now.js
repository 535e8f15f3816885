// An event-driven game moves the balls to the touch, asks again, and bounces them if the answer is 0.
// The fault: a meeting in the past is given as one in the future.
const tiny = (t) => Math.abs(t) < 1e-9;
export function timeToTouch(a, b) {
  const px = a.x - b.x,
    py = a.y - b.y,
    ux = a.vx - b.vx,
    uy = a.vy - b.vy;
  const uu = ux * ux + uy * uy,
    pu = px * ux + py * uy;
  const d = pu * pu - uu * (px * px + py * py - (a.r + b.r) ** 2);
  if (d < 0) return Infinity;
  const leave = (-pu + Math.sqrt(d)) / uu;
  const enter = (-pu - Math.sqrt(d)) / uu;
  if (tiny(enter) || tiny(leave)) return 0;
  if (enter > 0 && leave > 0) return Math.min(enter, leave);
  return Math.min(Math.abs(enter), Math.abs(leave));
}
