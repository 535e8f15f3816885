// Ways of changing a case of any kind. All but the last two keep its truth.
import type { Vector } from "../geometry/ball.ts";
import { numbersIn, outlinesOf } from "./ask.ts";
import { type Case, spanOf } from "./case.ts";
import type { Motion, Shape } from "./kind.ts";
import { kindOf } from "./kinds.ts";
import { centreOf } from "./outline.ts";

const same = (vector: Vector): Vector => vector;
const STAY: Motion = { place: same, offset: same, velocity: same };

/** Undefined if a shape cannot take its motion, as a wall cannot take a velocity. */
function moved<C extends Case>(pair: C, motion: Partial<Motion>, ofB = motion): C | undefined {
  const a = kindOf(pair.a).moved(pair.a, { ...STAY, ...motion });
  const b = kindOf(pair.b).moved(pair.b, { ...STAY, ...ofB });
  return a && b && withShapes(pair, a, b);
}

/** A changed case is no longer a log's row. */
function withShapes<C extends Case>({ dt, plane }: C, a: Shape, b: Shape): C {
  return { a, b, dt, plane } as C;
}

export function translated<C extends Case>(pair: C, dx: number, dy: number): C {
  return moved(pair, { place: ({ x, y }) => ({ x: x + dx, y: y + dy }) })!;
}

/** As it will be after that time. */
export function advanced<C extends Case>(pair: C, time: number): C {
  const [ofA, ofB] = outlinesOf(pair).map(({ vx, vy }): Partial<Motion> => ({
    place: ({ x, y }) => ({ x: x + vx * time, y: y + vy * time }),
  }));
  return moved(pair, ofA!, ofB)!;
}

/** As seen by someone who moves at that velocity. Both shapes must be able to move. */
export function seenFrom<C extends Case>(
  pair: C,
  { vx = 0, vy = 0 }: { vx?: number; vy?: number },
): C {
  return moved(pair, { velocity: ({ x, y }) => ({ x: x - vx, y: y - vy }) })!;
}

/** As seen by someone who keeps up with b along those axes. */
export function withStillB<C extends Case>(pair: C, axes: readonly (keyof Vector)[]): C {
  if (axes.length === 0) return pair;
  const { vx, vy } = outlinesOf(pair)[1];
  return seenFrom(pair, { vx: axes.includes("x") ? vx : 0, vy: axes.includes("y") ? vy : 0 });
}

/** The same paths, travelled in a step of another length. */
export function withStep<C extends Case>(pair: C, dt: number): C {
  // Adding 0 turns −0 into 0.
  const slowed = (speed: number): number => (speed * spanOf(pair.dt)) / spanOf(dt) + 0;
  return { ...moved(pair, { velocity: ({ x, y }) => ({ x: slowed(x), y: slowed(y) }) })!, dt };
}

/** Turned about a's centre by the angle of that unit vector. Undefined if a shape cannot take that angle. */
export function turned<C extends Case>(pair: C, { x: cos, y: sin }: Vector): C | undefined {
  const centre = centreOf(outlinesOf(pair)[0]);
  const offset = ({ x, y }: Vector): Vector => ({
    x: x * cos - y * sin + 0,
    y: x * sin + y * cos + 0,
  });
  function place({ x, y }: Vector): Vector {
    const arm = offset({ x: x - centre.x, y: y - centre.y });
    return { x: centre.x + arm.x, y: centre.y + arm.y };
  }
  return moved(pair, { place, offset, velocity: offset });
}

/** Mirrored in the level line through a's centre. */
export function mirrored<C extends Case>(pair: C): C {
  const level = centreOf(outlinesOf(pair)[0]).y;
  const offset = ({ x, y }: Vector): Vector => ({ x, y: 0 - y });
  return moved(pair, { place: ({ x, y }) => ({ x, y: 2 * level - y }), offset, velocity: offset })!;
}

export function scaled<C extends Case>(pair: C, factor: number): C {
  return mapNumbers(pair, (value) => value * factor);
}

/** With each of `numbersIn` changed. */
export function mapNumbers<C extends Case>(
  pair: C,
  change: (value: number, field: number) => number,
): C {
  const [ofA, ofB] = [kindOf(pair.a), kindOf(pair.b)];
  const numbers = numbersIn(pair).map((value, field) => change(value, field) + 0);
  const count = ofA.numbersOf(pair.a).length;
  return withShapes(pair, ofA.from(numbers.slice(0, count)), ofB.from(numbers.slice(count)));
}

/** With each shape larger all round, by that share of its size. */
export function grown<C extends Case>(pair: C, share: number): C {
  return withShapes(pair, kindOf(pair.a).grown(pair.a, share), kindOf(pair.b).grown(pair.b, share));
}
