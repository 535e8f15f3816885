import type { Ball } from "../geometry/ball.ts";
import { figure, listed } from "../text/format.ts";
import { suggestion, warn, warnOfUnknown } from "../text/warn.ts";
import { linear } from "./axes.ts";
import { type CellMap, codeOf, isCellMap } from "./cell-map.ts";
import { type Parameter, type Values, placeOn } from "./columns.ts";
import { type Measurement, measurement } from "./measurement.ts";
import type { Shape } from "./obstacle.ts";
import { MOST_MEASURED_CELLS } from "./run.ts";
import { type Space, spaceOver } from "./space.ts";

export interface RateOptions<Class extends string, Name extends string> {
  /** The axes and random ranges that stay. The share is taken over all the others. */
  keep: readonly Name[];
  of: Class | readonly Class[];
  /** All classes unless given. */
  among?: readonly Class[];
  /** Into how many equal parts each random range that is kept is cut. */
  bins?: number;
}

/** An axis of a rate, and where on it each cell of the sweep falls. */
export interface KeptAxis {
  name: string;
  values: Float64Array;
  placeOf(index: number): number;
}

const MOST_BINS = 1_000_000;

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
>(
  result: CellMap<Class, Name, Other>,
  options: RateOptions<NoInfer<Class>, Kept>,
): Measurement<Kept, Other> {
  if (!isCellMap(result)) throw new TypeError("rate needs a sweep's result. Is an await missing?");
  warnOfUnknown("rate has no option", options, ["keep", "of", "among", "bins"]);
  const { classes, cells } = result;
  const { keep, of, among = classes, bins } = options ?? {};
  const kept = keptAxes(result.space, keep, bins);
  const space = spaceOver(kept);
  if (space.size > Math.max(cells.length, MOST_MEASURED_CELLS)) {
    throw new RangeError(`This rate would have ${figure(space.size)} cells. Use fewer bins.`);
  }
  const [isOf, isAmong] = [[of].flat(), among].map((names) => {
    const codes = names.map((name) => codeOf(classes, name));
    return classes.map((_, code) => codes.includes(code));
  }) as [boolean[], boolean[]];
  const outside = classes.filter((_, code) => isOf[code] && !isAmong[code]);
  if (outside.length > 0) throw new RangeError(`\`among\` must include ${listed(outside)} too.`);

  const [counts, totals] = [new Float64Array(space.size), new Float64Array(space.size)];
  const examples = new Int32Array(space.size).fill(-1);
  for (let index = 0; index < cells.length; index++) {
    let cell = 0;
    for (const axis of kept) cell = cell * axis.values.length + axis.placeOf(index);
    const code = cells[index]!;
    const isFirstAmong = isAmong[code] && totals[cell]!++ === 0;
    const isFirstOf = isOf[code] && counts[cell]!++ === 0;
    if (isFirstOf || isFirstAmong || examples[cell]! < 0) examples[cell] = index;
  }
  // A bin in which nothing was drawn shows a pair from its middle.
  const exampleAt = (cell: number): Values =>
    examples[cell]! < 0
      ? { ...result.valuesAt(0), ...space.valuesAt(cell) }
      : result.valuesAt(examples[cell]!);
  return measurement(
    { ...result.source, space, exampleAt },
    counts.map((count, cell) => count / totals[cell]!),
    {
      of: classes.filter((_, code) => isOf[code]),
      among: options.among,
      counts,
      totals,
      isDrawn: result.space.ranges.length > 0,
      exampleClassAt: (cell) => (examples[cell]! < 0 ? undefined : result.classAt(examples[cell]!)),
    },
  );
}

function keptAxes(space: Space, keep: readonly string[], bins?: number): KeptAxis[] {
  const names = space.parameters.map(({ name }) => name);
  if (typeof keep !== "object" || keep?.length !== new Set(keep).size) {
    throw new RangeError(
      `\`keep\` must list some of the axes ${listed(names)}, each once, or be [] for one rate over all.`,
    );
  }
  if (bins !== undefined && !space.ranges.some(({ name }) => keep.includes(name))) {
    warn("`bins` cuts up a random range, and `keep` names none, so it is ignored.");
  }
  return keep.map((name) => {
    const axis = space.axes.find((each) => each.name === name);
    if (axis) return { ...axis, placeOf: (index) => placeOn(axis, index) };
    const range = space.ranges.find((each) => each.name === name);
    if (range) return binned(space, range, checkedBins(range, bins));
    throw new RangeError(`There is no axis "${name}" to keep. ${suggestion(name, names)}`);
  });
}

function checkedBins({ name, from, to }: Parameter, bins?: number): number {
  if (from === to) throw new RangeError(`The range "${name}" has no width to cut into bins.`);
  if (bins === undefined) {
    throw new RangeError(`"${name}" is a random range. To keep it, cut it up, as with bins: 20.`);
  }
  if (Number.isInteger(bins) && bins >= 1 && bins <= MOST_BINS) return bins;
  throw new RangeError(`bins must be a whole number from 1 to ${figure(MOST_BINS)}, not ${bins}.`);
}

/** A random range in equal bins. Each has the value at its middle. */
export function binned(space: Space, { name, from, to }: Parameter, bins: number): KeptAxis {
  const middles = linear(from, to, 2 * bins + 1).filter((_, at) => at % 2 === 1);
  const placeOf = (index: number): number =>
    Math.min(bins - 1, Math.floor((bins * (space.valuesAt(index)[name]! - from)) / (to - from)));
  return { name, values: Float64Array.from(middles), placeOf };
}
