// Any two flat kinds, served by "sweptlab/shapes".
import {
  checkShapes,
  shapesCollide,
  shapesContact,
  shapesTimeOfImpact,
} from "../geometry/any-shapes.ts";
import type { Contact } from "../geometry/contact.ts";
import { tieBy } from "../geometry/convention.ts";
import type { Shape } from "../geometry/shape.ts";
import type { PairKind, ShapeKind } from "./kind.ts";
import { measuresOf } from "./measures.ts";

export function anyPair(a: ShapeKind, b: ShapeKind): PairKind {
  return {
    ...measuresOf(a, b, shapesTimeOfImpact),
    a,
    b,
    second: "b",
    check: checkShapes,
    touches: shapesCollide,
    timeOfImpact: shapesTimeOfImpact,
    contact: shapesContact,
    tieOf(first, second, dt) {
      const touch = shapesContact(first, second, dt);
      if (touch && isSliding(touch, first, second)) return "tangent";
      return tieBy((step) => (step === dt ? touch : shapesContact(first, second, step)), dt);
    },
    query: { name: "timeOfImpact", from: "sweptlab/shapes" },
  };
}

/** It starts on a face, and moves along it. */
function isSliding({ start, normal }: Contact, a: Shape, b: Shape): boolean {
  const [x, y] = [(a.vx ?? 0) - (b.vx ?? 0), (a.vy ?? 0) - (b.vy ?? 0)];
  return start === "touching" && (x !== 0 || y !== 0) && x * normal.x + y * normal.y === 0;
}
