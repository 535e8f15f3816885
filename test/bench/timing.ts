import { uniform } from "../../dist/sweep/random.js";

const ROUND_MILLISECONDS = 15;

export const median = (values) => values.toSorted((p, q) => p - q)[values.length >> 1];

/** The median milliseconds of each job. They take turns, so that a slow spell hits them all. */
export async function interleaved(jobs, rounds) {
  const times = Object.fromEntries(Object.keys(jobs).map((name) => [name, []]));
  for (let round = 0; round < rounds; round++) {
    for (const [name, job] of Object.entries(jobs)) {
      const start = performance.now();
      await job();
      times[name].push(performance.now() - start);
    }
  }
  return Object.fromEntries(Object.entries(times).map(([name, each]) => [name, median(each)]));
}

export function target(what, value, comparison, bound, unit = "×") {
  const holds = comparison === "≥" ? value >= bound : value <= bound;
  const figure = Number(value.toPrecision(3));
  console.log(
    `${holds ? "holds " : "MISSED"}  ${what}: ${figure}${unit} (${comparison} ${bound}${unit})`,
  );
}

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

export const loopsOver = (detectors) =>
  Object.entries(detectors).map(([name, detect]) => [name, loopOver(name, detect)]);

/** Nanoseconds a pair for each detector. */
export async function timesOn(loops, pairs, rounds) {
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
export const unlearnable = (pairs) =>
  Array.from({ length: 200_000 }, (_, at) => pairs[Math.floor(1000 * uniform(1, at, 0))]);

/** How many times as long the loop takes on some pairs as on others, in the same rounds and kind of order. */
export async function slowdown(loop, pairs, others) {
  const [these, those] = [pairs, others].map((each) => unlearnable(each).slice(0, 50_000));
  const times = await interleaved({ these: () => loop(these, 1), those: () => loop(those, 1) }, 21);
  return times.these / times.those;
}
