import { roundTo } from "../../../text/format.ts";
import { spanOf } from "../../case.ts";
import { mapNumbers } from "../../moves.ts";
import { approachOf, offsetFor } from "../approach.ts";
import type { BallCase } from "../ball.ts";

/**
 * Nearly the same approach in round numbers. Ball b takes a round place and a the remainder, which
 * is small, and so keeps even a fine graze.
 */
export function tidied(pair: BallCase, digits: number, dt: number): BallCase {
  const round = (value: number): number => roundTo(value, digits);
  const rough = { ...mapNumbers(pair, round), dt };
  const { aim, time } = approachOf(pair);
  const offset = offsetFor({
    ...approachOf(rough),
    aim,
    time: (time * spanOf(dt)) / spanOf(pair.dt),
  });
  if (!Number.isFinite(offset.x + offset.y)) return rough;
  const b = { ...rough.b, x: round(offset.x), y: round(offset.y) };
  return { ...rough, a: { ...rough.a, x: round(b.x - offset.x), y: round(b.y - offset.y) }, b };
}
