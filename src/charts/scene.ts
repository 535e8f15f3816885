import type * as Plot from "@observablehq/plot";
import { type Ball, type Vector, checkPair } from "../geometry/ball.ts";
import { isSphere, isWall, moved } from "../geometry/build.ts";
import type { Wall } from "../geometry/wall-face.ts";
import type { Plane } from "../judge/case.ts";
import { inItsPlane } from "../judge/space.ts";
import { digitsToTell, rounded } from "../text/format.ts";
import { type Chart, type Heading, chart, checkOptions } from "./chart.ts";
import { INK } from "./palette.ts";
import { touchMarks, twoBalls } from "./scene-balls.ts";
import { CLAIMED, isDrawable, normals, points } from "./scene-claims.ts";
import { ballAndWall } from "./scene-wall.ts";
import { circleMark, drawView, viewAround } from "./view.ts";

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

/** Two balls, two spheres, or a ball and a wall, their paths over one step, and where they really first touch. */
export function scene(
  [first, second]: readonly [a: Ball, b: Ball | Wall],
  options: SceneOptions,
): Chart {
  const spheres =
    !isWall(second) && isSphere(first) && isSphere(second) ? { a: first, b: second } : undefined;
  if (spheres) checkPair(spheres.a, spheres.b, 1, 3);
  const seen = spheres && inItsPlane({ ...spheres, dt: 1 });
  const { a, b } = seen ?? { a: first, b: second };
  const { dt: step = 1, zoom = false, ...rest } = options ?? {};
  const { claimedNormal, trueNormal, claimedPoint, truePoint, ...known } = rest;
  const cast = isWall(b) ? ballAndWall(a, b, step) : twoBalls(a, b, step, spheres);
  const { dt, touch, moment, balls } = cast;
  checkOptions("scene", known, ["dt", "zoom", "claimed"]);
  if (zoom !== false && !(Number(zoom) > 0))
    throw new RangeError(`zoom must be true, or a number above 0, not ${zoom}.`);
  const claimed = Number.isFinite(options?.claimed) ? options.claimed! : undefined;
  const at = (time: number | undefined): Ball[] =>
    time === undefined ? [] : balls.map((ball) => moved(ball, time));

  return chart(options, (document, width) => {
    const action = [...(zoom ? at(moment) : [...balls, ...at(dt)]), ...at(claimed)];
    const dots = [claimedPoint, truePoint].filter(isDrawable).map(({ x, y }) => ({ x, y, r: 0 }));
    let view = viewAround([...action, ...cast.landmarks(action), ...dots], width);
    if (Number(zoom) !== 1 && zoom) {
      view = {
        ...view,
        centre: touch?.point ?? view.centre,
        pixelsPerUnit: view.pixelsPerUnit * Number(zoom),
      };
    }
    const legend = [...cast.legend];
    if (touch)
      legend.push({ label: `first touch, at t = ${timeText(touch.time, claimed)}`, colour: INK });
    else if (zoom) legend.push({ label: `closest, at t = ${rounded(moment)}`, colour: INK });
    if (claimed !== undefined)
      legend.push({ label: claimLabel(claimed, touch?.time), colour: CLAIMED });
    const claims = [
      normals(view, touch?.point ?? moved(a, moment), claimedNormal, trueNormal),
      points(view, claimedPoint, truePoint),
    ];
    const outlines = (time: number | undefined, style: Plot.DotOptions): Plot.Markish =>
      at(time).map((ball) => circleMark(view, ball, style));
    const marks = [
      ...cast.marks(view),
      touchMarks(view, balls, touch),
      zoom && !touch ? outlines(moment, { stroke: INK, strokeWidth: 1 }) : null,
      outlines(claimed, { stroke: CLAIMED, strokeWidth: 2, strokeDasharray: "2 3" }),
      ...claims.flatMap((claim) => claim.marks),
    ];
    const shown = zoom ? cast.closeViewNote : "Filled: the start. Dashed: the end of the step.";
    return {
      picture: drawView(document, view, marks, seen?.plane && axesOf(seen.plane)),
      legend: [...legend, ...claims.flatMap((claim) => claim.legend)],
      note: `${spheres ? "The spheres are drawn in the plane of their relative motion. " : ""}${shown}${touch ? "" : " They do not touch."}`,
    };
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
