// A normal and a point that a detector claims, each drawn beside the true one.
import type * as Plot from "@observablehq/plot";
import type { Vector } from "../geometry/ball.ts";
import { rounded } from "../text/format.ts";
import type { LegendEntry } from "./legend.ts";
import { OUTCOME_COLOURS } from "./palette.ts";
import { digitsFor, pointText } from "./scene-balls.ts";
import { type View, arrowMark, circleMark } from "./view.ts";

export const CLAIMED = OUTCOME_COLOURS.missed;
const TRUE = "#007a5a";
/** In pixels. The true arrow is longer, so that both show where they nearly agree. */
const ARROW = { true: 64, claimed: 48 };

interface Drawing {
  legend: LegendEntry[];
  marks: Plot.Markish[];
}

export function isDrawable(vector: Vector | undefined): vector is Vector {
  return !!vector && Number.isFinite(vector.x) && Number.isFinite(vector.y);
}

export function normals(view: View, from: Vector, claimed?: Vector, truth?: Vector): Drawing {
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
    const angle = truth ? degreesBetween(claimed, truth) : NaN;
    const off = Number.isNaN(angle) ? "" : `: ${rounded(angle, 3)}° off`;
    legend.push({ label: `claimed normal ${pointText(claimed)}${off}`, colour: CLAIMED });
    marks.push(arrow(claimed, ARROW.claimed, CLAIMED));
  }
  return { legend, marks };
}

/** NaN if either has no direction. */
function degreesBetween(u: Vector, v: Vector): number {
  const [cross, dot] = [u.x * v.y - u.y * v.x, u.x * v.x + u.y * v.y];
  return cross === 0 && dot === 0 ? NaN : (Math.atan2(Math.abs(cross), dot) * 180) / Math.PI;
}

export function points(view: View, claimed?: Vector, truth?: Vector): Drawing {
  const distance = claimed && truth ? Math.hypot(claimed.x - truth.x, claimed.y - truth.y) : NaN;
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
