// Bins a fault's cases by the two quantities that tell most about it.
import type { Trial } from "../../judge/judge.ts";
import { type Quantity, quantityNamed } from "../kinds/table.ts";
import type { RuleFact } from "./rule.ts";
import { type Among, FEWEST_WITNESSES, type Study } from "./study.ts";

export const MAP_CLASSES = ["no case", "all right", "some wrong", "mostly wrong"] as const;

export interface FailureMap {
  among: Among;
  /** Each with the middles of its bins. */
  axes: { name: string; values: number[] }[];
  /** Positions in MAP_CLASSES. The second axis runs fastest. */
  cells: Uint8Array;
}

const BINS = 32;
/** This share of the values at either end would only stretch an axis. */
const OUTLIERS = 0.01;

export function mapOf(
  { failing, passing, among, table }: Study,
  rule: RuleFact | undefined,
): FailureMap | undefined {
  const trials = [...failing, ...passing];
  const wanted = new Set([
    ...(rule?.clauses ?? []).map(({ quantity }) => quantityNamed(quantity, table)),
    ...table.usualAxes,
  ]);
  const [x, y] = [...wanted].flatMap((quantity) => axisOf(quantity, trials) ?? []);
  if (!x || !y || failing.length < FEWEST_WITNESSES) return undefined;

  const [wrong, all] = [new Uint32Array(BINS * BINS), new Uint32Array(BINS * BINS)];
  trials.forEach((_, at) => {
    const cell = x.bins[at]! * BINS + y.bins[at]!;
    if (Number.isNaN(cell)) return;
    all[cell]!++;
    if (at < failing.length) wrong[cell]!++;
  });
  const cells = Uint8Array.from(all, (count, cell) =>
    count === 0 ? 0 : wrong[cell] === 0 ? 1 : 2 * wrong[cell]! < count ? 2 : 3,
  );
  return { among, axes: [x, y].map(({ name, values }) => ({ name, values })), cells };
}

/** Values beyond its ends go into the end bins. */
function axisOf(
  { name, label = name, of, range }: Quantity,
  trials: Trial[],
): { name: string; values: number[]; bins: Float64Array } | undefined {
  const isLog = range === "log";
  const places = Float64Array.from(trials, ({ pair }) =>
    isLog ? Math.log(Math.max(0, of(pair))) : of(pair),
  );
  const sorted = places.filter(Number.isFinite).sort();
  const [least, most] = [OUTLIERS, 1 - OUTLIERS].map(
    (share) => sorted[Math.floor(share * sorted.length)]!,
  ) as [number, number];
  const [from, to] = Array.isArray(range)
    ? [Math.max(range[0], Math.floor(least)), Math.min(range[1], Math.ceil(most))]
    : [least, most];
  if (!(to > from)) return undefined;
  const width = (to - from) / BINS;
  const values = Array.from({ length: BINS }, (_, bin) => from + (bin + 0.5) * width);
  const bins = places.map((place) =>
    Math.max(0, Math.min(BINS - 1, Math.floor((place - from) / width))),
  );
  return { name: label, values: isLog ? values.map(Math.exp) : values, bins };
}
