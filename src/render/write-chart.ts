import { extname } from "node:path";
import type { Chart } from "../charts/chart.ts";
import { writeAlone } from "../files/owned-folder.ts";
import { svgToPng } from "./png.ts";
import { toSvg } from "./to-svg.ts";

/** Writes a PNG if the path asks for one, or else an SVG. Returns lines about what stood there. */
export function writeChart(path: string, chart: Chart): string[] {
  const svg = toSvg(chart);
  return writeAlone(path, extname(path).toLowerCase() === ".png" ? svgToPng(svg) : svg, "output");
}
