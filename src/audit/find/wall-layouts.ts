// The ways of giving each slot a quantity, such that the function gets one ball and both ends of a wall.
import {
  type Filled,
  type Layout,
  MOST_KEPT,
  VECTOR_ROLES,
  fillings,
  isOfABall,
  withRole,
} from "./layouts.ts";
import type { Usage } from "./shape.ts";
import { type Slot, hasWord } from "./slots.ts";
import type { Target } from "./targets.ts";

const WALL = /^(wall|cushion|rail|barrier)$/;
/** A ball's path is a line or a segment too, so these words only hint at a wall. */
const SEGMENT = /^(seg|segment|line|edge)$/;
const BOX = /^(rect\w*|box|aabb|bounds|brick|plane|capsule)$/;
/** What tells the two ends of one thing apart, as in `p1` and `p2`, or `lineStart` and `lineEnd`. */
const END_MARK = /\d+|start|begin|end|from|to|^[abpq]$|[ab]$/gi;

/** Its name speaks of a wall, so a call that passes only part of a pair is not meant. */
export function isForWalls({ name, run }: Target): boolean {
  return hasWord([name, run.name].join(), WALL);
}

/** A parameter is called a wall, so it is no second ball. */
export function takesAWall(shapes: Usage[]): boolean {
  return shapes.some(({ name, optional }) => !optional && hasWord(name, WALL));
}

export function isNamedForWalls({ name, run }: Target, shapes: Usage[]): boolean {
  const names = [name, run.name, ...shapes.map((shape) => shape.name)].join();
  return (hasWord(names, WALL) || hasWord(names, SEGMENT)) && !hasWord(names, BOX);
}

/** The likeliest first. The ends are never swapped, since that changes nothing but which side is solid. */
export function wallLayouts(slots: Slot[]): Layout[] {
  const widened = slots.map((slot): Slot => {
    const isVector = slot.roles.some((role) => VECTOR_ROLES.includes(role));
    // A ball's x and a wall's x have nothing in common.
    return {
      ...slot,
      field: slot.field && `${slot.argument}.${slot.field}`,
      roles: [...slot.roles, ...(isVector ? (["wallEnd"] as const) : [])],
    };
  });
  const all = fillings(widened, [...VECTOR_ROLES, "wallEnd"]).filter(isWhole);
  const best = Math.max(...all.map(likelihood));
  return all
    .filter((layout) => likelihood(layout) === best)
    .sort((first, second) => gapToRadius(first) - gapToRadius(second))
    .slice(0, MOST_KEPT)
    .map(withOwners);
}

/** One place, motion and size, and two ends. The ball's end never comes before its start, unless a name says so. */
function isWhole(layout: Layout): boolean {
  const count = (...roles: string[]): number =>
    layout.filter(({ role }) => roles.includes(role)).length;
  const [[start], [end]] = [withRole(layout, "start"), withRole(layout, "end")];
  return (
    count("wallEnd") === 2 &&
    count("start") === 1 &&
    count("velocity", "end", "speed") === 1 &&
    count("speed") === count("angle", "direction") &&
    count("radius", "diameter") === 1 &&
    (!end ||
      [start!, end].some(({ roles }) => !(roles.includes("start") && roles.includes("end"))) ||
      layout.indexOf(start!) < layout.indexOf(end))
  );
}

/** How many signs there are that the two ends belong together, and not to the ball. */
function likelihood(layout: Layout): number {
  const ends = withRole(layout, "wallEnd") as [Filled, Filled];
  const [first, second] = ends;
  const ofBall = layout.filter(isOfABall).map(({ argument }) => argument);
  const signs = [
    areTwins(first, second),
    Math.abs(layout.indexOf(first) - layout.indexOf(second)) === 1 ||
      first.argument === second.argument,
    ends.every(({ argument }) => !ofBall.includes(argument)),
    first.argument === second.argument && !ofBall.includes(first.argument),
    ends.every(({ name }) => hasWord(name, WALL) || hasWord(name, SEGMENT)),
  ];
  return signs.filter(Boolean).length;
}

/** A radius is usually given beside the rest of its ball. */
function gapToRadius(layout: Layout): number {
  const at = layout.findIndex(({ role }) => role === "radius" || role === "diameter");
  return [layout[at - 1], layout[at + 1]].some((slot) => slot && isOfABall(slot)) ? 0 : 1;
}

function areTwins(first: Slot, second: Slot): boolean {
  const stems = [first, second].map(({ name }) => name.replace(END_MARK, "#"));
  return !first.isLoose && stems[0] === stems[1] && stems[0]!.includes("#");
}

function withOwners(layout: Layout): Layout {
  // Fields are listed by the alphabet, in which `end` comes before `start`.
  const [first, second] = withRole(layout, "wallEnd").sort(
    (one, other) => Number(one.roles[0] === "end") - Number(other.roles[0] === "end"),
  );
  const isDoubtful = !areTwins(first!, second!);
  return layout.map((slot): Filled => {
    if (slot.role === "wallEnd") return { ...slot, end: slot === first ? 1 : 2, isDoubtful };
    return isOfABall(slot) ? { ...slot, ball: "a" } : slot;
  });
}
