// The calls that a function's parameters suggest.
import { serve } from "../../judge/call.ts";
import type { TrialSetup } from "./fit.ts";
import { expressionOf } from "./expression.ts";
import { type Layout, fillings, isOfABall, isPartial, layoutsOf, roughLayout } from "./layouts.ts";
import { AT_REST, type Shape, shapesOf } from "./shape.ts";
import { type Slot, descendants, slotsOf } from "./slots.ts";
import type { Callable, Target } from "./targets.ts";

export interface Proposal {
  expression: string;
  /** The names leave no doubt, so wrong answers are the function's own. */
  isSure: boolean;
  /** It copies its balls, so it could need fields that were not seen. */
  isBlind?: boolean;
  /** It stands in one quantity for two, so a wrong guess could come close. */
  isPartial?: boolean;
}

export interface Proposed {
  /** The likeliest first. */
  proposals: Proposal[];
  /** It was seen to take places, a motion and a size, as a detector does. */
  takesAPair: boolean;
  /** Something to edit, if nothing fits. */
  rough: string;
}

const MOST_CLASSES = 4;
/** How many of the likeliest calls are also tried with another unit of time. */
const IN_OTHER_UNITS = 4;

const SPHERE = serve({ x: 0, y: 0, z: 0, vx: 0, vy: 0, vz: 0, r: 0 }, 1);

export function propose(
  target: Target,
  classes: Map<string, Callable>,
  variesDt: boolean,
  { guard, sourceOf }: TrialSetup,
): Proposed {
  const first = shapesOf(target, { classes, constructs: true, sourceOf }, guard);
  const views = [first];
  // Where instances are needed, another class may be meant, or a constructor may not take all.
  if (first.flatMap(descendants).some(({ className }) => className)) {
    for (const preferred of [...classes].slice(0, MOST_CLASSES)) {
      const reordered = new Map([preferred, ...classes]);
      views.push(
        ...[true, false].map((constructs) =>
          shapesOf(target, { classes: reordered, constructs, sourceOf }, guard),
        ),
      );
    }
  }
  const plain = target.methodOf ? [] : withPlainBalls(target, first, variesDt);
  const laidOut = views.flatMap((shapes) => byLayout(target, shapes));
  const likely = plain[0]?.isSure ? plain : [...plain, ...laidOut];
  const all = [...likely, ...likely.slice(0, IN_OTHER_UNITS).map(inMilliseconds)];
  const proposals = all.filter(
    (each, at) => all.findIndex(({ expression }) => expression === each.expression) === at,
  );
  return {
    proposals,
    takesAPair: laidOut.length > 0,
    rough: expressionOf(target, first, roughLayout(slotsOf(first))),
  };
}

/** Many a game's step is in milliseconds, while its speeds are for a second. */
function inMilliseconds(proposal: Proposal): Proposal {
  return {
    ...proposal,
    isSure: false,
    expression: proposal.expression.replace(/(?<=[(,:] ?)dt(?=[,)]| })/, "1000 * dt"),
  };
}

function byLayout(target: Target, shapes: Shape[]): Proposal[] {
  const layouts = layoutsOf(slotsOf(shapes));
  const meanings = new Set(
    layouts.map((layout) => expressionOf(target, shapes, layout.filter(isOfABall))),
  );
  const leavesNoDoubt = (layout: Layout): boolean =>
    meanings.size === 1 &&
    layout.every((slot) => {
      if (isOfABall(slot)) return !slot.isShared && slot.role !== "angle";
      const { isNumber, optional } = slot.shapes[0]!;
      return slot.roles.length === 1 || (slot.field === undefined && (optional || !isNumber));
    });
  return layouts.flatMap((layout) => {
    const expression = expressionOf(target, shapes, layout);
    const proposal = {
      expression,
      isSure: leavesNoDoubt(layout),
      isPartial: isPartial(layout),
    };
    // A lone radius is the sum of the two, or else that of each.
    const halved = { ...proposal, expression: expression.replace("a.r + b.r", "(a.r + b.r) / 2") };
    return halved.expression === expression ? [proposal] : [proposal, halved];
  });
}

/** `detect(a, b)`, with whatever follows the balls. */
function withPlainBalls(target: Target, shapes: Shape[], variesDt: boolean): Proposal[] {
  const nameless: Shape = { name: "", optional: true, parts: [] };
  const [a = nameless, b = nameless, ...rest] = shapes;
  if (a.isNumber || b.isNumber) return [];
  if (variesDt && rest.length === 0) rest.push(nameless);
  const isSure = [a, b].every((ball) => isServed(ball, SPHERE) && !AT_REST.test(ball.name));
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
    .map((layout) => ({
      expression: expressionOf(target, [a, b, ...rest], layout, ["a", "b"]),
      isSure,
      isBlind: a.isCopied || b.isCopied,
    }));
}

function isServed({ parts, isNumber, className }: Shape, value: unknown): boolean {
  if (typeof value !== "object") return value !== undefined && parts.length === 0;
  return (
    !isNumber && !className && parts.every((part) => isServed(part, Reflect.get(value!, part.name)))
  );
}
