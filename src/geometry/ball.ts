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

export type Pair = readonly [a: Ball, b: Ball];

/** Says whether two balls touch within a step of length dt. */
export type Detector = (a: Ball, b: Ball, dt: number) => boolean;

export const BALL_FIELDS = ["x", "y", "vx", "vy", "r"] as const;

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
export function checkPair(a: Ball, b: Ball, dt: number): void {
  if (!(isBall(a) && isBall(b) && typeof dt === "number" && dt >= 0)) throw problemWith(a, b, dt);
}

function isBall(ball: Ball | undefined): boolean {
  return (
    !!ball &&
    Number.isFinite(ball.x) &&
    Number.isFinite(ball.y) &&
    Number.isFinite(ball.vx) &&
    Number.isFinite(ball.vy) &&
    Number.isFinite(ball.r) &&
    ball.r >= 0
  );
}

function problemWith(a: Ball, b: Ball, dt: number): Error {
  for (const [name, ball] of Object.entries({ a, b })) {
    if (!ball || typeof ball !== "object") return mustBe(name, "a ball { x, y, vx, vy, r }", ball);
    for (const field of BALL_FIELDS) {
      const value = ball[field];
      if (!Number.isFinite(value)) return mustBe(`${name}.${field}`, "a finite number", value);
    }
    if (ball.r < 0) return mustBe(`${name}.r`, "0 or more", ball.r);
  }
  return mustBe("dt", "a number, 0 or more", dt);
}

function mustBe(name: string, wanted: string, value: unknown): Error {
  const opening = `${name} must be ${wanted}, but is`;
  if (typeof value === "number") return new RangeError(`${opening} ${value}`);
  if (typeof value === "string") return new TypeError(`${opening} the string "${value}"`);
  return new TypeError(`${opening} ${value == null ? "missing" : `of type ${typeof value}`}`);
}
