// A normal and a point that a detector claims, each drawn beside the true one.
import type * as Plot from "@observablehq/plot";
import type { Vector } from "../geometry/ball.ts";
import { pointText } from "../shapes/words.ts";
import { rounded } from "../text/format.ts";
import type { LegendEntry } from "./legend.ts";
import { OUTCOME_COLOURS } from "./palette.ts";
import { digitsFor } from "./scene-marks.ts";
import { type View, arrowMark, circleMark } from "./view.ts";

export const CLAIMED = OUTCOME_COLOURS.missed;
const TRUE = "#007a5a";
/** In pixels. The true arrow is longer, so that both show where they nearly agree. */
const ARROW = { true: 64, claimed: 48 };

/** In the plane of the chart. For spheres, z is how far it lies out of that plane. */
type Seen = Vector & { z?: number };

interface Drawing {
  legend: LegendEntry[];
  marks: Plot.Markish[];
}

export function isDrawable(vector: Vector | undefined): vector is Vector {
  return !!vector && Number.isFinite(vector.x) && Number.isFinite(vector.y);
}

export function normals(view: View, from: Vector, claimed?: Seen, truth?: Seen): Drawing {
  const arrow = (normal: Vector, pixels: number, stroke: string): Plot.Markish => {
    const scale = pixels / view.pixelsPerUnit / Math.hypot(normal.x, normal.y);
    const tip = { x: from.x + scale * normal.x, y: from.y + scale * normal.y };
    return isDrawable(tip) ? arrowMark(from, tip, { stroke, strokeWidth: 2 }) : null;
  };
  const { legend, marks }: Drawing = { legend: [], marks: [] };
  if (truth) {
    legend.push({ label: `true normal ${pointText(truth)}`, colour: TRUE });
    marks.push(arrow(truth, ARROW.true, TRUE));
  }
  if (claimed) {
    const off = truth ? errorOfNormal(claimed, truth) : "";
    legend.push({ label: `claimed normal ${pointText(claimed)}${off}`, colour: CLAIMED });
    marks.push(arrow(claimed, ARROW.claimed, CLAIMED));
  }
  return { legend, marks };
}

/** What is wrong with it, as far as the arrows may not show that. */
function errorOfNormal(claimed: Seen, truth: Seen): string {
  const [u, v] = [claimed, truth].map(({ x, y, z = 0 }) => [x, y, z]) as [number[], number[]];
  const [length, trueLength] = [Math.hypot(...u), Math.hypot(...v)];
  const chord = Math.hypot(...u.map((part, axis) => part / length - v[axis]! / trueLength));
  const degrees = (Math.asin(Math.min(1, chord / 2)) * 360) / Math.PI;
  if (Number.isNaN(degrees)) return "";
  if (Math.abs(length / trueLength - 1) > 10 * chord) return `: of length ${rounded(length, 3)}`;
  const isOutOfPlane = Math.abs(u[2]!) / length > chord / 2;
  return `: ${rounded(degrees, 3)}° off${isOutOfPlane ? ", out of this plane" : ""}`;
}

export function points(view: View, claimed?: Seen, truth?: Seen): Drawing {
  const distance =
    claimed && truth
      ? Math.hypot(claimed.x - truth.x, claimed.y - truth.y, (claimed.z ?? 0) - (truth.z ?? 0))
      : NaN;
  const digits = truth && distance > 0 ? digitsFor(truth, distance) : undefined;
  const { legend, marks }: Drawing = { legend: [], marks: [] };
  if (truth) {
    legend.push({ label: `true point ${pointText(truth, digits)}`, colour: TRUE });
    marks.push(circleMark(view, { ...truth, r: 0 }, { stroke: TRUE, strokeWidth: 2, r: 7 }));
  }
  if (claimed) {
    const off = Number.isNaN(distance) ? "" : `: ${rounded(distance, 3)} away`;
    legend.push({ label: `claimed point ${pointText(claimed, digits)}${off}`, colour: CLAIMED });
    marks.push(circleMark(view, { ...claimed, r: 0 }, { fill: CLAIMED, r: 4 }));
  }
  return { legend, marks };
}
