import { expect } from "vitest";
import { holds } from "../support/pairs.ts";

const INSTANTS = 500;
/** Far above the rounding of numbers up to 100. */
const SLACK = 1e-9;

/**
 * Exhaustive sampling as a second opinion: no sample before the answer's time is in contact, and
 * at that time the gap is gone. `gapAt` only moves and measures.
 */
export function expectSamplesToAgree(pairs, timeOf, gapAt) {
  const seen = { hit: 0, clear: 0 };
  holds(pairs, ({ a, b }) => {
    const time = timeOf(a, b);
    seen[time === null ? "clear" : "hit"]++;
    let least = Infinity;
    for (let at = 0; at <= INSTANTS && at / INSTANTS < (time ?? Infinity); at++) {
      least = Math.min(least, gapAt(a, b, at / INSTANTS));
    }
    expect(least).toBeGreaterThan(-SLACK);
    if (time !== null) expect(gapAt(a, b, time)).toBeLessThan(SLACK);
  });
  expect(Math.min(seen.hit, seen.clear)).toBeGreaterThan(50);
}
