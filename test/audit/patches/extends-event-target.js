export class Ball extends EventTarget {
  constructor(x, y, vx, vy, r) {
    super();
    Object.assign(this, { x, y, vx, vy, r });
  }
}
export default function willHit(p, q) {
  const a = new Ball(p.x, p.y, p.vx, p.vy, p.r),
    b = new Ball(q.x, q.y, q.vx, q.vy, q.r);
  const [dx, dy, vx, vy] = [b.x - a.x, b.y - a.y, b.vx - a.vx, b.vy - a.vy];
  const t = Math.max(0, -(dx * vx + dy * vy) / (vx * vx + vy * vy) || 0);
  return Math.hypot(dx + vx * t, dy + vy * t) <= a.r + b.r;
}
