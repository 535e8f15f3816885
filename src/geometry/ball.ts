import { checkFields, checkStep } from "./check.ts";

export interface Vector {
  x: number;
  y: number;
}

/** A ball at (x, y) with radius r ≥ 0, moving at the constant velocity (vx, vy). */
export interface Ball {
  x: number;
  y: number;
  vx: number;
  vy: number;
  r: number;
}

export interface Vector3 extends Vector {
  z: number;
}

/** A ball in space. */
export interface Sphere extends Ball {
  z: number;
  vz: number;
}

/** In 2, z and vz count as 0 whatever they hold: in a flat game z is the drawing order. */
export type Dimensions = 2 | 3;

/** What the code that serves both takes. It comes with its `Dimensions`. */
export type Body = Ball & Partial<Sphere>;

export type Pair = readonly [a: Ball, b: Ball];

/** Says whether two balls touch within a step of length dt. */
export type Detector = (a: Ball, b: Ball, dt: number) => boolean;

export const BALL_FIELDS = ["x", "y", "vx", "vy", "r"] as const;

export const SPHERE_FIELDS = ["x", "y", "z", "vx", "vy", "vz", "r"] as const;

/** A pair as ten named numbers, for files, addresses and command lines. */
export const PAIR_FIELDS = ["ax", "ay", "avx", "avy", "ar", "bx", "by", "bvx", "bvy", "br"];

export function pairNumbers(a: Ball, b: Ball): number[] {
  return [a.x, a.y, a.vx, a.vy, a.r, b.x, b.y, b.vx, b.vy, b.r];
}

export function pairFrom(numbers: readonly number[]): Pair {
  return [ballFrom(numbers, 0), ballFrom(numbers, BALL_FIELDS.length)];
}

function ballFrom(all: readonly number[], at: number): Ball {
  return { x: all[at]!, y: all[at + 1]!, vx: all[at + 2]!, vy: all[at + 3]!, r: all[at + 4]! };
}

/** Throws an error that names the first bad field. */
export function checkPair(a: Body, b: Body, dt: number, dimensions: Dimensions = 2): void {
  checkBody("a", a, dimensions);
  checkBody("b", b, dimensions);
  checkStep(dt);
}

export function checkBody(name: string, body: Body, dimensions: Dimensions): void {
  if (isBody(body, dimensions)) return;
  if (dimensions === 3) checkFields(name, body, "sphere", SPHERE_FIELDS);
  else checkFields(name, body, "ball", BALL_FIELDS);
}

function isBody(body: Body | undefined, dimensions: Dimensions): boolean {
  return (
    !!body &&
    Number.isFinite(body.x) &&
    Number.isFinite(body.y) &&
    Number.isFinite(body.vx) &&
    Number.isFinite(body.vy) &&
    Number.isFinite(body.r) &&
    body.r >= 0 &&
    (dimensions === 2 || (Number.isFinite(body.z) && Number.isFinite(body.vz)))
  );
}
