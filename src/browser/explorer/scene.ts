import { constructionMarks } from "../../charts/construction.ts";
import type { LegendEntry } from "../../charts/legend.ts";
import { BALL_COLOURS, INK, OUTCOME_COLOURS } from "../../charts/palette.ts";
import { normals, points } from "../../charts/scene-claims.ts";
import { ballMarks, contactMarks } from "../../charts/scene-marks.ts";
import { VIEW_MARGIN, type View, circleMark, drawView, viewAround } from "../../charts/view.ts";
import type { Vector } from "../../geometry/ball.ts";
import { moved } from "../../geometry/build.ts";
import { collides } from "../../geometry/collides.ts";
import { contact } from "../../geometry/contact.ts";
import { rounded } from "../../text/format.ts";
import { html } from "../dom.ts";
import { themed } from "./dark.ts";
import type { Claim, ShownDetector } from "./detector.ts";
import { GRIPS, SMALLEST_GRIP, freeSpot } from "./grips.ts";
import { handle } from "./handle.ts";
import type { Change, Part, State } from "./state.ts";

const NAMES = ["a", "b"] as const;
const CLAIMED = { stroke: OUTCOME_COLOURS.missed, strokeWidth: 2, strokeDasharray: "2 3" };

export interface Scene extends Part {
  /** Draws what the detector got wrong, until the pair changes. */
  mark(claim: Claim | undefined): void;
}

/** The two balls with the detector's construction on them, and handles to drag. */
export function scenePart(detector: ShownDetector, change: Change): Scene {
  let state: State;
  let view: View;
  let claimed: Claim | undefined;
  const handles = GRIPS.flatMap((grip) =>
    NAMES.map((name, which) => ({
      grip,
      which,
      own: handle(name, grip, {
        now: () => ({ ball: state.pair[which]!, dt: state.dt, pixelsPerUnit: view.pixelsPerUnit }),
        edit: (ball) =>
          change({ pair: which === 0 ? [ball, state.pair[1]] : [state.pair[0], ball] }, "edit"),
        release: draw,
      }),
    })),
  );
  const picture = html("div", { role: "img", "aria-label": "The two balls and their paths" });
  const stage = html("div", { id: "scene" }, picture, ...handles.map(({ own }) => own.element));
  const legend = html("p", { class: "legend" });

  function draw(): void {
    const { pair, dt, time } = state;
    const built = detector.construction?.(state);
    // The view holds still under a drag.
    if (!handles.some(({ own }) => own.isHeld)) {
      const height = stage.clientHeight - VIEW_MARGIN.marginTop - VIEW_MARGIN.marginBottom;
      const circles = [...(built?.extent ?? []), ...pair, ...pair.map((ball) => moved(ball, dt))];
      view = { ...viewAround(circles, stage.clientWidth, height), height };
    }
    const underWay = NAMES.map((name, which) =>
      circleMark(view, moved(pair[which]!, time * dt), {
        fill: BALL_COLOURS[name],
        fillOpacity: 0.5,
      }),
    );
    const claim = claimed && drawingOf(claimed, view, state);
    const marks = [
      time > 0 ? underWay : null,
      built && constructionMarks(view, built),
      ballMarks(view, ...pair, dt),
      contactMarks(view, ...pair, dt),
      ...(claim?.marks ?? []),
    ];
    picture.replaceChildren(drawView(document, view, marks));
    placeHandles();

    const entries: LegendEntry[] = [...(built?.legend ?? [])];
    if (collides(...pair, dt)) entries.push({ label: "the true first touch", colour: INK });
    entries.push(...(claim?.legend ?? []));
    legend.replaceChildren(
      ...entries.map(({ label, colour }) =>
        html("span", { style: `--swatch: ${themed(colour)}` }, label),
      ),
    );
  }

  /** No handle covers another, or a ball's centre. One that has to stand aside gets a tether. */
  function placeHandles(): void {
    const { centre, pixelsPerUnit, width, height } = view;
    const inPixels = ({ x, y }: Vector): Vector => ({
      x: VIEW_MARGIN.marginLeft + width / 2 + (x - centre.x) * pixelsPerUnit,
      y: VIEW_MARGIN.marginTop + height / 2 - (y - centre.y) * pixelsPerUnit,
    });
    const taken: Vector[] = [];
    const isFree = ({ x, y }: Vector): boolean =>
      y > SMALLEST_GRIP / 4 &&
      x < VIEW_MARGIN.marginLeft + width &&
      taken.every((other) => Math.hypot(x - other.x, y - other.y) >= SMALLEST_GRIP);
    const sizes = state.pair.map(({ r }) => Math.max(SMALLEST_GRIP, 2 * r * pixelsPerUnit));

    for (const { grip, which, own } of handles) {
      const ball = state.pair[which]!;
      const anchor = inPixels(grip.anchor(ball, state.dt));
      if (!own.isHeld) {
        const spot = freeSpot(anchor, inPixels(ball), isFree);
        own.offset = { x: spot.x - anchor.x, y: spot.y - anchor.y };
      }
      const { x, y } = own.offset;
      const isBall = grip.name === "position" && x === 0 && y === 0;
      const size = isBall ? sizes[which]! : SMALLEST_GRIP;
      taken.push({ x: anchor.x + x, y: anchor.y + y });
      own.element.classList.toggle("knob", !isBall);
      // A small ball inside a large one stays within reach.
      own.element.style.cssText = `left: ${anchor.x + x}px; top: ${anchor.y + y}px;
        width: ${size}px; height: ${size}px; z-index: ${isBall ? Number(size < sizes[1 - which]!) : 2};
        --tether: ${Math.hypot(x, y)}px; --towards: ${Math.atan2(-y, -x)}rad`;
    }
  }

  return {
    element: html("div", { class: "card" }, stage, legend),
    show(next) {
      if (next.pair !== state?.pair) claimed = undefined;
      state = next;
      draw();
    },
    mark(claim) {
      if (claim === claimed) return;
      claimed = claim;
      draw();
    },
  };
}

function drawingOf(claim: Claim, view: View, { pair, dt }: State): ReturnType<typeof points> {
  if ("time" in claim) {
    return {
      marks: pair.map((ball) => circleMark(view, moved(ball, claim.time), CLAIMED)),
      legend: [{ label: `claimed, at t = ${rounded(claim.time)}`, colour: CLAIMED.stroke }],
    };
  }
  const { part, given, truth } = claim;
  if (part === "point") return points(view, given, truth);
  return normals(view, contact(...pair, dt)?.point ?? pair[0], given, truth);
}
