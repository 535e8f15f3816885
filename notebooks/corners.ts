// %% [markdown]
// # Corners: a wall has ends, and a ball finds them
//
// A **wall** is a segment at rest. A ball can touch it on its **face**, or on one of its two **ends**. The usual test
// knows only the face: it finds when the ball comes within a radius of the wall's line, and asks whether that place
// lies between the ends. We compare it, and a test that looks only at the end of the frame, with the exact `wallContact`.

// %%
import assert from "node:assert/strict";
import * as Plot from "@observablehq/plot";
import { type Ball, type Wall, wallContact } from "sweptlab";
import * as lab from "sweptlab/lab";
import { ball, endOfFrame, figure, linear, percent, polar } from "sweptlab/lab";

const nb = lab.notebook(
  import.meta.url,
  { radius: 2, shots: 2000, seed: 1 },
  {
    radius: { label: "Radius of the ball", min: 0.5, max: 4, step: 0.5 },
    shots: { label: "Shots at each joint", min: 500, max: 20_000, step: 500, whole: true },
    seed: { label: "Seed of the shots", min: 0, max: 9999, whole: true },
  },
);
const { radius, shots, seed } = nb.params;

/** For a ball that starts more than a radius from the wall's line. */
function noEnds({ x, y, vx, vy, r }: Ball, { x1, y1, x2, y2 }: Wall): boolean {
  const length = Math.hypot(x2 - x1, y2 - y1);
  const [tx, ty] = [(x2 - x1) / length, (y2 - y1) / length];
  const height = tx * (y - y1) - ty * (x - x1);
  const approach = Math.sign(height) * (ty * vx - tx * vy);
  const time = (Math.abs(height) - r) / approach;
  const along = tx * (x + vx * time - x1) + ty * (y + vy * time - y1);
  return time >= 0 && time <= 1 && along >= 0 && along <= length;
}

const tests = {
  exact: (a: Ball, wall: Wall) => wallContact(a, wall) !== null,
  "no ends": noEnds,
  "end of frame": endOfFrame,
};
const maps: Record<string, lab.SweepResult<"vx" | "vy", Wall>> = {};
for (const [name, detector] of Object.entries(tests)) {
  const result = await lab.sweep({
    axes: { vx: linear(0, 30, 200), vy: linear(-30, 30, 200) },
    pair: ({ vx, vy }) => [ball({ vx, vy, r: radius }), { x1: 12, y1: -5, x2: 12, y2: 5 }],
    detector,
  });
  maps[name] = nb.pin(name, result);
}
const missedBy = (name: string): string => percent(maps[name]!.tally.missed, maps.exact!.tally.hit);
nb.show(
  lab.outcomeMap(maps, {
    title: `A test with no ends misses ${missedBy("no ends")} of these hits, and one at the end of the frame ${missedBy("end of frame")}`,
    subtitle: `A ball of radius ${radius} starts at the origin. The wall runs from (12, −5) to (12, 5).`,
    labels: { vx: "vx (units a step)", vy: "vy (units a step)" },
    aspect: 2,
  }),
  "maps",
);

// %% [markdown] Two ways to miss
// The ball starts at the origin, so each cell is also the place where its step ends. The test with no ends misses two
// wedges, one for each end that the ball can clip. The other test sees only the steps that stop within a radius of the
// wall, and lets every faster ball **tunnel** through. Here is a miss from the upper wedge.

// %%
const faceOnly = maps["no ends"]!;
const clipped = faceOnly.indicesOf("missed").filter((cell) => faceOnly.valuesAt(cell).vy > 0);
nb.show(
  lab.scene(faceOnly.pairAt(clipped[Math.floor(clipped.length / 2)]!), {
    title: "The ball clips an end, and the test with no ends lets it pass",
  }),
  "an-end",
);

// %% [markdown] Checked by sampling
// The maps take the truth from `wallContact`, so the first of them proves nothing by itself. [Sampling](sampling.ts) judges
// all three again: it moves the ball to 65 instants of the step, and measures its distance from the wall.

// %%
const checks = await lab.checkBySampling(maps, 64);
assert.ok(checks.every(({ contradicted }) => contradicted === 0));
nb.show(checks);

// %% [markdown] Through a joint
// A level is built of many walls, joined end to end. It may seem that one wall's face then covers the next one's end.
// That is so where they run straight on, or make an inside corner. But the test moves each face out by the radius $r$, and at
// an outside corner this opens a gap between the two. If the walls bend by the angle $\beta$, the gap is $2r \sin(\beta / 2)$ wide.
//
// We shoot balls along the line that halves the corner, each up to 5 units to the side of it. Every shot is a true hit. A ball
// **slips through** if the test with no ends misses it at both walls. The two sides are mirror images, so we shoot on one.

// %%
const SPREAD = 5;
const mirrored = ({ x1, y1, x2, y2 }: Wall): Wall => ({ x1, y1: -y1, x2, y2: -y2 });
const joints = await lab.sweep({
  axes: { bend: linear(-45, 150, 14) },
  random: { count: shots, seed, ranges: { aside: [0, SPREAD] } },
  pair: ({ bend, aside }) => {
    const { x, y } = polar(40, 90 - bend / 2);
    return [ball({ x: -20, y: aside, vx: 60, r: radius }), { x1: 0, y1: 0, x2: x, y2: y }];
  },
  detector: (a, wall) => noEnds(a, wall) || noEnds(a, mirrored(wall)),
});
assert.equal(joints.tally.hit + joints.tally.missed, joints.cells.length);

const slipped = lab.rate(joints, { keep: ["bend"], of: "missed" });
const rows = nb.pin("joints", slipped.rows());
const square = rows.find(({ bend }) => bend === 90)!;
const atSquare = `${percent(square.value)} (95% interval: ${percent(square.low!)} to ${percent(square.high!)})`;
const gapShare = (bend: number): number => Math.max(0, polar(radius, bend / 2).y / SPREAD);
nb.show(
  lab.rateChart(slipped, {
    title: `At a square outside corner, ${percent(square.value)} of the shots slip through the joint`,
    subtitle: `A ball of radius ${radius}, aimed within ${SPREAD} units of the joint. Dashed: the gap's share of that width.`,
    labels: { bend: "Bend between the walls (°); below 0, an inside corner" },
    y: { label: "Shots that slip through" },
    marks: [
      Plot.line(linear(-45, 150, 40), { x: Plot.identity, y: gapShare, strokeDasharray: "4 4" }),
    ],
  }),
  "joints",
);

// %% [markdown] The cure
// Treat each end as a ball of radius 0 at rest, and test the ball against it as against any other. That rounds the gap
// shut, and it is what `wallContact` does. To try a wall function of your own, run `sweptlab audit --walls` on its file.

// %%
assert.ok(rows.every(({ bend, count }) => bend > 0 || count === 0));
nb.finding(`A wall test with no ends misses ${missedBy("no ends")} of the hits on a lone wall, and joining walls does not mend it.
  Of ${figure(shots)} shots near a square outside corner, ${atSquare} slip through the joint.`);
