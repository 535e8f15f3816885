import type { Vector } from "../geometry/ball.ts";

/** Makes an HTML element. A string child is always text, never markup. */
export function html(
  name: string,
  attributes: Record<string, string> = {},
  ...children: (Node | string)[]
): HTMLElement {
  const made = document.createElement(name);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, value);
  made.append(...children);
  return made;
}

export function button(label: string, press: () => unknown): HTMLElement {
  const made = html("button", { type: "button" }, label);
  made.addEventListener("click", () => void press());
  return made;
}

const ARROWS: Record<string, Vector> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: 1 },
  ArrowDown: { x: 0, y: -1 },
};

/** An arrow key as a step with y upwards, ten times as long with Shift. */
export function arrowStep(event: KeyboardEvent): Vector | undefined {
  const arrow = ARROWS[event.key];
  if (!arrow || event.altKey || event.ctrlKey || event.metaKey) return undefined;
  const length = event.shiftKey ? 10 : 1;
  return { x: arrow.x * length, y: arrow.y * length };
}
