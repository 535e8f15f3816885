import { createRequire } from "node:module";
import type { DOMWindow } from "jsdom";
import type { Chart } from "../charts/chart.ts";
import { serialise } from "../charts/svg.ts";

let window: DOMWindow | undefined;

/** The chart as the text of a standalone SVG file. */
export function toSvg(chart: Chart): string {
  // jsdom takes most of a second to load, so only a program that draws pays for it.
  window ??= new (createRequire(import.meta.url)("jsdom") as typeof import("jsdom")).JSDOM().window;
  return serialise(chart.draw(window.document), new window.XMLSerializer());
}
