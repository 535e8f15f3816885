// %% [markdown]
// # Angles: the 2004 test depends on direction
//
// Ball b rests at some **bearing** from ball a, and a sets off on some **heading**. Both are measured from
// the x axis: 0° is right, and 90° is up. Each cell of the map is one bearing with one heading.
//
// Turning the whole scene changes nothing. So if the step is longer than the gap between the balls, a correct test draws one
// unbroken band of hits along the diagonal, where a heads for b. A **missed** hit is a gap in that band, and a **phantom** is a hit
// reported outside it. The **repaired** test is the same four stages without [the quirks](negative-angle.ts).

// %%
import assert from "node:assert/strict";
import { fourStage, original2004 } from "sweptlab";
import * as lab from "sweptlab/lab";
import { ball, figure, integers, percent, polar } from "sweptlab/lab";

const nb = lab.notebook(
  import.meta.url,
  { radius: 5, distance: 21, speed: 20 },
  {
    radius: { label: "Radius of each ball", min: 1, max: 7, step: 0.5 },
    distance: { label: "Distance between the centres", min: 15, max: 40, step: 1 },
    speed: { label: "Speed of a (units a step)", min: 5, max: 60, step: 1 },
  },
);
const { radius, distance, speed } = nb.params;

const degrees = integers(0, 360);
const published = await lab.sweep({
  axes: { bearing: degrees, heading: degrees },
  pair: ({ bearing, heading }) => {
    const { x: vx, y: vy } = polar(speed, heading);
    const { x, y } = polar(distance, bearing);
    return [ball({ vx, vy, r: radius }), ball({ x, y, r: radius })];
  },
  detector: original2004,
});
const repaired = await lab.sweep({ ...published.spec, detector: fourStage });
const results = { "2004": nb.pin("2004", published), repaired: nb.pin("repaired", repaired) };

const { hit, missed, phantom, convention } = published.tally;
const trueHits = hit + missed + convention;
const gap = distance - 2 * radius;
nb.show(
  lab.outcomeMap(results, {
    title:
      speed < gap
        ? "The step is too short to reach b, so there is no hit to miss"
        : speed === gap
          ? "The step ends just as a reaches b, so rounding decides every hit"
          : `The 2004 test misses ${percent(missed, trueHits)} of hits, and ${percent(phantom, hit + phantom)} of those it reports are phantoms`,
    subtitle: `Radii ${radius}; b rests ${distance} away; a moves ${speed} a step.`,
    labels: { bearing: "Bearing of b from a (°)", heading: "Heading of a (°)" },
  }),
  "map",
);
nb.show(Object.entries(results).map(([test, { counts }]) => ({ test, ...counts })));

// %% [markdown] One missed hit and one phantom
// The test's two mistakes cancel when b lies to the right and a moves right, or both are to the left.
// When one is left and the other right, it answers for time running backwards.

// %%
const cellsOf = (outcome: lab.Outcome): { index: number; bearing: number; heading: number }[] =>
  published.indicesOf(outcome).map((index) => ({ index, ...published.valuesAt(index) }));
const examples = {
  missed: cellsOf("missed").filter(
    ({ bearing, heading }) => polar(1, bearing).x * polar(1, heading).x <= 0,
  ),
  phantom: cellsOf("phantom").filter(({ bearing, heading }) => polar(1, heading - bearing).x <= 0),
};
const strays = missed - examples.missed.length;
if (speed < gap) {
  nb.say(
    `Here neither shows: a step of ${speed} cannot cross the gap of ${gap}, forwards or backwards. Try a higher speed.`,
  );
} else if (speed === gap) {
  nb.say(`Here the step is exactly as long as the gap, so the band shrinks to a line of ties. Rounding, and taking π as 3.14,
    scatter the errors all along it, and along the line half a turn away. Try a higher speed to see the bands.`);
} else {
  nb.say(`A true hit can mix left and right only if b is near enough to straight above or below, so
    ${strays > 0 ? `${figure(examples.missed.length)} of the ${figure(missed)}` : "the"} misses gather at 90° and 270°.
    ${strays > 0 ? "The rest are close calls on the edges of the band, tipped by rounding or by taking π as 3.14. " : ""}Moving away from
    b usually mixes them, so the phantoms form a second band, half a turn from the first.`);
}

const TITLES = {
  missed: "A missed hit: a runs into b, and the 2004 test says no",
  phantom: "A phantom hit: a moves away from b, and the 2004 test says yes",
};
for (const outcome of ["missed", "phantom"] as const) {
  const typical = examples[outcome];
  const example =
    typical.find(({ bearing, heading }) => bearing > 0 && (bearing % 20) + (heading % 20) === 0) ??
    typical[0] ??
    cellsOf(outcome)[0];
  if (!example) continue;
  const subtitle = `Bearing ${example.bearing}°, heading ${example.heading}°.`;
  nb.show(
    lab.scene(published.pairAt(example.index), { title: TITLES[outcome], subtitle }),
    outcome,
  );
}

// %% [markdown] A second opinion
// Both sweeps are run again, with [brute-force sampling](sampling.ts) as the judge in place of the exact
// formula. Sampling leaves the closest calls undecided, but it must never contradict an outcome.

// %%
const agreement = await lab.checkBySampling(results);
nb.show(agreement);
assert(agreement.every((row) => row.contradicted === 0));

// %% [markdown] Between the cells
// A wrong test moves a border, and the strip between the true border and its own can be thinner than a cell. Sampling judges
// only the cells, so it cannot see that. `traceBorders` locates each border of the repaired test's map, to a billionth of the axis, and
// counts the strips that lie along it. [With 3.14 for π](negative-angle.ts) there are many.

// %%
const traced = [];
for (const along of ["bearing", "heading"] as const) {
  const { borders, slivers } = await lab.traceBorders(repaired, { along });
  traced.push({ along, borders: borders.length, strips: slivers.length });
}
nb.show(nb.pin("strips of the repaired test", traced));

const faults = repaired.tally.missed + repaired.tally.phantom;
const excused =
  convention > 0
    ? `, says no to ${figure(convention)} more in which the balls only just touch`
    : "";
nb.finding(`Of ${figure(published.cells.length)} pairs, ${figure(trueHits)} are true hits. The 2004 test misses ${figure(missed)}
  of them${excused}, and adds ${figure(phantom)} phantoms. The repaired test gets
  ${faults === 0 ? "none wrong" : `${figure(faults)} wrong, on near-ties that rounding decides`}.`);
