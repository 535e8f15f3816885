// SOUND. Fills and returns its out-parameter. The audit judges t, hit and the normal, then lists them as "Not judged".
const SCRATCH = { hit: false, t: 0, nx: 0, ny: 0 };
export default function sweep(a, b, dt, out = SCRATCH) {
  const px = b.x - a.x,
    py = b.y - a.y,
    wx = b.vx - a.vx,
    wy = b.vy - a.vy,
    reach = a.r + b.r;
  const A = wx * wx + wy * wy,
    B = px * wx + py * wy,
    C = px * px + py * py - reach * reach,
    D = B * B - A * C;
  const t = C <= 0 ? 0 : B < 0 && D >= 0 ? (-B - Math.sqrt(D)) / A : Infinity;
  out.hit = t <= dt;
  out.t = out.hit ? t : 0;
  out.nx = (px + wx * out.t) / reach;
  out.ny = (py + wy * out.t) / reach;
  return out;
}
