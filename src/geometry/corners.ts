// A polygon's corners: whether they are convex, and their order. All of it is exact.
import { cross, exactly, minus, pointOf } from "./arithmetic.ts";
import type { Vector } from "./ball.ts";
import { checkFields, mustBe } from "./check.ts";

export const MOST_CORNERS = 256;

// The bound is derived in docs/error-bounds.md, under "A polygon's turns".
const RELATIVE_ERROR = 2 ** -50;
const UNDERFLOW_ERROR = 2 ** -1000;

/** Throws an error that names the first bad corner. */
export function checkCorners(name: string, corners: readonly Vector[]): void {
  if (!Array.isArray(corners as unknown)) {
    throw mustBe(`${name}.corners`, "an array of { x, y }", corners);
  }
  if (corners.length === 0 || corners.length > MOST_CORNERS) {
    throw new RangeError(
      `${name}.corners must hold 1 to ${MOST_CORNERS} corners, but holds ${corners.length}`,
    );
  }
  for (let at = 0; at < corners.length; at++) {
    const corner = corners[at];
    if (!Number.isFinite(corner?.x) || !Number.isFinite(corner?.y)) {
      checkFields(`${name}.corners[${at}]`, corner, "corner", ["x", "y"]);
    }
  }
  const flaw = isPlainlyConvex(corners) ? undefined : flawIn(corners);
  if (flaw) {
    throw new RangeError(
      `${name}.corners[${corners.indexOf(flaw.corner)}] ${flaw.is}, and a polygon must be convex. ${flaw.fix}`,
    );
  }
}

/** The usual case of `flawIn`, in one quick pass: every turn is certain, and all go one way. */
function isPlainlyConvex(corners: readonly Vector[]): boolean {
  let before = around(corners, -2);
  let corner = around(corners, -1);
  let turns = 0;
  let reversals = 0;
  for (let at = 0; at < corners.length && corners.length > 2; at++) {
    const after = corners[at]!;
    turns += certainTurnAt(before, corner, after);
    reversals += Number(before.x < corner.x) ^ Number(corner.x < after.x);
    before = corner;
    corner = after;
  }
  return Math.abs(turns) === corners.length && reversals === 2;
}

const DENT = { is: "is a dent", fix: "List the corners in order, or split it into convex parts" };
const LOOP = { is: "doubles back", fix: "List the corners in order, once round" };

/** A convex polygon turns one way only, and goes round once: out along x, and back. */
export function flawIn(corners: readonly Vector[]): (typeof DENT & { corner: Vector }) | undefined {
  const ring = withoutRepeats(corners);
  const first = leastIn(ring);
  let [way, reversals] = [0, 0];
  let loop: Vector | undefined;
  // The least corner is never a dent, so it shows which way they go round.
  for (let step = 0; step < ring.length; step++) {
    const before = around(ring, first + step - 1);
    const corner = around(ring, first + step);
    const after = around(ring, first + step + 1);
    const turn = turnAt(before, corner, after);
    if (turn * way < 0) return { ...DENT, corner };
    way ||= turn;
    if (precedes(before, corner) !== precedes(corner, after) && ++reversals > 2) loop ??= corner;
  }
  return loop && { ...LOOP, corner: loop };
}

/** The true corners of a convex polygon, anticlockwise from the least. A flat one has two, or one. */
export function inOrder(corners: readonly Vector[]): Vector[] {
  const ring = withoutRepeats(corners);
  const first = leastIn(ring);
  const way = turnAt(around(ring, first - 1), ring[first]!, around(ring, first + 1)) || 1;
  const ordered = [ring[first]!];
  for (let step = 1; step < ring.length; step++) {
    const [before, corner] = [ordered[ordered.length - 1]!, around(ring, first + way * step)];
    const after = around(ring, first + way * (step + 1));
    const reverses = precedes(before, corner) !== precedes(corner, after);
    if (reverses || turnAt(before, corner, after) !== 0) ordered.push(corner);
  }
  return ordered;
}

/** By x, and then by y. */
export function precedes(p: Vector, q: Vector): boolean {
  return p.x < q.x || (p.x === q.x && p.y < q.y);
}

/** For a place up to one length before the ring or after it. A remainder would be slow. */
export function around<T>(ring: readonly T[], at: number): T {
  return ring[at < 0 ? at + ring.length : at < ring.length ? at : at - ring.length]!;
}

function withoutRepeats(corners: readonly Vector[]): readonly Vector[] {
  const ring = corners.filter(differsFromLast);
  return ring.length > 0 ? ring : corners.slice(0, 1);
}

function differsFromLast({ x, y }: Vector, at: number, corners: readonly Vector[]): boolean {
  const last = around(corners, at - 1);
  return x !== last.x || y !== last.y;
}

function leastIn(ring: readonly Vector[]): number {
  let least = 0;
  for (let at = 1; at < ring.length; at++) if (precedes(ring[at]!, ring[least]!)) least = at;
  return least;
}

/** 1 for a turn to the left, −1 for one to the right, and 0 for none. */
function turnAt(before: Vector, corner: Vector, after: Vector): number {
  return (
    certainTurnAt(before, corner, after) ||
    (before === after ? 0 : exactTurnAt(before, corner, after))
  );
}

/** It is 0 in doubt too. */
function certainTurnAt(before: Vector, corner: Vector, after: Vector): number {
  const left = (corner.x - before.x) * (after.y - corner.y);
  const right = (corner.y - before.y) * (after.x - corner.x);
  const error = RELATIVE_ERROR * (Math.abs(left) + Math.abs(right)) + UNDERFLOW_ERROR;
  return Number(left - right > error) - Number(right - left > error);
}

function exactTurnAt(before: Vector, corner: Vector, after: Vector): number {
  return exactly((m) => {
    const middle = pointOf(m, corner);
    return m.sign(
      cross(m, minus(m, middle, pointOf(m, before)), minus(m, pointOf(m, after), middle)),
    );
  });
}
