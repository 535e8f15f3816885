// Fault: the normal's z repeats its y.
export function sweepSpheres(a, b) {
  const dx = b.x - a.x,
    dy = b.y - a.y,
    dz = b.z - a.z;
  const vx = b.vx - a.vx,
    vy = b.vy - a.vy,
    vz = b.vz - a.vz;
  const R = a.r + b.r;
  const c = dx * dx + dy * dy + dz * dz - R * R;
  const A = vx * vx + vy * vy + vz * vz;
  const B = dx * vx + dy * vy + dz * vz;
  const d = B * B - A * c;
  if (c > 0 && (B >= 0 || d < 0)) return null;
  const t = c <= 0 ? 0 : (-B - Math.sqrt(d)) / A;
  if (t > 1) return null;
  return { t, normal: { x: (dx + vx * t) / R, y: (dy + vy * t) / R, z: (dy + vy * t) / R } };
}
