import assert from "node:assert/strict";
import { collides, explain2004, fourStage, original2004 } from "../../dist/index.js";
import { ball, linear, polar, sweep, traceBorders } from "../../dist/lab.js";
import { pair, velocities } from "./specs.ts";
import { interleaved, target } from "./timing.ts";

const spec = velocities(1500);
const BALLS = {
  "calling the same pair function": "const balls = pair({ vx, vy }), a = balls[0], b = balls[1]",
  "with the balls written in place":
    "const a = { x: 0, y: 0, vx, vy, r: 5 }, b = { x: 6, y: 18, vx: 0, vy: 0, r: 5 }",
};

/** What a user would write instead. Compiled afresh, so that its call site sees one detector. */
function byHand(detector, makeBalls) {
  const body = `// ${detector.name}
    return () => {
      const cells = new Uint8Array(axes.vx.length * axes.vy.length);
      const tally = [0, 0, 0, 0];
      let at = 0;
      for (const vx of axes.vx) {
        for (const vy of axes.vy) {
          ${makeBalls};
          const answer = detector(a, b);
          tally[(cells[at++] = collides(a, b) ? (answer ? 1 : 2) : answer ? 3 : 0)]++;
        }
      }
      return cells;
    }`;
  // oxlint-disable-next-line typescript/no-implied-eval
  return new Function("detector", "collides", "axes", "pair", body)(
    detector,
    collides,
    spec.axes,
    pair,
  );
}

for (const detector of [original2004, fourStage]) {
  const loops = Object.entries(BALLS).map(([name, code]) => [name, byHand(detector, code)]);
  const jobs = { ...Object.fromEntries(loops), sweep: () => sweep({ ...spec, detector }) };
  const asMissed = (await jobs.sweep()).cells.map((code) => (code === 4 ? 2 : code));
  const times = await interleaved(jobs, 11);
  const each = (name) => Math.round((times[name] * 1e6) / asMissed.length);
  for (const [name, loop] of loops) {
    assert.deepEqual(asMissed, loop());
    const what = `a sweep of ${detector.name} (${each("sweep")} ns a cell) over a loop ${name} (${each(name)} ns)`;
    target(what, times.sweep / times[name], "≤", 2);
  }
}

const aimed = {
  axes: { bearing: linear(0, 360, 361), heading: linear(0, 360, 361) },
  pair: ({ bearing, heading }) => {
    const [step, place] = [polar(40, heading), polar(30, bearing)];
    return [ball({ vx: step.x, vy: step.y, r: 5 }), ball({ x: place.x, y: place.y, r: 5 })];
  },
  detector: (a, b) => explain2004(a, b, { fold: false, reversedVelocity: false }).hit,
};
const grid = await sweep(aimed);
const { swept, traced } = await interleaved(
  { swept: () => sweep(aimed), traced: () => traceBorders(grid, { along: "heading" }) },
  11,
);
target("tracing the borders of a 361² grid, over its sweep", traced / swept, "≤", 1 / 3);

// Why sweep/columns.ts compiles an object literal: the same sweep, with its values filled in key by key.
const Compile = Function;
async function keyByKey() {
  const names = Object.keys(spec.axes);
  globalThis.Function = function (...parts) {
    if (parts[0] !== "column0") return new Compile(...parts);
    return (...columns) =>
      (offset) => {
        const values = {};
        for (let at = 0; at < names.length; at++) values[names[at]] = columns[at][offset];
        return values;
      };
  };
  await sweep(spec).finally(() => (globalThis.Function = Compile));
}
const { compiled, filled } = await interleaved(
  { compiled: () => sweep(spec), filled: keyByKey },
  11,
);
target(
  "a sweep that fills its values key by key, over one that compiles a literal",
  filled / compiled,
  "≥",
  1.2,
);
