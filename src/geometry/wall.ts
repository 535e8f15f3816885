import { type Ball, type Vector, checkBody } from "./ball.ts";
import { checkFields, checkStep } from "./check.ts";
import { type Contact, contact } from "./contact.ts";
import { type Wall, faceInFloats, faceInIntegers } from "./wall-face.ts";

export const WALL_FIELDS = ["x1", "y1", "x2", "y2"] as const;

/**
 * The first touch of a ball and a wall within [0, dt], or null if there is none. The verdict is exact.
 * The point is the wall's nearest to the ball's centre, and the normal runs from the ball to the wall.
 */
export function wallContact(ball: Ball, wall: Wall, dt: number = 1): Contact | null {
  checkBallAndWall(ball, wall, dt);

  let found = wall.x1 === wall.x2 && wall.y1 === wall.y2 ? "end 1" : faceInFloats(ball, wall, dt);
  if (found === undefined) found = faceInIntegers(ball, wall, dt);
  if (found === "end 1") return endContact(ball, { x: wall.x1, y: wall.y1 }, dt);
  if (found === "end 2") return endContact(ball, { x: wall.x2, y: wall.y2 }, dt);
  return found;
}

/** Throws an error that names the first bad field. */
export function checkBallAndWall(ball: Ball, wall: Wall, dt: number): void {
  checkBody("ball", ball, 2);
  if (!hasFiniteEnds(wall)) checkFields("wall", wall, "segment", WALL_FIELDS);
  checkStep(dt);
}

function hasFiniteEnds(wall: Wall | undefined): boolean {
  return (
    !!wall &&
    Number.isFinite(wall.x1) &&
    Number.isFinite(wall.y1) &&
    Number.isFinite(wall.x2) &&
    Number.isFinite(wall.y2)
  );
}

/** An end is a ball of radius 0 at rest. */
function endContact(ball: Ball, end: Vector, dt: number): Contact | null {
  const touch = contact(ball, { x: end.x, y: end.y, vx: 0, vy: 0, r: 0 }, dt);
  if (touch) touch.point = end;
  return touch;
}
