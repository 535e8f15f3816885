import type { Ball } from "./ball.ts";

/** The test that most games begin with: move both balls, then look for an overlap. It tunnels. */
export function endOfFrame(a: Ball, b: Ball, dt: number = 1): boolean {
  const dx = b.x + b.vx * dt - (a.x + a.vx * dt);
  const dy = b.y + b.vy * dt - (a.y + a.vy * dt);
  const reach = a.r + b.r;
  return dx * dx + dy * dy <= reach * reach;
}
