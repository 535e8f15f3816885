// Faulty on purpose: it moves _d where it should move a copy, so only head-on normals are right, and those are reversed.
import Vector3 from "./Vector3.mjs";

const _d = new Vector3();
const _v = new Vector3();

export function asteroidImpact(ship, rock) {
  _d.copy(ship.position).sub(rock.position);
  _v.copy(ship.velocity).sub(rock.velocity);
  const R = ship.radius + rock.radius;
  if (_d.length() <= R) return { t: 0, normal: _d.clone().normalize() };
  const speedSq = _v.lengthSq();
  if (speedSq === 0) return null;
  const tClosest = -_d.dot(_v) / speedSq;
  if (tClosest < 0) return null;
  const missSq = _d.addScaled(_v, tClosest).lengthSq();
  if (missSq > R * R) return null;
  const t = tClosest - Math.sqrt((R * R - missSq) / speedSq);
  if (t > 1) return null;
  return { t, normal: _d.clone().addScaled(_v, t).normalize() };
}
