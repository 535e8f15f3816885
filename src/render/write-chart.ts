import { extname } from "node:path";
import { type Chart, SVG_MARK } from "../charts/chart.ts";
import { writeMarked } from "../files/files.ts";
import { svgToPng } from "./png.ts";
import { toSvg } from "./to-svg.ts";

/** Writes a PNG if the path asks for one, or else an SVG. It replaces only an unchanged chart of ours. */
export function writeChart(path: string, chart: Chart): void {
  const svg = toSvg(chart);
  const png = extname(path).toLowerCase() === ".png" ? svgToPng(svg) : undefined;
  writeMarked(path, svg, SVG_MARK, png);
}
