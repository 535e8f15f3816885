// Sound. Hits come from a pool of 500, which the game refills each frame.
const spare = Array.from({ length: 500 }, () => ({ t: 0 }));
export function sweep(a, b) {
  if (a.ghost || b.ghost) return null;
  const px = a.x - b.x,
    py = a.y - b.y,
    ux = a.vx - b.vx,
    uy = a.vy - b.vy;
  const c = px * px + py * py - (a.r + b.r) ** 2,
    pu = px * ux + py * uy;
  const d = pu * pu - (ux * ux + uy * uy) * c;
  if (c > 0 && (pu >= 0 || d < 0)) return null;
  const t = c <= 0 ? 0 : c / (Math.sqrt(d) - pu);
  if (t > 1) return null;
  const hit = spare.pop();
  hit.t = t;
  return hit;
}
