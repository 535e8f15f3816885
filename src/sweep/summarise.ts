import type { Ball } from "../geometry/ball.ts";
import type { Shape } from "../shapes/kind.ts";
import { warnOfUnknown } from "../text/warn.ts";
import { isCellMap } from "./cell-map.ts";
import { type Measurement, isMeasurement, measurement } from "./measurement.ts";
import { type PoolOptions, poolsOf } from "./pooling.ts";
import type { MoverOf } from "./types.ts";

export interface SummaryOptions<Name extends string> extends PoolOptions<Name> {
  /** The mean unless given. A number from 0 to 1 is that quantile. */
  by?: "mean" | keyof typeof QUANTILES | number;
}

const QUANTILES = { min: 0, median: 0.5, max: 1 };

/**
 * The mean or a quantile of a measurement, over the axes that are not kept. Cells with no value are
 * left out. A cell's pair is the one whose number lies nearest to the summary.
 */
export function summarise<
  Name extends string,
  Kept extends Name,
  Other extends Shape = Ball,
  First extends Shape = MoverOf<Other>,
>(
  result: Measurement<Name, Other, First>,
  options: SummaryOptions<Kept>,
): Measurement<Kept, Other, First> {
  if (isCellMap(result))
    throw new TypeError("A sweep holds classes, not numbers. Take a rate() of it.");
  if (!isMeasurement(result))
    throw new TypeError("summarise needs what measure gives. Is an await missing?");
  warnOfUnknown("summarise has no option", options, ["keep", "by", "bins"]);
  const { keep, bins, by = "mean" } = options ?? {};
  const summaryOf = statistic(by);
  const { size, poolOf, examples, source } = poolsOf(result, { keep, bins });
  const { numbers } = result;

  const pools = Array.from({ length: size }, (): number[] => []);
  numbers.forEach((value, index) => Number.isNaN(value) || pools[poolOf(index)]!.push(value));
  const summaries = Float64Array.from(pools, (pool) => (pool.length > 0 ? summaryOf(pool) : NaN));

  const distanceOf = (index: number, pool: number): number =>
    numbers[index] === summaries[pool]
      ? 0
      : Math.abs(numbers[index]! - summaries[pool]!) || Infinity;
  for (let index = 0; index < numbers.length; index++) {
    const pool = poolOf(index);
    if (examples[pool]! < 0 || distanceOf(index, pool) < distanceOf(examples[pool]!, pool))
      examples[pool] = index;
  }
  return measurement(source, summaries);
}

function statistic(by: NonNullable<SummaryOptions<string>["by"]>): (values: number[]) => number {
  if (by === "mean") return (values) => values.reduce((sum, value) => sum + value) / values.length;
  const share = typeof by === "number" ? by : QUANTILES[by];
  if (!(share >= 0 && share <= 1)) {
    throw new RangeError(
      `\`by\` must be "mean", "median", "min", "max", or a quantile from 0 to 1 such as 0.95, not ${typeof by === "string" ? `"${by}"` : by}.`,
    );
  }
  // Between two values it goes by a straight line, as R and NumPy do.
  return (values) => {
    const [sorted, place] = [Float64Array.from(values).sort(), share * (values.length - 1)];
    const [below, above] = [sorted[Math.floor(place)]!, sorted[Math.ceil(place)]!];
    return below === above ? below : below * (1 - (place % 1)) + above * (place % 1);
  };
}
