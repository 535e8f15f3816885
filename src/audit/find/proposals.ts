// The calls that a function's parameters suggest.
import type { Settings } from "../../judge/settings.ts";
import { SPHERE } from "../../shapes/sphere/sphere.ts";
import { WALL } from "../../shapes/wall/wall.ts";
import { easyCases } from "../generate/easy-cases.ts";
import { type BoxCalls, boxCalls } from "./box-calls.ts";
import { blanksFor, expressionOf } from "./expression.ts";
import { type TrialSetup, tryOn } from "./fit.ts";
import { type Layout, fillings, isOfABall, isPartial, pairLayouts } from "./layouts.ts";
import { bodyOf, functionsReached, namesUsedIn } from "./names-used.ts";
import { foreignShapeIn } from "./names.ts";
import { AT_REST, type Usage, isServed, shapesOf } from "./shape.ts";
import { type Slot, descendants, slotsOf } from "./slots.ts";
import { type Target, classesOf } from "./targets.ts";
import { isForWalls, isNamedForWalls, takesAWall, wallLayouts } from "./wall-layouts.ts";

export interface Proposal {
  expression: string;
  /** The names leave no doubt, so wrong answers are the function's own. */
  isSure: boolean;
  /** It copies its balls, so it could need fields that were not seen. */
  isBlind?: boolean;
  /** It stands in one quantity for two, so a wrong guess could come close. */
  isPartial?: boolean;
  /** It gives one ball both a velocity and an end, which few functions need. */
  isRedundant?: boolean;
  /** It gives the step in milliseconds, or halves a radius, and so must be right on every easy case. */
  isUnusual?: boolean;
}

export interface Proposed {
  /** The likeliest first. */
  proposals: Proposal[];
  /** It was seen to take places, a motion and a size, as a detector does. */
  takesAll: boolean;
  /** It takes only part of a pair, as a test of a ray against a circle does. */
  takesPart?: boolean;
  /** It can be given two balls without giving one of them both a velocity and an end. */
  takesPair?: boolean;
}

/** What a function may be: a test of two balls, of a ball and a wall, or of a box. */
export interface Possibilities {
  asPair(this: void): Proposed;
  asWall(this: void): Proposed;
  /** There if it reads a box. */
  asBox?: Proposed & Omit<BoxCalls, "calls">;
  /** Its names speak of a wall. */
  suggestsWall: boolean;
  /** A shape that it reads, and that the audit does not have. */
  foreign?: string;
  /** Something to fill in, if nothing fits. */
  blanks: string;
}

const MOST_CLASSES = 4;
/** So many of the likeliest layouts are also tried with the step in milliseconds. */
const IN_MILLISECONDS = 4;

const SERVED_SPHERE = SPHERE.served!({ x: 0, y: 0, z: 0, vx: 0, vy: 0, vz: 0, r: 0 }, 1);
const SERVED_WALL = WALL.served!({ x1: 0, y1: 0, x2: 0, y2: 0 }, 1);
const NAMELESS: Usage = { name: "", optional: true, parts: [] };

export function propose(target: Target, settings: Settings, setup: TrialSetup): Possibilities {
  const { scope, guard, sourceOf } = setup;
  const classes = classesOf(scope, target);
  const code = [target.run, ...functionsReached(bodyOf(target.run), scope)].map(bodyOf);
  const fields = [...new Set(code.flatMap((body) => [...namesUsedIn(body, true)]))];
  const instances = { classes, constructs: true, sourceOf, fields };
  let first = shapesOf(target, instances, guard);
  // Code for any shapes looks for corners and for a wall's ends, and does without them.
  const { field } = foreignShapeIn(first) ?? {};
  if (field && takesBalls(target, settings, setup))
    first = shapesOf(target, { ...instances, absent: [field, ...WALL.fields] }, guard);
  const views = [first];
  // Where instances are needed, another class may be meant, or a constructor may not take all.
  if (first.flatMap(descendants).some(({ className }) => className)) {
    for (const preferred of [...classes].slice(0, MOST_CLASSES)) {
      const reordered = new Map([preferred, ...classes]);
      views.push(
        ...[true, false].map((constructs) =>
          shapesOf(target, { ...instances, classes: reordered, constructs }, guard),
        ),
      );
    }
  }
  const isToldOfWall = settings.shapes === "ball,wall";
  const suggestsWall = isNamedForWalls(target, first);
  const proposed = (plain: Proposal[], layoutsOf: (slots: Slot[]) => Layout[]): Proposed => {
    const laidOut = views.flatMap((shapes) => byLayout(target, shapes, layoutsOf(slotsOf(shapes))));
    const all = plain[0]?.isSure ? plain : [...plain, ...laidOut];
    return {
      proposals: distinct(all),
      takesAll: laidOut.length > 0,
      takesPart: !plain[0]?.isSure && laidOut.every((each) => each.isPartial),
      takesPair: laidOut.some((each) => !each.isRedundant),
    };
  };
  const boxes = views.flatMap((shapes) => boxCalls(target, shapes, settings) ?? []);
  const calls = boxes.flatMap((each) => each.calls);
  return {
    asBox: boxes[0] && {
      ...(boxes.find((each) => each.calls.length > 0) ?? boxes[0]),
      proposals: distinct(calls),
      takesAll: calls.length > 0,
    },
    asPair() {
      if (takesAWall(first)) return { proposals: [], takesAll: false };
      return proposed(withPlain(["a", "b"], target, first, settings.dt), (slots) =>
        pairLayouts(slots).filter((layout) => !(isPartial(layout) && isForWalls(target))),
      );
    },
    asWall() {
      const wallAt = first.findIndex(isServedWall);
      const names = wallAt === 0 ? ["wall", "a"] : ["a", "wall"];
      const plain = wallAt >= 0 || isToldOfWall ? withPlain(names, target, first, settings.dt) : [];
      const { proposals, takesAll } = proposed(plain, wallLayouts);
      // A box has an x1 and an x2 too, so with no word of a wall, only the answers can show one.
      const mayBeSure = suggestsWall || isToldOfWall;
      return {
        proposals: proposals.map((each) => ({ ...each, isSure: each.isSure && mayBeSure })),
        takesAll,
      };
    },
    suggestsWall,
    foreign: foreignShapeIn(first)?.words,
    blanks: blanksFor(target, first),
  };
}

function distinct(all: Proposal[]): Proposal[] {
  return all.filter(
    (each, at) => all.findIndex(({ expression }) => expression === each.expression) === at,
  );
}

/** Whether it says both yes and no when it is simply given two balls. */
function takesBalls({ name }: Target, settings: Settings, setup: TrialSetup): boolean {
  const cases = easyCases({ ...settings, shapes: "ball,ball" });
  const fit = tryOn(`${name}(a, b, dt)`, cases, setup);
  return "errors" in fit && fit.samples.length === cases.length && new Set(fit.verdicts).size > 1;
}

/** A layout, and its unusual forms: a lone radius that stands for each ball's, and a step in milliseconds. */
function formsOf(layout: Layout, rank: number): Layout[] {
  const mayDiffer = layout.filter(
    ({ role, isShared }) =>
      (role === "radius" && isShared) || (role === "dt" && rank < IN_MILLISECONDS),
  );
  return [
    layout,
    ...mayDiffer.map((slot) => layout.with(layout.indexOf(slot), { ...slot, isUnusual: true })),
  ];
}

const isUnusual = (layout: Layout): boolean => layout.some((slot) => slot.isUnusual);

function byLayout(target: Target, shapes: Usage[], layouts: Layout[]): Proposal[] {
  const meanings = new Set(
    layouts.map((layout) => expressionOf(target, shapes, layout.filter(isOfABall))),
  );
  const leavesNoDoubt = (layout: Layout): boolean =>
    meanings.size === 1 &&
    layout.every((slot) => {
      if (slot.role === "wallEnd") return !slot.isDoubtful;
      if (isOfABall(slot)) return !slot.isShared && slot.role !== "angle";
      const { isNumber, optional } = slot.shapes[0]!;
      return slot.roles.length === 1 || (slot.field === undefined && (optional || !isNumber));
    });
  return layouts.flatMap(formsOf).map((layout) => ({
    expression: expressionOf(target, shapes, layout),
    isSure: leavesNoDoubt(layout) && !isUnusual(layout),
    isUnusual: isUnusual(layout),
    isPartial: isPartial(layout),
    isRedundant: ["velocity", "end"].every((wanted) => layout.some(({ role }) => role === wanted)),
  }));
}

/** `detect(a, b)` or `detect(a, wall)`, by those `names`, with whatever follows them. */
function withPlain(
  names: string[],
  target: Target,
  shapes: Usage[],
  variesDt: boolean,
): Proposal[] {
  const [a = NAMELESS, b = NAMELESS, ...rest] = shapes;
  if (target.methodOf || a.isNumber || b.isNumber) return [];
  if (variesDt && rest.length === 0) rest.push(NAMELESS);
  const isSure = [a, b].every((shape, at) =>
    names[at] === "wall"
      ? isServedWall(shape)
      : isServed(shape, SERVED_SPHERE) && !AT_REST.test(shape.name),
  );
  // An optional argument is no part of the pair, whatever it is called.
  const slots = slotsOf(rest).map((slot): Slot => ({
    ...slot,
    isLoose: false,
    roles: slot.shapes[0]!.optional ? [...slot.roles, "nothing", "dt"] : slot.roles,
  }));
  const readsAVector = slots.some(({ shapes }) => shapes.length > 1);
  const layouts = readsAVector ? [] : fillings(slots).filter((layout) => !layout.some(isOfABall));
  const passesDt = (layout: Layout): number =>
    Number(variesDt && layout.some(({ role }) => role === "dt"));
  return layouts
    .sort((first, second) => passesDt(second) - passesDt(first))
    .flatMap(formsOf)
    .map((layout) => ({
      expression: expressionOf(target, [a, b, ...rest], layout, names),
      isSure: isSure && !isUnusual(layout),
      isUnusual: isUnusual(layout),
      isBlind: a.isCopied || b.isCopied,
    }));
}

function isServedWall(shape: Usage): boolean {
  return shape.parts.length > 1 && isServed(shape, SERVED_WALL);
}
