import type { Ball } from "./ball.ts";
import { isSphere, isWall, moved, nearestOnWall } from "./build.ts";
import type { Wall } from "./wall-face.ts";

/** The test that most games begin with: move the balls, then look for an overlap. It tunnels. */
export function endOfFrame(a: Ball, b: Ball | Wall, dt: number = 1): boolean {
  if (isWall(b)) return overlapsWall(moved(a, dt), b);
  const dx = b.x + b.vx * dt - (a.x + a.vx * dt);
  const dy = b.y + b.vy * dt - (a.y + a.vy * dt);
  const dz = isSphere(a) && isSphere(b) ? b.z + b.vz * dt - (a.z + a.vz * dt) : 0;
  const reach = a.r + b.r;
  return dx * dx + dy * dy + dz * dz <= reach * reach;
}

function overlapsWall(ball: Ball, wall: Wall): boolean {
  const { x, y } = nearestOnWall(ball, wall);
  const dx = x - ball.x;
  const dy = y - ball.y;
  return dx * dx + dy * dy <= ball.r * ball.r;
}
