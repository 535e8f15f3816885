// Any two flat kinds, served by "sweptlab/shapes".
import {
  checkShapes,
  shapesCollide,
  shapesContact,
  shapesTimeOfImpact,
} from "../geometry/any-shapes.ts";
import { tieBy } from "../geometry/convention.ts";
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
    tieOf: (first, second, dt) => tieBy((step) => shapesContact(first, second, step), dt),
    query: { name: "timeOfImpact", from: "sweptlab/shapes" },
  };
}
