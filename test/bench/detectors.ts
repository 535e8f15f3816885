import { getHeapStatistics } from "node:v8";
import { plainQuadratic } from "../../dist/shapes/ball/plain-quadratic.js";
import { collides, contact, timeOfImpact } from "../../dist/index.js";
import { PEERS } from "../../notebooks/support/peers.ts";
import { judge } from "../support/judge.ts";
import { COUNT, FAMILIES } from "./families.ts";
import { loopsOver, slowdown, target, timesOn, unlearnable } from "./timing.ts";

const ENGINES = ["planck", "@box2d/core", "rapier"];
const DETECTORS = { "plain quadratic": plainQuadratic, collides, timeOfImpact, contact, ...PEERS };

const loops = loopsOver(DETECTORS);
const [nanoseconds, replayed] = [{}, {}];
const table = Object.fromEntries(loops.map(([name]) => [name, {}]));
const touching = {};

for (const [family, pairs] of Object.entries(FAMILIES)) {
  const isCommon = family === "game" || family === "near";
  nanoseconds[family] = await (isCommon
    ? timesOn(loops, unlearnable(pairs), 11)
    : timesOn(loops, pairs, 7));
  if (isCommon) replayed[family] = await timesOn(loops, pairs, 11);

  const truths = pairs.map((pair) => judge(...pair).touches());
  touching[family] = `${Math.round((100 * truths.filter(Boolean).length) / COUNT)}%`;
  for (const [name, loop] of loops) {
    const each = nanoseconds[family][name];
    const [hits, clears] = [true, false].map((truth) =>
      pairs.filter((_, at) => truths[at] === truth),
    );
    table[name][family] = `${Math.round(each)} (${hits.length - loop(hits, 1)}/${loop(clears, 1)})`;
  }
}
console.log(`Nanoseconds a pair (missed/phantom in ${COUNT} pairs, by the rational judge)`);
console.table({ ...table, "pairs that touch": touching });

for (const family of ["game", "near"]) {
  const time = nanoseconds[family];
  const engine = Math.min(...ENGINES.map((name) => time[name]));
  target(
    `collides against the quadratic, ${family}`,
    time["plain quadratic"] / time.collides,
    "≥",
    0.9,
  );
  target(
    `timeOfImpact against the quadratic, ${family}`,
    time["plain quadratic"] / time.timeOfImpact,
    "≥",
    0.5,
  );
  target(`timeOfImpact against the fastest engine, ${family}`, engine / time.timeOfImpact, "≥", 10);
  const again = replayed[family];
  const [ofVerdict, ofTime] = [again.collides, again.timeOfImpact].map((each) =>
    (again["plain quadratic"] / each).toFixed(2),
  );
  console.log(
    `        replaying ${COUNT} ${family} pairs in one order: collides ${ofVerdict}×, timeOfImpact ${ofTime}×`,
  );
}

const loopOf = Object.fromEntries(loops);
for (const [name, family, most] of [
  ["collides", "ties", 5],
  ["timeOfImpact", "ties", 5],
  ["collides", "graze", 10],
  ["contact", "bullet", 10],
]) {
  const ratio = await slowdown(loopOf[name], FAMILIES[family], FAMILIES.near);
  target(`${name}, time on ${family} over near pairs`, ratio, "≤", most);
}

// One pass is too short to fill the young generation, so a collection seldom hides anything.
const growths = Array.from({ length: 21 }, () => {
  const before = getHeapStatistics().used_heap_size;
  loopOf.collides(FAMILIES.near, 1);
  return Math.abs(getHeapStatistics().used_heap_size - before);
});
target("collides, heap growth a call", Math.min(...growths) / COUNT, "≤", 0.1, " bytes");
