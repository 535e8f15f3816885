import { roundTo, rounded } from "../../text/format.ts";
import { html } from "../dom.ts";
import { numberPart } from "./numbers.ts";
import { touchOf } from "./spheres.ts";
import type { Change, Part, State } from "./state.ts";

const PLAY_MILLISECONDS = 2000;
/** Of the step, as Play and the slider count it. */
const DECIMALS = 3;
const SHOWN_DIGITS = 6;

/** Moves the balls through the step. */
export function timePart(change: Change): Part {
  const play = html("button", { class: "play" }, "Play");
  const toTouch = html("button", {}, "First touch") as HTMLButtonElement;
  const range = { type: "range", min: "0", max: "1", step: "any" };
  const slider = html("input", {
    ...range,
    "aria-label": "Time, as a share of the step",
  }) as HTMLInputElement;
  let state: State;
  let touch: number | null = null;
  let frame: number | undefined;
  let isOwnChange = false;

  function moveTo(time: number): void {
    isOwnChange = true;
    change({ time }, "view");
    isOwnChange = false;
  }
  function stop(): void {
    cancelAnimationFrame(frame ?? 0);
    frame = undefined;
    play.textContent = "Play";
  }
  function stopAt(share: number): void {
    stop();
    moveTo(share || 0);
  }
  play.addEventListener("click", () => {
    if (frame !== undefined) return stop();
    play.textContent = "Pause";
    const began = performance.now() - (state.time % 1) * PLAY_MILLISECONDS;
    (function advance(): void {
      const share = (performance.now() - began) / PLAY_MILLISECONDS;
      if (share >= 1) return stopAt(1);
      moveTo(Number(share.toFixed(DECIMALS)));
      frame = requestAnimationFrame(advance);
    })();
  });
  slider.addEventListener("input", () => stopAt(Number(slider.valueAsNumber.toFixed(DECIMALS))));
  toTouch.addEventListener("click", () => stopAt(touch! / state.dt));
  const box = numberPart({
    label: "Time",
    extent: ({ dt }) => [0, dt],
    value: ({ time, dt }) => Math.min(roundTo(time * dt, SHOWN_DIGITS), dt),
    // The verdict states the time of the touch in few digits. Typing those means the touch itself.
    set: (time, { dt }) =>
      stopAt((touch !== null && time === Number(rounded(touch)) ? touch : time) / dt),
  });
  addEventListener("popstate", stop);

  function show(next: State): void {
    // A preset brings its own time.
    if (!isOwnChange && next.time !== state?.time) stop();
    state = next;
    touch = touchOf(state);
    toTouch.disabled = touch === null;
    slider.valueAsNumber = state.time;
    box.show(state);
  }
  return { element: html("div", { class: "time" }, play, slider, toTouch, box.element), show };
}
