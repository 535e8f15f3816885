// Draws an outline: a circle, or a convex polygon that may be rounded.
import * as Plot from "@observablehq/plot";
import type { CurveFactory } from "d3";
import type { Vector } from "../geometry/ball.ts";
import { type Outline, pointsAt, squareBetween } from "../shapes/outline.ts";
import { type View, circleMark, reachOf } from "./view.ts";

/** In pixels. A shorter face has no direction to speak of. */
const SHORTEST_FACE = 0.01;

export function outlineMark(
  view: View,
  outline: Outline,
  time: number,
  style: Plot.MarkOptions,
): Plot.Markish {
  const points = partNear(view, pointsAt(outline, time), outline.r).filter(
    (point, at, all) =>
      Math.sqrt(squareBetween(point, all.at(at - 1)!)) * view.pixelsPerUnit > SHORTEST_FACE,
  );
  if (points.length < 2)
    return circleMark(view, { ...pointsAt(outline, time)[0]!, r: outline.r }, style);
  const curve = rounded(outline.r * view.pixelsPerUnit);
  return Plot.line(points, { x: "x", y: "y", curve, clip: true, ...style });
}

/** Cuts off what lies too far outside the view to show, one side at a time (Sutherland and Hodgman). */
function partNear(view: View, points: Vector[], radius: number): Vector[] {
  let kept = points;
  for (const axis of ["x", "y"] as const) {
    for (const way of [-1, 1]) {
      const beyond = (point: Vector): number =>
        way * (point[axis] - view.centre[axis]) - reachOf(view) - radius;
      kept = kept.flatMap((to, at, all) => {
        const from = all.at(at - 1)!;
        const [inner, outer] = beyond(to) <= 0 ? [to, from] : [from, to];
        const share = beyond(inner) / (beyond(inner) - beyond(outer));
        const crossing = {
          x: inner.x + share * (outer.x - inner.x),
          y: inner.y + share * (outer.y - inner.y),
        };
        return [
          ...(beyond(from) <= 0 === beyond(to) <= 0 ? [] : [crossing]),
          ...(beyond(to) <= 0 ? [to] : []),
        ];
      });
    }
  }
  return kept;
}

/** A closed line that keeps `radius` pixels outside its points. */
function rounded(radius: number): CurveFactory {
  return (path) => {
    const points: Vector[] = [];
    function lineEnd(): void {
      const area = points.reduce(
        (sum, to, at) => sum + (points.at(at - 1)!.x - to.x) * (points.at(at - 1)!.y + to.y),
        0,
      );
      if (area < 0) points.reverse();
      const outwards = points.map((to, at) =>
        Math.atan2(points.at(at - 1)!.x - to.x, to.y - points.at(at - 1)!.y),
      );
      points.forEach(({ x, y }, at) => {
        const [from, to] = [outwards[at]!, outwards[(at + 1) % points.length]!];
        const start = [x + radius * Math.cos(from), y + radius * Math.sin(from)] as const;
        if (at === 0) path.moveTo(...start);
        else path.lineTo(...start);
        // Rounding must not make a full circle of a corner that does not turn.
        path.arc(
          x,
          y,
          radius,
          from,
          from + Math.abs(Math.atan2(Math.sin(to - from), Math.cos(to - from))),
        );
      });
      path.closePath();
    }
    const nothing = (): void => {};
    return {
      areaStart: nothing,
      areaEnd: nothing,
      lineStart: nothing,
      point: (x, y) => void points.push({ x, y }),
      lineEnd,
    };
  };
}
