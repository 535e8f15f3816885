// `margin` and `overlaps: false`: the cells on which either answer will do.
import type { PairKind, Shape } from "../shapes/kind.ts";
import { isSampler } from "../shapes/sampling.ts";
import { isExactQuery } from "./own-functions.ts";

export type Leeway = (a: Shape, b: Shape, dt: number) => boolean;

interface Options {
  margin?: number;
  overlaps?: boolean;
  reference?: object;
}

/** Undefined if neither option is in use. It is asked only about pairs that have passed their check. */
export function leewayOf(
  { margin = 0, overlaps = true, reference }: Options,
  kind: PairKind,
): Leeway | undefined {
  if (!(typeof margin === "number" && margin >= 0 && margin < 1)) {
    throw new RangeError(
      `\`margin\` is a share of the sizes and the step, from 0 up to 1, such as 1e-6. It is not ${JSON.stringify(margin)}.`,
    );
  }
  if (typeof overlaps !== "boolean") throw new TypeError("`overlaps` must be true or false.");
  if (margin > 0 && reference && !isExactQuery(reference) && !isSampler(reference)) {
    throw new TypeError(
      "`margin` is measured on straight paths, and so cannot serve a reference of your own. Remove one of the two.",
    );
  }
  if (margin === 0) return overlaps ? undefined : (a, b) => kind.touches(a, b, 0);

  const [scaleA, scaleB] = [kind.a.scaled ?? kind.a.grown, kind.b.scaled ?? kind.b.grown];
  const touchesGrown = (a: Shape, b: Shape, dt: number, share: number): boolean =>
    kind.touches(scaleA(a, share), scaleB(b, share), dt * (1 + share));
  return (a, b, dt) =>
    touchesGrown(a, b, dt, margin) &&
    (!touchesGrown(a, b, dt, -margin) || (!overlaps && touchesGrown(a, b, 0, margin)));
}
