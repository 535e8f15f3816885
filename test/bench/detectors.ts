import { getHeapStatistics } from "node:v8";
import { plainQuadratic } from "../../dist/geometry/plain-quadratic.js";
import { collides, contact, timeOfImpact } from "../../dist/index.js";
import { uniform } from "../../dist/sweep/random.js";
import { PEERS } from "../../notebooks/support/peers.ts";
import { judge } from "../support/judge.ts";
import { COUNT, FAMILIES } from "./families.ts";
import { interleaved, target } from "./timing.ts";

const ENGINES = ["planck", "@box2d/core", "rapier"];
const DETECTORS = { "plain quadratic": plainQuadratic, collides, timeOfImpact, contact, ...PEERS };
const ROUND_MILLISECONDS = 15;

/** Compiled afresh for each detector, so that each has a call site to itself, as in a game. */
function loopOver(name, detect) {
  const body = `// ${name}
    return (pairs, repeats) => {
      let hits = 0;
      while (repeats-- > 0) {
        for (let at = 0; at < pairs.length; at++) {
          const answer = detect(pairs[at][0], pairs[at][1]);
          if (answer !== false && answer !== null) hits++;
        }
      }
      return hits;
    }`;
  // oxlint-disable-next-line typescript/no-implied-eval
  return new Function("detect", body)(detect);
}

const loops = Object.entries(DETECTORS).map(([name, detect]) => [name, loopOver(name, detect)]);
const [nanoseconds, replayed] = [{}, {}];
const table = Object.fromEntries(loops.map(([name]) => [name, {}]));
const touching = {};

/** Nanoseconds a pair for each detector. */
async function timesOn(pairs, rounds) {
  const passes = (repeats) =>
    Object.fromEntries(loops.map(([name, loop]) => [name, () => loop(pairs, repeats(name))]));
  const once = await interleaved(
    passes(() => 1),
    3,
  );
  const repeats = (name) => Math.ceil(ROUND_MILLISECONDS / once[name]);
  const times = await interleaved(passes(repeats), rounds);
  return Object.fromEntries(
    loops.map(([name]) => [name, (times[name] * 1e6) / repeats(name) / pairs.length]),
  );
}

/** Few enough pairs to stay in the cache, in too long an order for a branch predictor to learn. */
const unlearnable = (pairs) =>
  Array.from({ length: 200_000 }, (_, at) => pairs[Math.floor(1000 * uniform(1, at, 0))]);

for (const [family, pairs] of Object.entries(FAMILIES)) {
  const isCommon = family === "game" || family === "near";
  nanoseconds[family] = await (isCommon ? timesOn(unlearnable(pairs), 11) : timesOn(pairs, 7));
  if (isCommon) replayed[family] = await timesOn(pairs, 11);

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

// Both kinds of pair in the same kind of order, and in the same rounds.
const loopOf = Object.fromEntries(loops);
const [ties, near] = [FAMILIES.ties, FAMILIES.near].map(unlearnable);
for (const name of ["collides", "timeOfImpact"]) {
  const loop = loopOf[name];
  const times = await interleaved({ ties: () => loop(ties, 1), near: () => loop(near, 1) }, 21);
  target(`${name}, time of a tie over a near pair`, times.ties / times.near, "≤", 5);
}

// One pass is too short to fill the young generation, so a collection seldom hides anything.
const growths = Array.from({ length: 21 }, () => {
  const before = getHeapStatistics().used_heap_size;
  loopOf.collides(FAMILIES.near, 1);
  return Math.abs(getHeapStatistics().used_heap_size - before);
});
target("collides, heap growth a call", Math.min(...growths) / COUNT, "≤", 0.1, " bytes");
