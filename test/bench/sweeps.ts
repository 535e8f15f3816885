import assert from "node:assert/strict";
import { collides, fourStage, original2004 } from "../../dist/index.js";
import { sweep } from "../../dist/lab.js";
import { velocities } from "./specs.ts";
import { interleaved, target } from "./timing.ts";

const spec = velocities(1500);

/** What a user would write instead. Compiled afresh, so that its call site sees one detector. */
// oxlint-disable-next-line typescript/no-implied-eval
const byHand = (detector) =>
  new Function(
    "detector",
    "collides",
    "axes",
    `// ${detector.name}
  return () => {
    const cells = new Uint8Array(axes.vx.length * axes.vy.length);
    const tally = [0, 0, 0, 0];
    let at = 0;
    for (const vx of axes.vx) {
      for (const vy of axes.vy) {
        const a = { x: 0, y: 0, vx, vy, r: 5 };
        const b = { x: 6, y: 18, vx: 0, vy: 0, r: 5 };
        const answer = detector(a, b);
        tally[(cells[at++] = collides(a, b) ? (answer ? 1 : 2) : answer ? 3 : 0)]++;
      }
    }
    return cells;
  }`,
  )(detector, collides, spec.axes);

for (const detector of [original2004, fourStage]) {
  const jobs = { hand: byHand(detector), sweep: () => sweep({ ...spec, detector }) };
  const asMissed = (await jobs.sweep()).cells.map((code) => (code === 4 ? 2 : code));
  assert.deepEqual(asMissed, jobs.hand());
  const times = await interleaved(jobs, 11);
  const each = (name) => Math.round((times[name] * 1e6) / asMissed.length);
  const what = `a sweep of ${detector.name} (${each("sweep")} ns a cell) over a nested loop (${each("hand")} ns)`;
  target(what, times.sweep / times.hand, "≤", 2);
}
