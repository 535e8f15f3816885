// Tells whether a function is flat, works on the floor, or is for spheres.
import { type Settings, planeWithDepth } from "../../judge/settings.ts";
import type { Case } from "../../shapes/case.ts";
import { FLOOR, XY_PLANE } from "../../shapes/sphere/plane.ts";
import { easyCases } from "../generate/easy-cases.ts";
import { type Fit, type TrialSetup, ignores, inPlane, tryOn } from "./fit.ts";

export type Space = Pick<Settings, "spheres" | "floor" | "flat" | "shapes">;

const PLANES = { z: XY_PLANE, y: FLOOR };

/** `first` is how the call did on easy cases. An axis that is read and ignored lets balls through, so it must be declared. */
export function spaceOf(expression: string, first: Fit, given: Settings, setup: TrialSetup): Space {
  const { shapes, spheres } = given;
  const space = { shapes, spheres, floor: false, flat: false };
  const cases = easyCases(given);
  if (!planeWithDepth(given) || spheres || !(first.plane || reads("z", expression, cases, setup)))
    return space;
  const ignored = (["y", "z"] as const).filter((axis) =>
    ignores(axis, expression, inPlane(PLANES[axis], cases), setup),
  );
  const floor = ignored.join() === "y";
  if (floor && !reads("y", expression, cases, setup)) return { ...space, floor };
  if (given.flat) return { ...space, floor, flat: true };
  if (ignored.length === 0) return { ...space, spheres: true };
  throw new TypeError(
    `It reads ${ignored.at(-1)}, but its answers never depend on it. Is it meant to ignore that axis?\n` +
      "If it is, say --flat. If it is for three dimensions, say --spheres.",
  );
}

/** Whether the code asks for an axis by name. To copy a ball, or to run through a vector, is not to ask. */
function reads(axis: "y" | "z", expression: string, cases: Case[], setup: TrialSetup): boolean {
  let isRead = false;
  const $watch = (ball: Record<"pos" | "vel" | "end", object>): void => {
    for (const holder of [ball, ball.pos, ball.vel, ball.end]) {
      for (const name of [axis, `v${axis}`].filter((each) => Object.hasOwn(holder, each))) {
        let value: unknown = Reflect.get(holder, name);
        Object.defineProperty(holder, name, {
          enumerable: false,
          get: () => ((isRead = true), value),
          set: (given: unknown) => {
            value = given;
          },
        });
      }
      if (holder !== ball && axis === "z") Object.defineProperty(holder, "length", { value: 2 });
    }
  };
  const watching = { ...setup, scope: { ...setup.scope, $watch } };
  // The result is dropped: it may hold a ball, and to list its fields would be to ask.
  tryOn(
    `$watch(a), $watch(b), (${expression}\n), out = null`,
    inPlane(PLANES[axis], cases),
    watching,
  );
  return isRead;
}
