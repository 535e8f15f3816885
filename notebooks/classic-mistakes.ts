// %% [markdown]
// # Common mistakes in collision tests, and how each one shows
//
// Hand-written tests make the same few mistakes. Each is written out here, and mapped against the
// exact answer. Sweep your own detector over the same pairs, and look for its picture. Or run
// `sweptlab audit` on your file: that command searches for pairs that it gets wrong, and describes them.
//
// Two names need a word. An *absolute epsilon* is a small fixed threshold, such as "no hit if the
// speed is below 0.05". The *exit time* is when the balls would part again, after passing through each other.

// %%
import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Ball } from "sweptlab";
import * as lab from "sweptlab/lab";
import { ball, endOfFrame, integers, linear, logarithmic, polar } from "sweptlab/lab";

const nb = lab.notebook(import.meta.url);

// %% The mistakes
/** When the balls meet (root −1) or part (root 1), by the quadratic formula; NaN if never. */
function solve(a: Ball, b: Ball, root = -1): number {
  const [dx, dy, vx, vy] = [b.x - a.x, b.y - a.y, b.vx - a.vx, b.vy - a.vy];
  const [A, B] = [vx * vx + vy * vy, dx * vx + dy * vy];
  const C = dx * dx + dy * dy - (a.r + b.r) * (a.r + b.r);
  return C <= 0 ? 0 : (-B + root * Math.sqrt(B * B - A * C)) / A;
}
const inStep = (time: number): boolean => time >= 0 && time <= 1;
const right = (a: Ball, b: Ball): boolean => inStep(solve(a, b));

const mistakes: Record<string, (a: Ball, b: Ball) => boolean> = {
  "reversed relative velocity": (a, b) =>
    right({ ...a, vx: b.vx, vy: b.vy }, { ...b, vx: a.vx, vy: a.vy }),
  "the other ball's velocity ignored": (a, b) => right(a, { ...b, vx: 0, vy: 0 }),
  "end-of-frame tunnelling": (a, b) => endOfFrame(a, b),
  "substep tunnelling": (a, b) => [1 / 3, 2 / 3, 1].some((time) => endOfFrame(a, b, time)),
  "a yes for contact in the past": (a, b) => solve(a, b) <= 1,
  "a yes for contact beyond the step": (a, b) => solve(a, b) >= 0,
  "the exit time returned": (a, b) => inStep(solve(a, b, 1)),
  "a wrong radius sum": (a, b) => right(a, { ...b, r: a.r }),
  "an absolute epsilon": (a, b) => Math.hypot(a.vx - b.vx, a.vy - b.vy) > 0.05 && right(a, b),
  "an angle or quadrant error": (a, b) => {
    const heading = Math.atan((a.vy - b.vy) / (a.vx - b.vx || Number.MIN_VALUE));
    return Math.cos(heading - Math.atan2(b.y - a.y, b.x - a.x)) > 0 && right(a, b);
  },
  "a division by zero": (a, b) => {
    const slope = (a.vy - b.vy) / (a.vx - b.vx);
    const distanceToPath = Math.abs(slope * (b.x - a.x) - (b.y - a.y)) / Math.hypot(slope, 1);
    return distanceToPath <= a.r + b.r && right(a, b);
  },
};

async function mapsOf<Name extends string>(
  name: string,
  pairs: Omit<lab.SweepSpec<Name>, "detector">,
): Promise<Record<string, lab.CellMap>> {
  const maps: Record<string, lab.CellMap> = {};
  for (const [mistake, detector] of Object.entries({ "no mistake": right, ...mistakes })) {
    maps[mistake] = nb.pin(`${name}: ${mistake}`, await lab.sweep({ ...pairs, detector }));
  }
  return maps;
}

// %% By velocity
const byVelocity = await mapsOf("velocity", {
  axes: { vx: integers(-50, 50), vy: integers(-50, 50) },
  pair: ({ vx, vy }) => [
    ball({ vx, vy, r: 1.5 }),
    ball({ x: -3.1, y: 13.3, vx: 14, vy: -9, r: 3.7 }),
  ],
});
nb.show(
  lab.outcomeMap(byVelocity, {
    title: "Every mistake but the epsilon bends the cone of hits in its own way",
    subtitle:
      "a has radius 1.5 and starts at the origin; b has radius 3.7, starts at (−3.1, 13.3) and moves (14, −9).",
    labels: { vx: "vx of a (units a step)", vy: "vy of a (units a step)" },
    columns: 4,
  }),
);

// %% [markdown]
// An epsilon shows only at low speeds, which the maps above are too coarse to reach.

// %% By speed and time of contact
const byTime = await mapsOf("time", {
  axes: { speed: logarithmic(0.001, 1000, 100), time: linear(-0.99, 1.99, 100) },
  pair: ({ speed, time }) => {
    const ahead = polar(1, 30);
    const distance = Math.sign(time) * 5.2 + speed * time;
    return [
      ball({ vx: ahead.x * speed, vy: ahead.y * speed, r: 1.5 }),
      ball({ x: ahead.x * distance, y: ahead.y * distance, r: 3.7 }),
    ];
  },
});
nb.show(
  lab.outcomeMap(byTime, {
    title:
      "Head on, an epsilon fails when slow and tunnelling when fast, and some mistakes do not show at all",
    subtitle:
      "Radii 1.5 and 3.7; b rests; a heads 30°. A negative time is how long ago they parted.",
    labels: { speed: "Speed of a (units a step)", time: "Time of contact (steps)" },
    columns: 4,
  }),
  "by-speed",
);

// %% [markdown]
// An audit names a mistake only if the code answers just as that mistake does. It also reports what
// it observed. It finds each rule on half of its cases, and counts it on the other half, the "fresh" ones.

// %% What an audit says of each
const audits = Object.entries(mistakes).map(([mistake, detector]) => {
  const { cause, evidence } = lab.audit(detector, { count: 8000 }).faults[0]!;
  assert.equal(cause, mistake);
  const seen = evidence.find(({ kind }) => kind !== "mistake");
  return { "cause named": cause, "what it also saw": seen?.text ?? "" };
});
nb.show(audits);

// %% [markdown]
// ## What an audit makes of the 2004 test
//
// Given a file, an audit also searches for a small change that passes. The 2004 test is a hard case, because its
// fold and its reversed velocity hide each other: to mend either alone does not help.

// %% The 2004 test, as a plain script
const script = `function angle(x, y) {
  var turn = Math.atan2(y, x);
  if (x < 0) turn += 3.14;
  else if (y < 0) turn += 6.28;
  return turn;
}
function willCollide(a, b) {
  var R = a.r + b.r;
  var dx = b.x - a.x, dy = b.y - a.y;
  var ux = b.vx - a.vx, uy = b.vy - a.vy;
  var C = Math.sqrt(dx * dx + dy * dy);
  var s = Math.sqrt(ux * ux + uy * uy);
  if (s < C - R) return false;
  var D = C * Math.cos(Math.abs(angle(dx, dy) - angle(ux, uy)));
  if (D <= 0) return false;
  var F = Math.sqrt(C * C - D * D);
  if (F >= R) return false;
  var T = Math.sqrt(R * R - F * F);
  return !(s < D - T);
}
`;
const folder = mkdtempSync(join(tmpdir(), "sweptlab-2004-"));
writeFileSync(join(folder, "2004.js"), script);
const { faults, patch, patchAudit } = await lab.auditFile(join(folder, "2004.js"), { count: 8000 });
rmSync(folder, { recursive: true });
assert.ok(patch && patchAudit);

nb.show(
  faults.map(({ description, count, cause }) => ({ "the test": description, cases: count, cause })),
);
const changes = patch.diff.split("\n").filter((line) => /^[-+] /.test(line));
nb.show(
  changes.map((line) => ({
    "the patch": line.startsWith("-") ? "takes out" : "puts in",
    line: line.slice(1).trim(),
  })),
);

nb.finding(`From their answers alone, an audit names all ${audits.length} of these mistakes. In the 2004 test it finds
  ${faults.length} faults, and a patch that passes on ${lab.figure(patchAudit.cases)} fresh cases.`);
