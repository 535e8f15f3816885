// Tells the kind of a shape, and of a pair, from its fields.
import { isSphere } from "../geometry/build.ts";
import { type Capsule, formOf } from "../geometry/shape.ts";
import { anyPair } from "./any-pair.ts";
import { BALL, BALLS } from "./ball/ball.ts";
import { BOX } from "./box/box.ts";
import type { PairKind, Shape, ShapeKind } from "./kind.ts";
import { POLYGON } from "./polygon/polygon.ts";
import { SPHERES } from "./sphere/sphere.ts";
import { CAPSULE } from "./wall/capsule.ts";
import { BALL_AND_WALL, WALL, isStillAndThin } from "./wall/wall.ts";

const KINDS: ShapeKind[] = [BALL, BOX, WALL, CAPSULE, POLYGON];
const SPECIAL: PairKind[] = [BALLS, BALL_AND_WALL];
const PAIRS = KINDS.flatMap((a) =>
  KINDS.map((b) => SPECIAL.find((pair) => pair.a === a && pair.b === b) ?? anyPair(a, b)),
);

/** As a flat shape. What has no form gets the kind that it is most like, whose check then says what is wrong. */
export function kindOf(shape: Shape): ShapeKind {
  const form = formOf(shape);
  if (form === "ball") return BALL;
  if (form === "wall") return isStillAndThin(shape as Capsule) ? WALL : CAPSULE;
  if (form === "polygon") return POLYGON;
  return form === "box" || "width" in Object(shape) ? BOX : BALL;
}

export function pairKindOf(a: Shape, b: Shape): PairKind {
  const [ofA, ofB] = [kindOf(a), kindOf(b)];
  if (ofA === BALL && ofB === BALL) return isSphere(a) && isSphere(b) ? SPHERES : BALLS;
  return PAIRS[KINDS.indexOf(ofA) * KINDS.length + KINDS.indexOf(ofB)]!;
}

/** Two kinds' names, as `--shapes` takes them. */
export type PairName = `${string},${string}`;

// Looked up, since the audit asks for every case.
const NAMES = new Map(PAIRS.map((pair) => [pair, `${pair.a.name},${pair.b.name}` as const]));
const BY_NAME = new Map(Array.from(NAMES, ([pair, name]) => [name, pair]));

/** Spheres go by the name of balls. */
export function nameOfKind(pair: PairKind): PairName {
  return NAMES.get(pair === SPHERES ? BALLS : pair)!;
}

export function pairKindNamed(name: PairName): PairKind {
  return BY_NAME.get(name)!;
}

/** The pairs that the audit can make cases of. */
export const AUDITED = ["ball,ball", "ball,wall", "ball,box", "box,box"] as const;

/** Its own numbers alone. */
export function copyOf<S extends Shape>(kind: ShapeKind<S>, shape: S): S {
  return kind.from(kind.numbersOf(shape));
}

/** As "two balls", or "a ball and a wall". */
export function pairInWords({ a, b }: PairKind): string {
  return a === b ? `two ${a.name.replace(/x$/, "xe")}s` : `a ${a.name} and a ${b.name}`;
}
