// Chooses a case's obstacle. Nothing else asks which it is.
import type { Body } from "../geometry/ball.ts";
import { BALL } from "./ball-obstacle.ts";
import type { Case, Example, Obstacle, Row } from "./case.ts";
import { WALL } from "./wall-obstacle.ts";

export function obstacleOf({ tip }: Case): Obstacle {
  return tip ? WALL : BALL;
}

/** The case as the code is asked about it. */
export function exampleOf(pair: Case): Example {
  return obstacleOf(pair).exampleOf(pair);
}

/** The exact time of first touch, or null. */
export function truthOf(pair: Case): number | null {
  return obstacleOf(pair).truthOf(pair);
}

/** A row of a log as a case. */
export function flattened(row: Row): Case {
  return (row.wall ? WALL : BALL).caseOf(row);
}

/** An example's numbers, in the order of a case file's columns. */
export function numbersOf({ a, b, wall }: Example): number[] {
  const ofBody = ({ x, y, z, vx, vy, vz = 0, r }: Body): number[] =>
    z === undefined ? [x, y, vx, vy, r] : [x, y, z, vx, vy, vz, r];
  return [...ofBody(a), ...(wall ? [wall.x1, wall.y1, wall.x2, wall.y2] : ofBody(b))];
}
