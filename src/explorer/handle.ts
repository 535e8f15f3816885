import { BALL_COLOURS } from "../charts/palette.ts";
import { VIEW_MARGIN, type View } from "../charts/view.ts";
import type { Ball, Vector } from "../geometry/ball.ts";
import { roundTo } from "../text/format.ts";
import { html, onArrow } from "./dom.ts";
import type { Grip } from "./grips.ts";

export interface Handle {
  element: HTMLElement;
  show(ball: Ball, view: View): void;
}

export interface Listener {
  edit(this: void, ball: Ball): void;
  /** The view must hold still between these two. */
  hold(this: void): void;
  release(this: void): void;
}

/** In pixels: a finger's width. */
const SMALLEST_GRIP = 28;
/** Drops the dust that adding tenths leaves. */
const KEPT_DIGITS = 14;

/** Lies over the scene and outlives its redraws, so that it keeps the pointer and the focus. */
export function handle(name: "a" | "b", grip: Grip, { edit, hold, release }: Listener): Handle {
  const element = html("div", {
    class: `handle ${grip.name}`,
    style: `color: ${BALL_COLOURS[name]}`,
    tabindex: "0",
    role: "application",
    "aria-label": `${grip.name} of ${name}`,
    title: `Drag the ${grip.name} of ${name}, or use the arrow keys`,
  });
  let [ball, view]: [Ball?, View?] = [];
  let start: { ball: Ball; at: Vector } | undefined;

  const pointOf = ({ clientX, clientY }: PointerEvent): Vector => {
    const { left, top } = element.parentElement!.getBoundingClientRect();
    const { centre, pixelsPerUnit, width, height } = view!;
    return {
      x: centre.x + (clientX - left - VIEW_MARGIN.marginLeft - width / 2) / pixelsPerUnit,
      y: centre.y - (clientY - top - VIEW_MARGIN.marginTop - height / 2) / pixelsPerUnit,
    };
  };
  const apply = (fields: Partial<Ball>, round: (value: number) => number): void => {
    const tidy = Object.entries(fields).map(
      ([field, value]) => [field, roundTo(round(value), KEPT_DIGITS)] as const,
    );
    edit({ ...ball!, ...Object.fromEntries(tidy) });
  };

  element.addEventListener("pointerdown", (event) => {
    element.setPointerCapture(event.pointerId);
    start = { ball: ball!, at: pointOf(event) };
    hold();
  });
  element.addEventListener("pointermove", (event) => {
    if (!start) return;
    const unit = roundLength(0.5, view!);
    apply(
      grip.drag(start.ball, start.at, pointOf(event)),
      (value) => Math.round(value / unit) * unit,
    );
  });
  element.addEventListener("lostpointercapture", () => {
    start = undefined;
    release();
  });
  onArrow(element, ({ x, y }) => {
    const unit = roundLength(2, view!);
    apply(grip.nudge(ball!, { x: x * unit, y: y * unit }), Number);
  });

  function show(shownBall: Ball, shownView: View): void {
    [ball, view] = [shownBall, shownView];
    const { centre, pixelsPerUnit, width, height } = view;
    const { x, y } = grip.place(ball, SMALLEST_GRIP / pixelsPerUnit);
    const size = Math.max(SMALLEST_GRIP, grip.name === "position" ? 2 * ball.r * pixelsPerUnit : 0);
    Object.assign(element.style, {
      left: `${VIEW_MARGIN.marginLeft + width / 2 + (x - centre.x) * pixelsPerUnit}px`,
      top: `${VIEW_MARGIN.marginTop + height / 2 - (y - centre.y) * pixelsPerUnit}px`,
      width: `${size}px`,
      height: `${size}px`,
      // A small ball inside a large one stays within reach.
      zIndex: grip.name === "position" ? String(Math.round(1000 / Math.log(size))) : "1000",
    });
  }
  return { element, show };
}

/** The least power of ten that is at least so many pixels long. */
function roundLength(pixels: number, { pixelsPerUnit }: View): number {
  return Number(`1e${Math.ceil(Math.log10(pixels / pixelsPerUnit))}`);
}
