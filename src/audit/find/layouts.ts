// The ways of giving each slot a quantity, such that the function gets a whole pair.
import type { Role, Slot } from "./slots.ts";

export interface Filled extends Slot {
  role: Role;
  /** Whose quantity it is. */
  ball?: "a" | "b";
  /** Which end of a wall it is. */
  end?: 1 | 2;
  /** For a part of a box: what to write for each of its numbers, or for the whole vector. */
  texts?: { parts: string[]; whole?: string };
  /** Its name does not pair it with the other end. */
  isDoubtful?: boolean;
  /** It is the only one of its kind, and so stands for both balls: their offset, say. */
  isShared?: boolean;
  /** A lone radius is that of each ball, and not their sum; a step is in milliseconds. */
  isUnusual?: boolean;
}

export type Layout = Filled[];

export const VECTOR_ROLES: Role[] = ["start", "velocity", "end"];
const OF_A_BALL: Role[] = [...VECTOR_ROLES, "radius", "diameter", "speed", "angle", "direction"];
const MOST_OF: Partial<Record<Role, number>> = {
  dt: 1,
  wallEnd: 2,
  out: 1,
  ...Object.fromEntries(OF_A_BALL.map((role) => [role, 2])),
};
/** Among more nameless numbers than this, all are taken to matter. */
const FEW_LOOSE = 3;
const MOST_STEPS = 20_000;
export const MOST_KEPT = 300;

export function isOfABall({ role }: Filled): boolean {
  return OF_A_BALL.includes(role);
}

export function isPartial(layout: Layout): boolean {
  return layout.some(({ isShared }) => isShared);
}

/** The likeliest first. */
export function pairLayouts(slots: Slot[]): Layout[] {
  return fillings(slots)
    .filter(isWhole)
    .flatMap(withOwners)
    .sort((first, second) => Number(isPartial(first)) - Number(isPartial(second)))
    .slice(0, MOST_KEPT);
}

/** Every way to fill the slots with no quantity too many, as far as a bounded search gets. */
export function fillings(slots: Slot[], vectorRoles: Role[] = VECTOR_ROLES): Layout[] {
  const mustMatter = slots.filter(({ isLoose }) => isLoose).length > FEW_LOOSE;
  const found: Layout[] = [];
  let steps = 0;
  function fill(at: number, done: Layout): void {
    const slot = slots[at];
    if (!slot) found.push(done);
    if (!slot || steps++ > MOST_STEPS) return;
    const hasRoom = (role: Role): boolean =>
      done.filter((each) => each.role === role).length < (MOST_OF[role] ?? Infinity);
    for (const size of [2, 3].filter((each) =>
      couldBeVector(slots.slice(at, at + each), each, done),
    )) {
      const shapes = slots.slice(at, at + size).flatMap((each) => each.shapes);
      for (const role of vectorRoles.filter(hasRoom))
        fill(at + size, [...done, { ...slot, shapes, role }]);
    }
    const twin = done.find(({ field }) => field !== undefined && field === slot.field);
    const roles = slot.roles.filter((role) => !(mustMatter && slot.isLoose) || role in MOST_OF);
    for (const role of (twin ? [twin.role] : roles).filter(hasRoom))
      fill(at + 1, [...done, { ...slot, role }]);
  }
  fill(0, []);
  return found;
}

/** Nameless numbers side by side, in one list or as arguments, and as many as the other vectors have. */
function couldBeVector(run: Slot[], size: number, done: Layout): boolean {
  const first = run[0]!.argument;
  return (
    run.length === size &&
    run.every(({ isLoose }) => isLoose) &&
    [0, 1].some((stride) => run.every(({ argument }, at) => argument === first + stride * at)) &&
    done.every(({ shapes }) => shapes.length === 1 || shapes.length === size)
  );
}

/** By the marks in their names, and else in their order. */
export function withRole(layout: Layout, role: Role): Filled[] {
  return layout
    .filter((each) => each.role === role)
    .sort((first, second) =>
      first.mark && second.mark ? first.mark.localeCompare(second.mark) : 0,
    );
}

/**
 * A place and a motion of each ball; or of one, with the other at rest; or just their differences.
 * An end without a start is no place, and no start follows its end unless a name says so: to read
 * a call backwards in time would hide a reversed velocity.
 */
function isWhole(layout: Layout): boolean {
  const [starts, velocities, ends, radii, diameters, speeds, angles, directions] = OF_A_BALL.map(
    (role) => withRole(layout, role),
  ) as [Layout, Layout, Layout, Layout, Layout, Layout, Layout, Layout];
  const motions = [velocities, ends, speeds].map(({ length }) => length).filter(Boolean);
  const isInOrder = (end: Filled, at: number): boolean =>
    end.roles.length === 1 ||
    starts[at]!.roles.length === 1 ||
    layout.indexOf(starts[at]!) < layout.indexOf(end);
  return (
    new Set(motions).size === 1 &&
    speeds.length === angles.length + directions.length &&
    speeds.length !== 1 &&
    (radii.length === 0) !== (diameters.length === 0) &&
    (starts.length === 2 ||
      (starts.length === 1 && velocities.length === 1 && motions.length === 1)) &&
    ends.every(isInOrder)
  );
}

/** A lone motion that follows both places could be either ball's. */
function withOwners(layout: Layout): Layout[] {
  const [, secondStart] = withRole(layout, "start");
  const isLone = (slot: Filled): boolean =>
    isOfABall(slot) && withRole(layout, slot.role).length === 1;
  const motion = layout.find(
    (slot) => isLone(slot) && (slot.role === "velocity" || slot.role === "end"),
  );
  const order = motion && secondStart ? motion.argument - secondStart.argument : -1;
  const movers =
    order < 0 ? (["a"] as const) : order === 0 ? (["b"] as const) : (["a", "b"] as const);
  return movers.map((mover) =>
    layout.map((slot): Filled => {
      if (!isOfABall(slot)) return slot;
      if (isLone(slot)) return { ...slot, ball: mover, isShared: true };
      return { ...slot, ball: withRole(layout, slot.role)[0] === slot ? "a" : "b" };
    }),
  );
}
