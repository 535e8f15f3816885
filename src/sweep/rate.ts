import type { Ball } from "../geometry/ball.ts";
import type { Shape } from "../shapes/kind.ts";
import { listed } from "../text/format.ts";
import { warnOfUnknown } from "../text/warn.ts";
import { type CellMap, codeOf, isCellMap } from "./cell-map.ts";
import { type Measurement, isMeasurement, measurement } from "./measurement.ts";
import { type PoolOptions, poolsOf } from "./pooling.ts";
import type { MoverOf } from "./types.ts";

export interface RateOptions<Class extends string, Name extends string> extends PoolOptions<Name> {
  of: Class | readonly Class[];
  /** All classes unless given. */
  among?: readonly Class[];
}

/**
 * The share of one class among some classes, from 0 to 1, over the axes that are not kept. A cell
 * with none of those classes has no value. Its pair is an example: of that class, or else one
 * that it counts, if it has one.
 */
export function rate<
  Class extends string,
  Name extends string,
  Kept extends Name,
  Other extends Shape = Ball,
  First extends Shape = MoverOf<Other>,
>(
  result: CellMap<Class, Name, Other, First>,
  options: RateOptions<NoInfer<Class>, Kept>,
): Measurement<Kept, Other, First> {
  if (isMeasurement(result))
    throw new TypeError("A measurement holds numbers, not classes. Pool it with summarise.");
  if (!isCellMap(result)) throw new TypeError("rate needs a sweep's result. Is an await missing?");
  warnOfUnknown("rate has no option", options, ["keep", "of", "among", "bins"]);
  const { classes, cells } = result;
  const { keep, of, among = classes, bins } = options ?? {};
  const { size, poolOf, examples, source } = poolsOf(result, { keep, bins });
  const [isOf, isAmong] = [[of].flat(), among].map((names) => {
    const codes = names.map((name) => codeOf(classes, name));
    return classes.map((_, code) => codes.includes(code));
  }) as [boolean[], boolean[]];
  const outside = classes.filter((_, code) => isOf[code] && !isAmong[code]);
  if (outside.length > 0) throw new RangeError(`\`among\` must include ${listed(outside)} too.`);

  const [counts, totals] = [new Float64Array(size), new Float64Array(size)];
  for (let index = 0; index < cells.length; index++) {
    const cell = poolOf(index);
    const code = cells[index]!;
    const isFirstAmong = isAmong[code] && totals[cell]!++ === 0;
    const isFirstOf = isOf[code] && counts[cell]!++ === 0;
    if (isFirstOf || isFirstAmong || examples[cell]! < 0) examples[cell] = index;
  }
  const { axes, period } = result.space;
  const pooled = period ? axes.filter(({ name }) => !keep.includes(name as Kept)) : [];
  return measurement(
    source,
    counts.map((count, cell) => count / totals[cell]!),
    {
      of: classes.filter((_, code) => isOf[code]),
      among: options.among,
      counts,
      totals,
      repeats: pooled.reduce((product, { values }) => product * values.length, 1),
      isDrawn: result.space.ranges.length > 0,
      exampleClassAt: (cell) => (examples[cell]! < 0 ? undefined : result.classAt(examples[cell]!)),
    },
  );
}
