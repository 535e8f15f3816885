// In a file of its own, so that a bundle carries linkedom only if it uses toSvg.
import type { Chart } from "../charts/chart.ts";
import { svgOf } from "../charts/figure.ts";
import { lightCanvas } from "../charts/light-canvas.ts";

/** The chart as the text of a standalone SVG file. It needs no document, so it works in a worker too. */
export function toSvg(chart: Chart): string {
  return svgOf(chart, lightCanvas);
}
