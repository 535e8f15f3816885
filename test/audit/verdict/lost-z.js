// BUG: dot() lost its z term, so spheres 100 apart in z collide.
const sub = (p, q) => ({ x: p.x - q.x, y: p.y - q.y, z: p.z - q.z });
const dot = (p, q) => p.x * q.x + p.y * q.y;
export default function sweep(a, b) {
  const p = sub(b.pos, a.pos),
    w = sub(b.vel, a.vel),
    reach = a.radius + b.radius;
  const A = dot(w, w),
    B = dot(p, w),
    C = dot(p, p) - reach * reach;
  if (C <= 0) return 0;
  const D = B * B - A * C;
  if (B >= 0 || D < 0) return null;
  const t = (-B - Math.sqrt(D)) / A;
  return t <= 1 ? t : null;
}
