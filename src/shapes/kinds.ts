// Tells the kind of a shape, and of a pair, from its fields.
import { isSphere, isWall } from "../geometry/build.ts";
import { BALL, BALLS } from "./ball/ball.ts";
import type { PairKind, Shape, ShapeKind } from "./kind.ts";
import { SPHERES } from "./sphere/sphere.ts";
import { BALL_AND_WALL, WALL } from "./wall/wall.ts";

/** As a flat shape. Whatever is nothing else counts as a ball, whose check then says what is wrong. */
export function kindOf(shape: Shape): ShapeKind {
  return isWall(shape) ? WALL : BALL;
}

export function pairKindOf(a: Shape, b: Shape): PairKind {
  if (kindOf(b) === WALL) return BALL_AND_WALL;
  return isSphere(a) && isSphere(b) ? SPHERES : BALLS;
}

/** The pairs that the audit can make cases of, by their names in `--shapes`. */
export const AUDITED: Record<AuditedShapes, PairKind> = {
  "ball,ball": BALLS,
  "ball,wall": BALL_AND_WALL,
};

export type AuditedShapes = "ball,ball" | "ball,wall";

export function nameOfKind({ a, b }: PairKind): AuditedShapes {
  return `${a.name},${b.name}` as AuditedShapes;
}

/** Its own numbers alone. */
export function copyOf<S extends Shape>(kind: ShapeKind<S>, shape: S): S {
  return kind.from(kind.numbersOf(shape));
}

/** As "two balls", or "a ball and a wall". */
export function pairInWords({ a, b }: PairKind): string {
  return a === b ? `two ${a.name.replace(/x$/, "xe")}s` : `a ${a.name} and a ${b.name}`;
}
