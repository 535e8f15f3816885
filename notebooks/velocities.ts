// %% [markdown]
// # Which velocities does the 2004 test get wrong?
//
// The velocities that lead to a hit form a cone with a round tip, which points away from the
// origin towards the target. Each panel puts the target somewhere else.

// %%
import assert from "node:assert/strict";
import { fourStage, original2004 } from "sweptlab";
import * as lab from "sweptlab/lab";
import { ball, figure, linear, percent } from "sweptlab/lab";

const nb = lab.notebook(import.meta.url, { radius: 5, distance: 15 });
const { radius, distance } = nb.params;
const velocities = { vx: linear(-30, 30, 121), vy: linear(-30, 30, 121) };
const labels = { vx: "vx of a (units a step)", vy: "vy of a (units a step)" };

// %% The target in each quadrant, and on the axes
const published = await lab.sweep({
  axes: { ...velocities, y: [distance, 0, -distance], x: [-distance, 0, distance] },
  pair: ({ vx, vy, x, y }) => [ball({ vx, vy, r: radius }), ball({ x, y, r: radius })],
  detector: original2004,
});
nb.pin("2004", published);
const subtitle = `Radii ${radius}; a starts at the origin, and b rests at each panel's x and y. In the middle panel they start as one, and so can only part.`;
nb.show(
  lab.outcomeMap(published, {
    title:
      "The 2004 test mirrors every cone, and loses half of it when the target is straight above or below",
    subtitle,
    labels,
  }),
  "2004",
);

// %% The repaired test
const repaired = nb.pin("repaired", await lab.sweep({ ...published.spec, detector: fourStage }));
const faults = repaired.tally.missed + repaired.tally.phantom;
nb.show(
  lab.outcomeMap(repaired, {
    title: `The repaired test has ${figure(faults)} faults: it differs from the truth only by convention`,
    subtitle,
    labels,
  }),
  "repaired",
);

// %% Both balls moving
const both = await lab.sweep({
  axes: { ...velocities, "b.vx": [-12, 0, 12] },
  pair: ({ vx, vy, "b.vx": drift }) => [
    ball({ vx, vy, r: radius }),
    ball({ x: distance / 3, y: distance, vx: drift, vy: 6, r: radius }),
  ],
  detector: original2004,
});
nb.pin("both moving", both);
nb.show(
  lab.outcomeMap(both, {
    title: "When b moves too, the picture only shifts: the 2004 test errs by the relative velocity",
    subtitle: `Radii ${radius}; b starts at (${distance / 3}, ${distance}), and its vy is 6.`,
    labels,
  }),
);

// %% A second opinion from exhaustive sampling
const agreement = await lab.checkBySampling({ "2004": published, repaired, "both moving": both });
assert(agreement.every((row) => row.contradicted === 0));
nb.show(agreement);

const { hit, missed, phantom } = both.counts;
nb.finding(`A velocity and its opposite look alike to the 2004 test, so most cones have a phantom twin.
  With both balls moving it misses ${percent(missed, hit + missed)} of the hits, and
  ${percent(phantom, hit + phantom)} of those it reports are phantoms.`);
