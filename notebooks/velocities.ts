// %% [markdown]
// # Velocities: the 2004 test confuses a velocity with its opposite
//
// Leave b in one place, and try every velocity of a. Each point of a panel is one velocity. Those
// that lead to a hit form a **cone**, which opens in the direction of b. Its tip is rounded off, since
// a slow ball does not arrive within the step.
//
// [The fold](negative-angle.ts) turns left-pointing vectors round, so a velocity and its opposite
// look alike to the 2004 test. It says yes to both, which makes a phantom, or no to both, which may miss a hit.
// Each panel puts b at another bearing from a: 0° is to the right, and 90° is above.

// %%
import assert from "node:assert/strict";
import { fourStage, original2004 } from "sweptlab";
import * as lab from "sweptlab/lab";
import { ball, figure, linear, percent, polar } from "sweptlab/lab";

const nb = lab.notebook(
  import.meta.url,
  { radius: 5, distance: 15 },
  {
    radius: { label: "Radius of each ball", min: 2, max: 7, step: 0.5 },
    distance: { label: "Distance between the centres", min: 15, max: 25, step: 1 },
  },
);
const { radius, distance } = nb.params;
const velocities = { vx: linear(-30, 30, 121), vy: linear(-30, 30, 121) };
const labels = { vx: "vx of a (units a step)", vy: "vy of a (units a step)" };

const published = await lab.sweep({
  axes: { ...velocities, bearing: linear(0, 315, 8) },
  pair: ({ vx, vy, bearing }) => {
    const { x, y } = polar(distance, bearing);
    return [ball({ vx, vy, r: radius }), ball({ x, y, r: radius })];
  },
  detector: original2004,
});
const around = { subtitle: `Radii ${radius}; b rests ${distance} away.`, labels, columns: 4 };
nb.show(
  lab.outcomeMap(nb.pin("2004", published), {
    title:
      "The 2004 test adds phantoms opposite each cone, and misses half the cone when b is straight above or below",
    ...around,
  }),
  "2004",
);

// %% [markdown] The repaired test
// The same four stages without the quirks, on the same pairs. The phantoms are gone, and so are any stray
// misses on the cones' rims, which come from taking π as 3.14.

// %%
const repaired = nb.pin("repaired", await lab.sweep({ ...published.spec, detector: fourStage }));
const faults = repaired.tally.missed + repaired.tally.phantom;
nb.show(
  lab.outcomeMap(repaired, {
    title: `The repaired test finds every cone, with ${figure(faults)} wrong answers in ${figure(repaired.cells.length)} pairs`,
    ...around,
  }),
  "repaired",
);

// %% [markdown] Both balls moving
// Only the difference between the two velocities matters. So giving b a velocity shifts the whole
// picture by that velocity.

// %%
const both = await lab.sweep({
  axes: { ...velocities, "b.vx": [-12, 0, 12] },
  pair: ({ vx, vy, "b.vx": drift }) => [
    ball({ vx, vy, r: radius }),
    ball({ x: distance / 3, y: distance, vx: drift, vy: 6, r: radius }),
  ],
  detector: original2004,
});
nb.show(
  lab.outcomeMap(nb.pin("both moving", both), {
    title: "When b moves too, the cone and the errors shift by b's velocity",
    subtitle: `Radii ${radius}; b starts at (${Number((distance / 3).toFixed(2))}, ${distance}), and its vy is 6.`,
    labels,
  }),
  "both-balls-moving",
);
// The cone takes in "straight up" if b is less than a summed radius to the side.
nb.say(
  distance / 3 < 2 * radius
    ? "The errors are cut off by a straight edge, which lies where a and b have the same vx."
    : "These balls are so small that in every hit a has the larger vx. The test's two mistakes then cancel, and its errors are nearly all phantoms.",
);

// %% [markdown] The totals, and a second opinion
// The first table adds up the panels of each chart. For the second, each sweep is run again with
// [brute-force sampling](sampling.ts) as the judge. It may leave a pair undecided, but must contradict none.

// %%
const results = { "2004": published, repaired, "2004, both moving": both };
nb.show(Object.entries(results).map(([sweep, { counts }]) => ({ sweep, ...counts })));
const agreement = await lab.checkBySampling(results);
nb.show(agreement);
assert(agreement.every((row) => row.contradicted === 0));

// %% [markdown] Between the cells
// Sampling judges only the cells. An error on a cone's rim could lie in a strip between them, so each border of
// the repaired test's map is [traced](angles.ts), and the strips along it are counted.

// %%
const traced = [];
for (const along of ["vx", "vy"] as const) {
  const { borders, slivers } = await lab.traceBorders(repaired, { along });
  traced.push({ along, borders: borders.length, strips: slivers.length });
}
nb.show(nb.pin("strips of the repaired test", traced));

const { hit, missed, phantom } = published.tally;
nb.finding(`A velocity and its opposite look alike to the 2004 test, so each cone of hits has phantoms opposite it.
  Over the eight bearings it misses ${percent(missed, hit + missed)} of the hits, and
  ${percent(phantom, hit + phantom)} of those it reports are phantoms.`);
