import { nearest, suggestion, warn } from "../text/warn.ts";
import { checkNextBalls } from "./ball.ts";
import type { Plan } from "./plan.ts";
import { uniform } from "./random.ts";
import type { Values } from "./space.ts";

/** An axis that matters shows it within a few cells, so only a slip costs this many. */
const MOST_PROBES = 20_000;
const NAME_PROBES = 16;

/**
 * Warns of what makes a sweep answer another question than the one meant: a name that `pair` reads
 * and no axis has, or an axis that changes no pair. `cells` are the results, where they were kept.
 */
export function warnOfSlips(plan: Plan, cells?: ArrayLike<number>): void {
  const names = plan.space.parameters.map(({ name }) => name);
  const { unknown, unread } = namesRead(plan, names);
  const idle = names.filter((_, place) => isIdle(plan, place, cells));
  for (const name of idle) {
    const misspelt = unknown.find((each) => nearest(each, [name])) ?? unknown[0];
    const reason = misspelt
      ? `\`pair\` reads "${misspelt}", which is no axis. Did you mean "${name}"?`
      : unread.includes(name)
        ? "`pair` never reads it. Use it there, or remove it."
        : "`pair` reads it, but it reaches neither ball.";
    warn(`The axis "${name}" changes no pair. ${reason}`);
  }
  if (idle.length > 0) return;
  for (const name of unknown.filter((each) => isUsedUnset(plan, each))) {
    warn(
      `\`pair\` reads "${name}", which is no axis, and so counts as 0. ${suggestion(name, names)}`,
    );
  }
}

function namesRead({ space, pair }: Plan, names: string[]): Record<"unknown" | "unread", string[]> {
  const read = new Set<string>();
  const spy: ProxyHandler<Values> = {
    get(values, name): unknown {
      if (typeof name === "string") read.add(name);
      return Reflect.get(values, name);
    },
  };
  for (let probe = 0; probe < NAME_PROBES; probe++) {
    checkNextBalls();
    attempt(pair, new Proxy(space.valuesAt(cellOf(probe, space.size)), spy));
  }
  return {
    unknown: [...read].filter((name) => !names.includes(name) && !(name in {})),
    unread: names.filter((name) => !read.has(name)),
  };
}

/** A name with a default of its own is no slip. One that silently becomes 0 in a ball is. */
function isUsedUnset({ space, pair }: Plan, name: string): boolean {
  const values = space.valuesAt(space.size - 1);
  const [unset, zero, one] = [{}, { [name]: 0 }, { [name]: 1 }].map((more) =>
    attempt(pair, { ...values, ...more }),
  );
  return unset === zero && zero !== one;
}

function isIdle({ space, pair }: Plan, place: number, cells?: ArrayLike<number>): boolean {
  const { name, from, to } = space.parameters[place]!;
  if (from === to) return false;
  const stride = space.axes[place]?.stride ?? 1;
  const length = space.axes[place]?.values.length;
  // The axis may reach the detector by another way than the balls.
  for (let index = stride; cells && length && index < cells.length; index++) {
    const isFirst = Math.floor(index / stride) % length === 0;
    if (!isFirst && !Object.is(cells[index], cells[index - stride])) return false;
  }
  for (let probe = 0; probe < Math.min(space.size, MOST_PROBES); probe++) {
    const values = space.valuesAt(space.size > MOST_PROBES ? cellOf(probe, space.size) : probe);
    const other = values[name] === from ? to : from;
    if (attempt(pair, values) !== attempt(pair, { ...values, [name]: other })) return false;
  }
  return true;
}

function cellOf(probe: number, size: number): number {
  return Math.floor(size * uniform(0, probe, 0));
}

/** The pair as text. Values that the sweep itself never tried may be refused. */
function attempt(pair: Plan["pair"], values: Values): string | undefined {
  try {
    return JSON.stringify(
      pair(values).map((each) => [each.x, each.y, each.vx, each.vy, each.r, each]),
    );
  } catch {
    return undefined;
  }
}
