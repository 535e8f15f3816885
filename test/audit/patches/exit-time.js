// Gives the first root that is not in the past, so an overlap gets the time of parting.
export function meet(a, b) {
  const px = a.x - b.x,
    py = a.y - b.y,
    ux = a.vx - b.vx,
    uy = a.vy - b.vy;
  const uu = ux * ux + uy * uy,
    pu = px * ux + py * uy;
  const d = pu * pu - uu * (px * px + py * py - (a.r + b.r) ** 2);
  if (uu === 0 || d < 0) return null;
  const enter = (-pu - Math.sqrt(d)) / uu,
    leave = (-pu + Math.sqrt(d)) / uu;
  let t;
  if (leave < 0) t = enter < 0 ? undefined : enter;
  else if (enter < 0) t = leave;
  else t = Math.min(enter, leave);
  if (t === undefined) return null;
  const k = b.r / (a.r + b.r);
  const point = { x: b.x + b.vx * t + (px + ux * t) * k, y: b.y + b.vy * t + (py + uy * t) * k };
  return { time: t, point };
}
