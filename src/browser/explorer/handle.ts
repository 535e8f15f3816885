import type { Ball, Vector } from "../../geometry/ball.ts";
import { roundTo } from "../../text/format.ts";
import { arrowStep, html } from "../dom.ts";
import type { Grip } from "./grips.ts";

export interface Handle {
  element: HTMLElement;
  /** From its anchor to where it sits, in pixels. It keeps this while it is dragged. */
  offset: Vector;
  isHeld: boolean;
}

export interface Owner {
  now(this: void): { ball: Ball; dt: number; pixelsPerUnit: number };
  edit(this: void, ball: Ball): void;
  release(this: void): void;
}

/** Drops the dust that adding tenths leaves. */
const KEPT_DIGITS = 15;

/** Lies over the scene and outlives its redraws, so that it keeps the pointer and the focus. */
export function handle(name: "a" | "b", grip: Grip, { now, edit, release }: Owner): Handle {
  const element = html("div", {
    class: `handle ${grip.name} of-${name}`,
    tabindex: "0",
    role: "application",
    "aria-label": `${grip.name} of ${name}`,
    title: `Drag the ${grip.name} of ${name}, or use the arrow keys`,
  });
  const self = { element, offset: { x: 0, y: 0 }, isHeld: false };
  let start: { ball: Ball; x: number; y: number };

  /** Adds a move of so many pixels to the ball, in steps that are round and at least `grain` long. */
  function move(ball: Ball, pixels: Vector, grain: number, isKey: boolean): void {
    const { dt, pixelsPerUnit } = now();
    const inFields = ({ x, y }: Vector): Partial<Ball> => {
      const by = { x: x / pixelsPerUnit, y: y / pixelsPerUnit };
      return (isKey && grip.nudge?.(by)) || grip.drag(by, ball, dt);
    };
    const perPixel = 1 / pixelsPerUnit / (grip.name === "velocity" ? dt || 1 : 1);
    const unit = Number(`1e${Math.ceil(Math.log10(grain * perPixel))}`);
    const changed = { ...ball };
    for (const [field, added] of Object.entries(inFields(pixels)) as [keyof Ball, number][]) {
      const steps = Math.round(added / (isKey ? perPixel : unit));
      if (steps && unit < Infinity)
        changed[field] = roundTo(ball[field] + steps * unit, KEPT_DIGITS);
    }
    edit(changed);
  }

  element.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || event.ctrlKey || !event.isPrimary) return;
    element.setPointerCapture(event.pointerId);
    start = { ball: now().ball, x: event.pageX, y: event.pageY };
    self.isHeld = true;
  });
  element.addEventListener("pointermove", ({ pageX, pageY, isPrimary }) => {
    if (self.isHeld && isPrimary)
      move(start.ball, { x: pageX - start.x, y: start.y - pageY }, 0.3, false);
  });
  element.addEventListener("lostpointercapture", () => {
    self.isHeld = false;
    release();
  });
  element.addEventListener("keydown", (event) => {
    const step = arrowStep(event);
    if (!step) return;
    event.preventDefault();
    move(now().ball, step, 2, true);
  });
  return self;
}
