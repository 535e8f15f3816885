// The query for any two shapes is written once, and run in doubles. Only if they leave a sign in
// doubt, or spoil a result, is it run again in BigInt.
import type { Vector } from "./ball.ts";
import { DYADIC } from "./dyadic.ts";
import type { Arithmetic } from "./numbers.ts";
import { TRACKED } from "./tracked.ts";

export interface Point<N> {
  x: N;
  y: N;
}

/** The question must survive wrong signs, since it runs to its end. It must not call `exactly` itself. */
export function exactly<T>(question: <N>(m: Arithmetic<N>) => T): T {
  TRACKED.restart();
  const answer = question(TRACKED);
  return TRACKED.isSure ? answer : question(DYADIC);
}

export function pointOf<N>(m: Arithmetic<N>, { x, y }: Vector): Point<N> {
  return { x: m.of(x), y: m.of(y) };
}

export function plus<N>(m: Arithmetic<N>, p: Point<N>, q: Point<N>): Point<N> {
  return { x: m.add(p.x, q.x), y: m.add(p.y, q.y) };
}

export function minus<N>(m: Arithmetic<N>, p: Point<N>, q: Point<N>): Point<N> {
  return { x: m.subtract(p.x, q.x), y: m.subtract(p.y, q.y) };
}

export function times<N>(m: Arithmetic<N>, p: Point<N>, factor: N): Point<N> {
  return { x: m.multiply(p.x, factor), y: m.multiply(p.y, factor) };
}

export function over<N>(m: Arithmetic<N>, p: Point<N>, divisor: N): Point<N> {
  return { x: m.divide(p.x, divisor), y: m.divide(p.y, divisor) };
}

export function dot<N>(m: Arithmetic<N>, p: Point<N>, q: Point<N>): N {
  return m.add(m.multiply(p.x, q.x), m.multiply(p.y, q.y));
}

/** Positive if q points to the left of p. */
export function cross<N>(m: Arithmetic<N>, p: Point<N>, q: Point<N>): N {
  return m.subtract(m.multiply(p.x, q.y), m.multiply(p.y, q.x));
}

/** Turned a quarter to the left. */
export function leftOf<N>(m: Arithmetic<N>, { x, y }: Point<N>): Point<N> {
  return { x: m.subtract(m.zero, y), y: x };
}
