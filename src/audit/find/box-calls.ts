// The calls of a function that reads a box.
import type { Settings } from "../../judge/settings.ts";
import { BALL } from "../../shapes/ball/ball.ts";
import { BOX } from "../../shapes/box/box.ts";
import type { PairName } from "../../shapes/kinds.ts";
import { type BoxLayout, type Meant, boxLayouts, isBall } from "./box-layouts.ts";
import { BOX_WORD, partsOf, readsABox } from "./box-parts.ts";
import { expressionOf } from "./expression.ts";
import { type Filled, fillings, isOfABall } from "./layouts.ts";
import { type Usage, isServed } from "./shape.ts";
import { type Slot, hasWord, slotsOf } from "./slots.ts";
import type { Target } from "./targets.ts";

export interface BoxCalls {
  /** What it seems to test. */
  shapes: PairName;
  /** The likeliest first. */
  calls: { expression: string; isSure: boolean; isUnusual?: boolean }[];
  /** Its names and its fields disagree on whether a shape is a ball. */
  isInDoubt: boolean;
}

const MOST_LAYOUTS = 8;
const ROUND = /^(balls?|circles?|discs?|spheres?|puck)$/;
const SERVED = {
  ball: BALL.served!({ x: 0, y: 0, vx: 0, vy: 0, r: 0 }, 1),
  box: BOX.served!({ x: 0, y: 0, w: 0, h: 0 }, 1),
};

/** Undefined if it reads no box. */
export function boxCalls(
  target: Target,
  shapes: Usage[],
  settings: Settings,
): BoxCalls | undefined {
  const [slots, names] = [slotsOf(shapes), `${target.name} ${target.run.name}`];
  const parts = partsOf(slots, shapes, names);
  if (!readsABox(parts)) return undefined;
  const all = boxLayouts(parts, shapes);
  const radii = parts.filter(({ meanings }) => meanings.join() === "radius");
  // The width and height are then those of a sprite, or of the world.
  if (radii.length > 1 || (all[0] && isBall(all[0].b))) return undefined;
  const hasBall = all[0] ? isBall(all[0].a) : radii.length > 0;
  const pair = settings.areShapesGiven ? settings.shapes : hasBall ? "ball,box" : "box,box";
  const layouts = all
    .filter(({ a, b }) => !isBall(b) && (pair !== "box,box" || !isBall(a)))
    .slice(0, MOST_LAYOUTS);

  const nameOf = (own: Meant[]): string => shapes[own[0]!.slot.argument]!.name;
  const seemsRound = ({ a }: BoxLayout): boolean =>
    isBall(a)
      ? a.some(({ meanings }) => meanings.includes("diameter") && meanings.length > 1)
      : hasWord(nameOf(a), ROUND) || (hasWord(names, ROUND) && !hasWord(names, BOX_WORD));
  return {
    shapes: pair,
    isInDoubt: !settings.areShapesGiven && layouts.length > 0 && seemsRound(layouts[0]!),
    calls: layouts.flatMap((layout, rank) => {
      const isSure = rank === 0 && layout.oddness < (layouts[1]?.oddness ?? Infinity);
      return callsOf(layout, pair, target, shapes, slots).map((call) => ({
        ...call,
        isSure: isSure && !call.isUnusual,
      }));
    }),
  };
}

function callsOf(
  layout: BoxLayout,
  pair: PairName,
  target: Target,
  shapes: Usage[],
  slots: Slot[],
): Omit<BoxCalls["calls"][number], "isSure">[] {
  const [filled, given] = [[] as Filled[], [] as string[]];
  (["a", "b"] as const).forEach((name, at) => {
    const [parts, kind] = [layout[name], pair.split(",")[at] as keyof typeof SERVED];
    const has = (wanted: string): boolean => parts.some(({ meaning }) => meaning === wanted);
    // Half sizes, and an end beside a centre, are measured from the centre.
    const placed = kind === "box" && (has("half") || has("centre")) ? `byCentre(${name})` : name;
    filled.push(
      ...parts.map((part): Filled => ({
        ...part.slot,
        role: "nothing",
        texts: textsOf(part, name, placed, kind),
      })),
    );
    for (const argument of new Set(parts.map(({ slot }) => slot.argument))) {
      const own = parts.filter(({ slot }) => slot.argument === argument);
      const isWhole = own.length > 1 && !has("start") && isServed(shapes[argument]!, SERVED[kind]);
      if (isWhole) given[argument] = has("place") || has("end") ? placed : name;
    }
  });

  const others = slots
    .filter((slot) => !filled.some((each) => each.shapes === slot.shapes))
    .map((slot): Slot => {
      const roles = slot.roles.filter((role) => !isOfABall({ ...slot, role }));
      return { ...slot, isLoose: false, roles: roles.length > 0 ? roles : ["zero"] };
    });
  return fillings(others)
    .slice(0, MOST_LAYOUTS)
    .flatMap((rest) => {
      const inMilliseconds = rest.map((slot) => ({ ...slot, isUnusual: slot.role === "dt" }));
      const forms = rest.some(({ role }) => role === "dt") ? [rest, inMilliseconds] : [rest];
      return forms.map((form) => ({
        expression: expressionOf(target, shapes, [...filled, ...form], given),
        isUnusual: form !== rest,
      }));
    });
}

/** What a call writes for that part. `placed` is the shape as its x and y are to be read. */
function textsOf(
  { meaning, axis, isEdge }: Meant,
  name: string,
  placed: string,
  kind: string,
): NonNullable<Filled["texts"]> {
  const both = (
    textOn: (axis: string, at: number) => string,
    whole?: string,
  ): NonNullable<Filled["texts"]> => {
    const parts = ["x", "y"].map(textOn);
    return axis ? { parts: [parts[axis === "x" ? 0 : 1]!] } : { parts, whole };
  };
  const vector = (path: string) => both((each) => `${path}.${each}`, path);
  if (meaning === "velocity") return both((each) => `${name}.v${each}`, `${name}.vel`);
  if (meaning === "end") return vector(`${placed}.end`);
  if (meaning === "place" || meaning === "start" || (meaning === "centre" && kind === "ball"))
    return both((each) => `${placed}.${each}`, `${placed}.pos`);
  if (kind === "ball") {
    if (meaning === "min" || meaning === "max")
      return both((each) => `${name}.${each} ${meaning === "min" ? "-" : "+"} ${name}.r`);
    return both(() => `${meaning === "size" || meaning === "diameter" ? "2 * " : ""}${name}.r`);
  }
  if (meaning === "size" || meaning === "half")
    return both(
      (_, at) => `${name}.${meaning === "half" ? "h" : ""}${"wh"[at]}`,
      `${name}.${meaning}`,
    );
  const edges = meaning === "min" ? ["left", "top"] : ["right", "bottom"];
  return isEdge ? both((_, at) => `${name}.${edges[at]}`) : vector(`${name}.${meaning}`);
}
