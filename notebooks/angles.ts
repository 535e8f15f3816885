// %% [markdown]
// # In which directions is the 2004 test wrong?
//
// Ball b rests at some bearing from ball a, and a sets off on some heading. Turning the whole scene
// changes nothing, so a correct test draws one unbroken band along the diagonal, where a heads for b.

// %%
import assert from "node:assert/strict";
import { fourStage, original2004 } from "sweptlab";
import * as lab from "sweptlab/lab";
import { ball, figure, integers, percent, polar } from "sweptlab/lab";

const nb = lab.notebook(import.meta.url, { radius: 5, distance: 21, speed: 20 });
const { radius, distance, speed } = nb.params;

// %% Every bearing and heading
const published = await lab.sweep({
  axes: { bearing: integers(0, 360), heading: integers(0, 360) },
  pair: ({ bearing, heading }) => {
    const { x: vx, y: vy } = polar(speed, heading);
    const { x, y } = polar(distance, bearing);
    return [ball({ vx, vy, r: radius }), ball({ x, y, r: radius })];
  },
  detector: original2004,
});
const repaired = await lab.sweep({ ...published.spec, detector: fourStage });
const results = { "2004": nb.pin("2004", published), repaired: nb.pin("repaired", repaired) };

const { hit, missed, phantom } = published.counts;
nb.show(
  lab.outcomeMap(results, {
    title: `The 2004 test misses ${percent(missed, hit + missed)} of hits, and ${percent(phantom, hit + phantom)} of those it reports are phantoms`,
    subtitle: `Radii ${radius}; b rests ${distance} away; a moves ${speed} a step.`,
    labels: { bearing: "Bearing of b from a (°)", heading: "Heading of a (°)" },
  }),
  "map",
);
nb.show(Object.entries(results).map(([test, { counts }]) => ({ test, ...counts })));

// %% One missed hit and one phantom
const telling = {
  missed: "A missed hit: a runs into b, and the 2004 test says no",
  phantom: "A phantom hit: a moves away from b, and the 2004 test says yes",
};
for (const outcome of ["missed", "phantom"] as const) {
  const index = published.indicesOf(outcome).find((each) => {
    const { bearing, heading } = published.valuesAt(each);
    return bearing > 0 && bearing % 20 === 0 && heading % 20 === 0;
  });
  if (index === undefined) continue;
  const { bearing, heading } = published.valuesAt(index);
  const subtitle = `Bearing ${bearing}°, heading ${heading}°.`;
  nb.show(lab.scene(published.pairAt(index), { title: telling[outcome], subtitle }), outcome);
}

// %% A second opinion from exhaustive sampling
const agreement = await lab.checkBySampling(results);
assert(agreement.every((row) => row.contradicted === 0));
nb.show(agreement);

nb.finding(`The 2004 test misses ${figure(missed)} hits, where b lies nearly straight above or below a,
  and invents ${figure(phantom)}, where a moves away. The repaired test has
  ${figure(repaired.tally.missed + repaired.tally.phantom)} faults in ${figure(repaired.cells.length)} pairs.`);
