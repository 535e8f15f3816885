// Sound. It asks whether they will ever meet, and so has no step.
const minus = (p, q) => ({ x: p.x - q.x, y: p.y - q.y, z: p.z - q.z });
const dot = (p, q) => p.x * q.x + p.y * q.y + p.z * q.z;

export function nextObstacleHit(vehicle, obstacle) {
  const speed = Math.sqrt(dot(vehicle.velocity, vehicle.velocity));
  const toCentre = minus(obstacle.center, vehicle.position);
  const ahead = speed > 0 ? dot(toCentre, vehicle.velocity) / speed : 0;
  const room = ahead * ahead - dot(toCentre, toCentre) + (obstacle.radius + vehicle.radius) ** 2;
  if (room < 0) return { intersect: false };
  const near = ahead - Math.sqrt(room);
  const far = ahead + Math.sqrt(room);
  if (far < 0) return { intersect: false };
  return { intersect: true, distance: near > 0 ? near : 0 };
}
