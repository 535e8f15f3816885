import type { Vector } from "../geometry/ball.ts";
import { rounded } from "../text/format.ts";

export function pointText({ x, y, z }: Vector & { z?: number }, digits?: number): string {
  const parts = z === undefined ? [x, y] : [x, y, z];
  return `(${parts.map((part) => rounded(part, digits)).join(", ")})`;
}

export function motionInWords(velocity: Vector & { z?: number }): string {
  return velocity.x || velocity.y || velocity.z ? `velocity ${pointText(velocity)}` : "at rest";
}
