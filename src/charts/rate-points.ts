import { isCellMap } from "../sweep/cell-map.ts";
import { type AnyMeasurement, isMeasurement } from "../sweep/measurement.ts";
import { listed } from "../text/format.ts";
import { tickText } from "./map-axis.ts";
import { gridsOf, referenceNote } from "./results.ts";

/** One cell of a rate. `low` and `high` are NaN where it has no interval. */
export interface RatePoint {
  x: number;
  series: string;
  value: number;
  low: number;
  high: number;
  total: number;
}

const WANTED = "rateChart needs what rate gives, or an object of them.";

/**
 * The cells of some rates, series by series, and in order along the first rate's first axis.
 * `measured` says what they are shares of, and `of` which classes they count, if they all agree.
 */
export function ratePoints(
  rates: AnyMeasurement | Record<string, AnyMeasurement>,
  labels: Record<string, string> = {},
): { axis: string; measured: string; of?: string; reference: string; points: RatePoint[] } {
  if (isCellMap(rates)) throw new TypeError(`${WANTED} Take a rate() of this sweep.`);
  const isRate = (value: unknown): value is AnyMeasurement =>
    isMeasurement(value) && !!value.shares;
  const named = gridsOf(rates, isRate, WANTED);
  const axis = named[0]![1].axes[0]?.name;
  if (axis === undefined) throw new RangeError("rateChart needs a rate that keeps an axis.");

  const points = named.flatMap(([name, rate]) => {
    if (!rate.axes.some((each) => each.name === axis)) {
      throw new RangeError(`"${name}" does not keep "${axis}", the axis of the first rate.`);
    }
    return Array.from(rate.numbers, (value, index): RatePoint => {
      const { [axis]: x, ...others } = rate.valuesAt(index);
      const settings = Object.entries(others).map(
        ([other, setting]) => `${labels[other] ?? other} = ${tickText(setting)}`,
      );
      const [low, high] = rate.intervalAt(index) ?? [NaN, NaN];
      const series = [name, ...settings].filter(Boolean).join(", ");
      return { x: x!, series, value, low, high, total: rate.shares!.totals[index]! };
    });
  });
  const order = [...new Set(points.map(({ series }) => series))];
  points.sort((p, q) => order.indexOf(p.series) - order.indexOf(q.series) || p.x - q.x);
  const [of, among] = (["of", "among"] as const).map((part) => {
    const lists = new Set(named.map(([, rate]) => listed(rate.shares![part] ?? [])));
    return lists.size === 1 ? [...lists][0] : undefined;
  });
  const measured = `Share${of ? ` ${of}` : ""}${among ? `, among ${among}` : ""}`;
  return { axis, measured, of, reference: referenceNote(named), points };
}
