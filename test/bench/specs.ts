import { original2004 } from "../../dist/index.js";
import { linear, sampling } from "../../dist/lab.js";

export const pair = ({ vx, vy }) => [
  { x: 0, y: 0, vx, vy, r: 5 },
  { x: 6, y: 18, vx: 0, vy: 0, r: 5 },
];

export const velocities = (side) => ({
  axes: { vx: linear(-30, 30, side), vy: linear(-30, 30, side) },
  pair,
  detector: original2004,
});

export const sampled = { ...velocities(1000), reference: sampling(4096) };
