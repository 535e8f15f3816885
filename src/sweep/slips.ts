import { numbersIn } from "../shapes/ask.ts";
import { nearest, suggestion, warn } from "../text/warn.ts";
import { checkNextBalls } from "./builders.ts";
import { type Values, placeOn } from "./columns.ts";
import type { Plan } from "./plan.ts";
import { uniform } from "./random.ts";
import { snapshotOf } from "./snapshot.ts";

/** An axis that matters shows it within a few cells, so only a slip costs this many. */
const MOST_PROBES = 20_000;
const NAME_PROBES = 16;
const UNUSED_STEP =
  'The axis "dt" changes no pair, and its name does not make it the step. ' +
  "To make it so, add `dt: ({ dt }) => dt` to the sweep.";

/**
 * Warns of what makes a sweep answer another question than the one meant: a name that `pair` reads
 * and no axis has, or an axis that changes no pair. `cells` are the results, where they were kept.
 */
export function warnOfSlips(plan: Plan, cells?: ArrayLike<number>): void {
  const { parameters } = plan.space;
  const names = parameters.map(({ name }) => name);
  const { unknown, unread, areReadable } = probeNames(plan, names);
  const idle = names.filter((name, place) => {
    const { from, to } = parameters[place]!;
    // An axis of one value is harmless, unless it was meant as the step.
    if (from === to) return name === "dt" && unread.includes(name) && from !== plan.dt;
    return (areReadable || unread.includes(name)) && isIdle(plan, place, cells);
  });
  for (const name of idle) {
    const misspelt = unknown.find((each) => nearest(each, [name])) ?? unknown[0];
    const reason = misspelt
      ? `\`pair\` reads "${misspelt}", which is no axis. Did you mean "${name}"?`
      : unread.includes(name)
        ? "`pair` never reads it. Use it there, or remove it."
        : `\`pair\` reads it, but it reaches neither ${[...new Set([plan.kind.a.name, plan.kind.b.name])].join(" nor ")}.`;
    warn(name === "dt" ? UNUSED_STEP : `The axis "${name}" changes no pair. ${reason}`);
  }
  if (idle.length > 0) return;
  for (const name of unknown.filter((each) => isUsedUnset(plan, each))) {
    warn(
      `\`pair\` reads "${name}", which is no axis, and so counts as 0. ${suggestion(name, names)}`,
    );
  }
}

interface Probed {
  unknown: string[];
  unread: string[];
  /** False if the balls may hold what their text does not show, such as a private field. */
  areReadable: boolean;
}

function probeNames(plan: Plan, names: string[]): Probed {
  const read = new Set<string>();
  const spy: ProxyHandler<Values> = {
    get(values, name): unknown {
      if (typeof name === "string") read.add(name);
      return Reflect.get(values, name);
    },
  };
  const showsAll = (ball: object): boolean =>
    snapshotOf([ball]).isComplete && Reflect.ownKeys(ball).length === Object.keys(ball).length;
  let areReadable = true;
  for (let probe = 0; probe < NAME_PROBES; probe++) {
    checkNextBalls();
    const values = plan.space.valuesAt(cellOf(probe, plan.space.size));
    const text = attempt(plan, new Proxy(values, spy));
    areReadable &&= text !== undefined && plan.pairOf(values).every(showsAll);
  }
  return {
    unknown: [...read].filter((name) => !names.includes(name) && !(name in {})),
    unread: names.filter((name) => !read.has(name)),
    areReadable,
  };
}

/** A name with a default of its own is no slip. One that silently becomes 0 in a ball is. */
function isUsedUnset(plan: Plan, name: string): boolean {
  const values = plan.space.valuesAt(plan.space.size - 1);
  const [unset, zero, one] = [{}, { [name]: 0 }, { [name]: 1 }].map((more) =>
    attempt(plan, { ...values, ...more }),
  );
  return unset === zero && zero !== one;
}

function isIdle(plan: Plan, place: number, cells?: ArrayLike<number>): boolean {
  const { space } = plan;
  const { name, from, to } = space.parameters[place]!;
  // The axis may reach the detector by another way than the balls. Random cells differ anyway.
  if (cells && space.ranges.length === 0) {
    const axis = space.axes[place]!;
    for (let index = axis.stride; index < cells.length; index++) {
      if (!Object.is(cells[index], cells[index - axis.stride]) && placeOn(axis, index) > 0)
        return false;
    }
  }
  for (let probe = 0; probe < Math.min(space.size, MOST_PROBES); probe++) {
    const values = space.valuesAt(space.size > MOST_PROBES ? cellOf(probe, space.size) : probe);
    const other = values[name] === from ? to : from;
    if (attempt(plan, values) !== attempt(plan, { ...values, [name]: other })) return false;
  }
  return true;
}

function cellOf(probe: number, size: number): number {
  return Math.floor(size * uniform(0, probe, 0));
}

/** The step and the pair as text. Values that the sweep itself never tried may be refused. */
function attempt({ pairOf, dtOf }: Plan, values: Values): string | undefined {
  try {
    const dt = dtOf(values);
    const pair = pairOf(values);
    return `${dt} ${JSON.stringify([numbersIn({ a: pair[0], b: pair[1] }), pair])}`;
  } catch {
    return undefined;
  }
}
