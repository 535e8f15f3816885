import { RULE } from "./palette.ts";
import { element, textWidth, wrap } from "./svg.ts";

export interface LegendEntry {
  label: string;
  colour: string;
}

/** A swatch with its label, a picture in place of the swatch, a line of text, or a colour ramp. */
export type LegendPart =
  LegendEntry | { label: string; icon: Element } | { caption: string } | { ramp: Element };

const SIZE = 12;
const LINE = 19;
const INDENT = SIZE + 5;

export function describeLegend(parts: LegendPart[]): string {
  return parts.flatMap((part) => ("label" in part ? part.label : [])).join("; ");
}

export function drawLegend(
  document: Document,
  parts: LegendPart[],
  { left, top, width }: { left: number; top: number; width: number },
): { group: Element; bottom: number } {
  const group = element(document, "g", { "aria-label": "legend" });
  const place = (node: Element, attributes: Record<string, number>): void => {
    for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
    group.append(node);
  };
  let [x, y] = [Infinity, top];
  for (const part of parts) {
    if ("caption" in part) {
      for (const line of wrap(part.caption, width, SIZE, true)) {
        place(element(document, "text", { "font-weight": "bold" }, line), {
          x: left,
          y: (y += LINE),
        });
      }
      x = Infinity;
    } else if ("ramp" in part) {
      place(part.ramp, { x: left, y: y + 6 });
      y += 4 + Number(part.ramp.getAttribute("height"));
      x = Infinity;
    } else {
      const entryWidth = INDENT + textWidth(part.label, SIZE);
      if (x + entryWidth > left + width) [x, y] = [left, y + LINE];
      const swatch =
        "icon" in part
          ? part.icon
          : element(document, "rect", { fill: part.colour, stroke: RULE, "stroke-width": 0.5 });
      place(swatch, { x, y: y - 10, width: SIZE, height: SIZE });
      wrap(part.label, width - INDENT, SIZE).forEach((line, at) => {
        if (at > 0) y += LINE - 4;
        place(element(document, "text", {}, line), { x: x + INDENT, y });
      });
      x = Math.round(x + entryWidth + 14);
    }
  }
  return { group, bottom: y };
}
