import type { Case, Obstacle } from "../../judge/case.ts";
import { obstacleOf } from "../../judge/obstacle.ts";
import { BALL_PROBES } from "./ball/probes.ts";
import type { Probes } from "./probes.ts";
import { WALL_PROBES } from "./wall/probes.ts";

const PROBES: Record<Obstacle["name"], Probes> = { ball: BALL_PROBES, wall: WALL_PROBES };

export function probesFor(pair: Case): Probes {
  return PROBES[obstacleOf(pair).name];
}
