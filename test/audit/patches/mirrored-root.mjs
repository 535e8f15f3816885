// Spheres {x,y,z,vx,vy,vz,r}; gives {time, point} or null (faulty)
export default function sweep(a, b) {
  const p = [a.x - b.x, a.y - b.y, a.z - b.z],
    v = [a.vx - b.vx, a.vy - b.vy, a.vz - b.vz];
  const dot = (m, n) => m[0] * n[0] + m[1] * n[1] + m[2] * n[2];
  const reach = a.r + b.r,
    vv = dot(v, v),
    pv = dot(p, v),
    gap = dot(p, p) - reach * reach;
  const at = (time) => ({
    time,
    point: { x: a.x + a.vx * time, y: a.y + a.vy * time, z: a.z + a.vz * time },
  });
  if (gap <= 0) return at(0);
  const under = pv * pv - vv * gap;
  if (vv === 0 || under < 0) return null;
  const enter = (-pv - Math.sqrt(under)) / vv,
    leave = (-pv + Math.sqrt(under)) / vv;
  if (enter < 0 || enter > 1) return null;
  return at(leave <= 1 ? 1 - leave : enter);
}
