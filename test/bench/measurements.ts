import { original2004, timeOfImpact } from "../../dist/index.js";
import { integers, measure, sweep, toSvg, valueMap } from "../../dist/lab.js";
import { uniform } from "../../dist/sweep/random.js";
import { pair, velocities } from "./specs.ts";
import { interleaved, target } from "./timing.ts";

const { axes } = velocities(1500);
const jobs = {
  sweep: () => sweep({ axes, pair, detector: original2004 }),
  measure: () => measure({ axes, pair, by: timeOfImpact }),
};
const times = await interleaved(jobs, 11);
target(
  "measure of timeOfImpact, over a sweep of original2004",
  times.measure / times.sweep,
  "≤",
  1.5,
);
const { numbers } = await jobs.measure();
target("a measurement, a cell", numbers.buffer.byteLength / numbers.length, "≤", 8, " bytes");

const noise = await measure({
  axes: { vx: integers(1, 200), vy: integers(1, 200) },
  pair,
  by: ({ vx, vy }) => uniform(1, vx, vy),
});
const size = Buffer.byteLength(toSvg(valueMap(noise, { title: "Noise" })));
target("a noisy 200 × 200 value map", size / 1000, "≤", 400, " kB");
