// A wrong detector moves a border, and the strip between the true border and its own can be thinner than any grid.
import { figure, listed, messageOf } from "../text/format.ts";
import { suggestion, warnOfUnknown } from "../text/warn.ts";
import { CELLS_PER_BATCH, batchRunner } from "./batch.ts";
import { type AnyCellMap, isCellMap } from "./cell-map.ts";
import { type Axis, type Values, placeOn, rowReader } from "./columns.ts";
import type { ClassPlan } from "./plan.ts";
import type { Run } from "./run.ts";

export interface TraceOptions<Name extends string> {
  along: Name;
  /** How closely a border is located, as a share of the axis's range; 1e-9 unless given. */
  tolerance?: number;
}

/** A change of class, in the direction in which the axis runs. */
export type Border<Class extends string = string, Name extends string = never> = Values<Name> & {
  before: Class;
  after: Class;
};
/** The middle of a strip that holds no cell. */
export type Sliver<Class extends string = string, Name extends string = never> = Values<Name> & {
  class: Class;
  width: number;
};

export interface Traced<Class extends string, Name extends string> {
  borders: Border<Class, Name>[];
  slivers: Sliver<Class, Name>[];
}

/** A stretch of the axis whose ends differ in class. It lies between `cell` and the next cell along the axis. */
interface Gap {
  cell: number;
  from: number;
  to: number;
  before: number;
  after: number;
  /** It is closed once it is this narrow. */
  width: number;
}

/** A value of the axis, on the line of that cell. */
interface Probe {
  cell: number;
  value: number;
}

/** A gap may hold islands. So it is first cut into this many parts, and so is each part whose ends differ. */
const FIRST_CUTS = [32, 32];
const GAPS_AT_ONCE = 256;
const USUAL_TOLERANCE = 1e-9;
/** A detector that answers by chance has borders everywhere. */
const MOST_GAPS = 2_000_000;

/** How many gaps there are to close, and the work of closing them. */
export function tracing<Class extends string, Name extends string>(
  result: AnyCellMap,
  options: TraceOptions<string>,
): [size: number, run: Run<Traced<Class, Name>>] {
  const axis = checkedAxis(result, options);
  const { tolerance = USUAL_TOLERANCE } = options;
  if (!(tolerance > 0 && tolerance < 1))
    throw new RangeError(
      `The tolerance is a share of the axis's range, such as 1e-9, and not ${tolerance}.`,
    );
  const gaps = gapsIn(result.cells, axis, tolerance);
  function* run(): Run<Traced<Class, Name>> {
    const [narrow, probe] = [[] as Gap[][], prober(result, axis)];
    let found = 0;
    for (let first = 0; first < gaps.length; first += GAPS_AT_ONCE) {
      narrow.push(narrowed(gaps.slice(first, first + GAPS_AT_ONCE), probe));
      checkCount((found += narrow.at(-1)!.length));
      yield Math.min(gaps.length, first + GAPS_AT_ONCE);
    }
    return recordsOf(narrow.flat(), result, axis) as Traced<Class, Name>;
  }
  return [gaps.length, run()];
}

function checkedAxis(result: AnyCellMap, options: TraceOptions<string>): Axis {
  if (isCellMap(result) && result.source.isComparison)
    throw new TypeError("A comparison cannot be traced. Trace each of its two sweeps.");
  if (!isCellMap(result))
    throw new TypeError("traceBorders needs what sweep or classify gives. Is an await missing?");
  warnOfUnknown("traceBorders has no option", options, ["along", "tolerance"]);
  const { axes, ranges } = result.space;
  if (ranges.length > 0)
    throw new RangeError(
      "A `random` sweep has no neighbouring cells, and so no borders. Sweep a grid.",
    );
  const [names, along] = [axes.map(({ name }) => name), options?.along];
  if (along === undefined)
    throw new TypeError(`traceBorders needs \`along\`, one of ${listed(names)}.`);
  const axis = axes.find(({ name }) => name === along);
  if (!axis)
    throw new RangeError(`There is no axis "${along}" to trace along. ${suggestion(along, names)}`);
  const steps = new Set(
    axis.values.subarray(1).map((value, at) => Math.sign(value - axis.values[at]!)),
  );
  if (steps.size === 1 && !steps.has(0)) return axis;
  throw new RangeError(`To trace along "${along}", give it two or more values, in order.`);
}

/** Line by line, and in order along each. */
function gapsIn(cells: Uint8Array, { values, stride }: Axis, tolerance: number): Gap[] {
  const range = Math.abs(values.at(-1)! - values[0]!);
  // Where values crowd, as on a logarithmic axis, the range counts as if they all lay so close.
  const widths = values.map(
    (value, at) =>
      tolerance * Math.min(range, (values.length - 1) * Math.abs(value - values[at - 1]!)),
  );
  const gaps: Gap[] = [];
  for (let block = 0; block < cells.length; block += stride * values.length) {
    for (let start = block; start < block + stride; start++) {
      for (let place = 1, cell = start; place < values.length; place++, cell += stride) {
        if (cells[cell] === cells[cell + stride]) continue;
        gaps.push({
          cell,
          from: values[place - 1]!,
          to: values[place]!,
          before: cells[cell]!,
          after: cells[cell + stride]!,
          width: widths[place]!,
        });
      }
      checkCount(gaps.length);
    }
  }
  return gaps;
}

function checkCount(gaps: number): void {
  if (gaps <= MOST_GAPS) return;
  throw new RangeError(
    `There are over ${figure(MOST_GAPS)} borders to trace. Use a coarser grid, or a larger tolerance.`,
  );
}

/** Cuts each gap into parts, and goes on in each part whose ends differ. */
function narrowed(all: Gap[], probe: (probes: Probe[]) => Uint8Array): Gap[] {
  let gaps = all;
  for (let round = 0; gaps.some(isOpen); round++) {
    const parts = FIRST_CUTS[round] ?? 2;
    const probes: Probe[] = [];
    for (const { cell, from, to } of gaps.filter(isOpen)) {
      for (let cut = 1; cut < parts; cut++)
        probes.push({ cell, value: from + ((to - from) * cut) / parts });
    }
    const [codes, finer] = [probe(probes), [] as Gap[]];
    let next = 0;
    for (const gap of gaps) {
      let { from, before } = gap;
      for (let cut = isOpen(gap) ? 1 : parts; cut < parts; cut++, next++) {
        const [to, after] = [probes[next]!.value, codes[next]!];
        if (after !== before) finer.push({ ...gap, from, to, before, after });
        from = to;
        before = after;
      }
      if (before !== gap.after) finer.push({ ...gap, from, before });
    }
    checkCount(finer.length);
    gaps = finer;
  }
  return gaps;
}

function middleOf({ from, to }: Gap): number {
  return (from + to) / 2;
}

function isOpen(gap: Gap): boolean {
  const [{ from, to, width }, middle] = [gap, middleOf(gap)];
  return Math.abs(to - from) > width && middle !== from && middle !== to;
}

/** A function that runs the sweep's own cell at each probe. */
function prober({ source, space }: AnyCellMap, along: Axis): (probes: Probe[]) => Uint8Array {
  const columns = space.axes.map(() => new Float64Array(CELLS_PER_BATCH));
  let asked: Probe[] = [];
  const runBatch = batchRunner(source as ClassPlan, {
    load(first) {
      space.axes.forEach((axis, at) => {
        for (let offset = 0; offset < Math.min(CELLS_PER_BATCH, asked.length - first); offset++) {
          const { cell, value } = asked[first + offset]!;
          columns[at]![offset] = axis === along ? value : axis.values[placeOn(axis, cell)]!;
        }
      });
    },
    valuesAt: rowReader(
      space.axes.map(({ name }) => name),
      columns,
    ),
  });
  return (probes) => {
    const codes = new Uint8Array((asked = probes).length);
    try {
      for (let first = 0; first < codes.length; first += CELLS_PER_BATCH)
        runBatch(first, codes.subarray(first, first + CELLS_PER_BATCH));
    } catch (cause) {
      throw new Error(
        `${messageOf(cause)}\ntraceBorders asks for values between those of "${along.name}", so \`pair\` must take them.`,
        { cause },
      );
    }
    return codes;
  };
}

/** Changes that lie within twice the tolerance are one border, since a strip so narrow is rounding. */
function recordsOf(
  gaps: Gap[],
  { classes, space }: AnyCellMap,
  axis: Axis,
): Record<"borders" | "slivers", object[]> {
  const lineOf = ({ cell }: Gap): number => cell - placeOn(axis, cell) * axis.stride;
  const clusters: { first: Gap; last: Gap }[] = [];
  for (const gap of gaps) {
    const latest = clusters.at(-1);
    if (
      latest &&
      lineOf(latest.last) === lineOf(gap) &&
      Math.abs(middleOf(gap) - middleOf(latest.last)) < 2 * gap.width
    )
      latest.last = gap;
    else clusters.push({ first: gap, last: gap });
  }
  const changes = clusters.filter(({ first, last }) => first.before !== last.after);

  function record(cell: number, place: number, found: object): object {
    const row: Record<string, unknown> = space.valuesAt(cell);
    row[axis.name] = place;
    // An axis keeps its name, so that beside an axis "width" ours is "strip width".
    for (const [name, value] of Object.entries(found))
      row[name in row ? `strip ${name}` : name] = value;
    return row;
  }
  return {
    borders: changes.map(({ first, last }) =>
      record(first.cell, (middleOf(first) + middleOf(last)) / 2, {
        before: classes[first.before],
        after: classes[last.after],
      }),
    ),
    slivers: changes.flatMap(({ last: start }, at) => {
      const end = changes[at + 1]?.first;
      if (end?.cell !== start.cell) return [];
      const [from, to] = [middleOf(start), middleOf(end)];
      return record(start.cell, (from + to) / 2, {
        class: classes[start.after],
        width: Math.abs(to - from),
      });
    }),
  };
}
