// The share of the step is compared with the summed radius, so small spheres lose their late hits.
const minus = (p, q) => ({ x: p.x - q.x, y: p.y - q.y, z: p.z - q.z });
const along = (p, d, k) => ({ x: p.x + d.x * k, y: p.y + d.y * k, z: p.z + d.z * k });
const unit = (p) => {
  const n = Math.hypot(p.x, p.y, p.z) || 1;
  return { x: p.x / n, y: p.y / n, z: p.z / n };
};
const dot = (p, q) => p.x * q.x + p.y * q.y + p.z * q.z;

function pathEntersBall(from, to, centre, reach) {
  const path = minus(to, from);
  const length = Math.sqrt(dot(path, path));
  const offset = minus(from, centre);
  const lead = dot(offset, path) / length;
  const gap = dot(offset, offset) - reach * reach;
  if (gap > 0 && lead > 0) return undefined;
  const room = lead * lead - gap;
  if (room < 0) return undefined;
  const distance = Math.max(0, -lead - Math.sqrt(room));
  if (distance > length) return undefined;
  return { t: distance / length };
}

export function sphereSphere(first, second, dt) {
  const reach = first.radius + second.radius;
  const to = along(first.position, minus(first.velocity, second.velocity), dt);
  const entry = pathEntersBall(first.position, to, second.position, reach);
  if (entry && entry.t <= reach) {
    const p = along(first.position, first.velocity, entry.t * dt);
    const q = along(second.position, second.velocity, entry.t * dt);
    const normal = unit(minus(q, p));
    return { time: entry.t, normal, point: along(p, normal, first.radius) };
  }
  return null;
}
