import type * as Plot from "@observablehq/plot";
import type { Vector } from "../geometry/ball.ts";
import { caseOf, kindOfCase, outlinesOf } from "../shapes/ask.ts";
import type { Plane } from "../shapes/case.ts";
import type { PairKind, PairOf } from "../shapes/kind.ts";
import { copyOf, pairKindOf } from "../shapes/kinds.ts";
import {
  type Outline,
  centreOf,
  nearestBetween,
  pointsAt,
  squareBetween,
} from "../shapes/outline.ts";
import { pointText } from "../shapes/words.ts";
import { digitsToTell, rounded } from "../text/format.ts";
import { type Chart, type Heading, chart, checkOptions } from "./chart.ts";
import type { LegendEntry } from "./legend.ts";
import { outlineMark } from "./outline-mark.ts";
import { BALL_COLOURS, INK } from "./palette.ts";
import { CLAIMED, isDrawable, normals, points } from "./scene-claims.ts";
import { circlesOf, closestMoment, isGround, landmarksOf } from "./scene-frame.ts";
import { digitsFor, isBareWall, pairMarks, touchMarks } from "./scene-marks.ts";
import { type Circle, drawView, viewAround } from "./view.ts";

export interface SceneOptions extends Heading {
  dt?: number;
  /** True frames the balls as they touch, or else pass closest. A number magnifies that, about the touch. */
  zoom?: boolean | number;
  /** A time of impact to mark beside the true one. */
  claimed?: number | null;
  /** @internal */
  claimedNormal?: Vector;
  /** @internal The caller gives it, since authors read a normal either way round. */
  trueNormal?: Vector;
  /** @internal */
  claimedPoint?: Vector;
  /** @internal The caller gives it, since a point may be the touch or either centre. */
  truePoint?: Vector;
}

/** Any two shapes, their paths over one step, and where they really first touch. */
export function scene([first, second]: PairOf, options: SceneOptions): Chart {
  const { dt: step = 1, zoom = false, ...rest } = options ?? {};
  const { claimedNormal, trueNormal, claimedPoint, truePoint, ...known } = rest;
  const kind = pairKindOf(first, second);
  kind.check(first, second, step);
  const seen = caseOf({ a: copyOf(kind.a, first), b: copyOf(kind.b, second), dt: step });
  const outlines = outlinesOf(seen);
  const touch = kindOfCase(seen).contact(seen.a, seen.b, step);
  const closest = closestMoment(...outlines, step);
  const moment = touch?.time ?? closest;
  // An endless step is drawn until well past the action.
  const dt = step < Infinity ? step : 2 * (outlines.some(isGround) ? moment : closest) || 1;
  const [movers, grounds] = [outlines.filter((each) => !isGround(each)), outlines.filter(isGround)];
  checkOptions("scene", known, ["dt", "zoom", "claimed"]);
  if (zoom !== false && !(Number(zoom) > 0))
    throw new RangeError(`zoom must be true, or a number above 0, not ${zoom}.`);
  const claimed = Number.isFinite(options?.claimed) ? options.claimed! : undefined;
  const at = (time: number | undefined): Circle[] =>
    time === undefined ? [] : movers.flatMap((each) => circlesOf(each, time));

  return chart(options, (document, width) => {
    const action = [...(zoom ? at(moment) : [...at(0), ...at(dt)]), ...at(claimed)];
    const dots = [claimedPoint, truePoint].filter(isDrawable).map(({ x, y }) => ({ x, y, r: 0 }));
    let view = viewAround(
      [...action, ...grounds.flatMap((each) => landmarksOf(each, at(moment), action)), ...dots],
      width,
    );
    if (Number(zoom) !== 1 && zoom) {
      view = {
        ...view,
        centre: touch?.point ?? view.centre,
        pixelsPerUnit: view.pixelsPerUnit * Number(zoom),
      };
    }
    const legend = legendOf(kind, [first, second], outlines);
    if (touch)
      legend.push({ label: `first touch, at t = ${timeText(touch.time, claimed)}`, colour: INK });
    else if (zoom) legend.push({ label: `closest, at t = ${rounded(moment)}`, colour: INK });
    if (claimed !== undefined)
      legend.push({ label: claimLabel(claimed, touch?.time), colour: CLAIMED });
    const claims = [
      normals(
        view,
        touch?.point ?? centreOf({ points: pointsAt(outlines[0], moment) }),
        claimedNormal,
        trueNormal,
      ),
      points(view, claimedPoint, truePoint),
    ];
    const drawnAt = (time: number | undefined, style: Plot.MarkOptions): Plot.Markish =>
      time === undefined ? [] : movers.map((each) => outlineMark(view, each, time, style));
    const marks = [
      ...pairMarks(view, outlines, dt, moment),
      touchMarks(view, movers, touch),
      zoom && !touch ? drawnAt(moment, { stroke: INK, strokeWidth: 1 }) : null,
      drawnAt(claimed, { stroke: CLAIMED, strokeWidth: 2, strokeDasharray: "2 3" }),
      ...claims.flatMap((claim) => claim.marks),
    ];
    const shown = zoom
      ? `A close view; ${movers.length > 1 ? "the lines are the centres' paths" : "the thin line is the centre's path"}.`
      : "Filled: the start. Dashed: the end of the step.";
    return {
      picture: drawView(document, view, marks, seen.plane && axesOf(seen.plane)),
      legend: [...legend, ...claims.flatMap((claim) => claim.legend)],
      note: `${seen.plane ? "The spheres are drawn in the plane of their relative motion. " : ""}${shown}${touch ? "" : " They do not touch."}`,
    };
  });
}

function legendOf(kind: PairKind, shapes: PairOf, [a, b]: Outline[]): LegendEntry[] {
  const [onA, onB] = nearestBetween(a!.points, b!.points);
  const apart = Math.hypot(onB.x - onA.x, onB.y - onA.y, a!.r + b!.r) || Infinity;
  return (["a", "b"] as const).map((name, at) => {
    const [first, second] = [a, b][at]!.points;
    // Its own corners must be told apart too.
    const ownDigits = second
      ? digitsFor(first!, Math.sqrt(squareBetween(first!, second)) || Infinity)
      : 0;
    const digits = Math.max(digitsFor(onA, apart), ownDigits);
    const label = [a!, b!].some(isBareWall) && kind.a !== kind.b ? kind[name].name : name;
    const text = kind[name].inWords(shapes[at]!, (point) => pointText(point, digits));
    return { label: `${label}: ${text}`, colour: BALL_COLOURS[name] };
  });
}

function axesOf(plane: Plane): Record<keyof Vector, string> {
  const [x, y] = plane.map((axis) => "xyz"[axis.indexOf(1)]);
  return x && y ? { x, y } : { x: "along the line from a to b", y: "across it" };
}

/** With enough digits to tell it from the other time. */
function timeText(time: number, other: number | undefined): string {
  return rounded(time, digitsToTell(time, other));
}

function claimLabel(claimed: number, time: number | undefined): string {
  const error = time === undefined ? 0 : claimed - time;
  const off = error === 0 ? "" : `: ${rounded(Math.abs(error), 2)} ${error > 0 ? "late" : "early"}`;
  return `claimed, at t = ${timeText(claimed, time)}${off}`;
}
