import { FAINT_INK, INK, PAPER, RULE } from "./palette.ts";
import { element, textWidth, wrap } from "./svg.ts";

/** A picture that is drawn when it is shown. */
export interface Chart {
  readonly title: string;
  draw(document: Document): SVGElement;
}

export interface Heading {
  /** The finding. */
  title: string;
  /** What was held fixed. */
  subtitle?: string;
  /** In pixels; 760 unless given. */
  width?: number;
}

export interface LegendEntry {
  label: string;
  colour: string;
}

export interface Body {
  /** An SVG with a width and a height. */
  picture: Element;
  legend?: LegendEntry[];
  /** Follows the subtitle. */
  note?: string;
}

export const PLOT_STYLE = { fontSize: "12px", fontFamily: "inherit", overflow: "visible" };
/** Tells a chart that we wrote from a user's own file. */
export const SVG_MARK = "sweptlab-chart";
const FONT = "system-ui, -apple-system, 'Segoe UI', 'DejaVu Sans', sans-serif";
const PADDING = 16;
const LEGEND_SIZE = 12;
const LEGEND_LINE = 19;

export function isChart(value: unknown): value is Chart {
  return typeof value === "object" && !!value && "draw" in value && "title" in value;
}

/** Puts a picture on a white card with its title and legend, so that it can stand alone. */
export function chart(heading: Heading, body: (document: Document, width: number) => Body): Chart {
  if (typeof heading?.title !== "string") {
    throw new TypeError('A chart needs a title, as in { title: "What it shows" }.');
  }
  const { title, width = 760 } = heading;
  const inner = width - 2 * PADDING;

  function draw(document: Document): SVGElement {
    const { picture, legend = [], note } = body(document, inner);
    const subtitle = [heading.subtitle, note].filter(Boolean).join(" ");
    const parts: Element[] = [];
    let y = PADDING - 4;
    for (const line of wrap(title, inner, 16, true)) {
      const style = { "font-size": 16, "font-weight": "bold" };
      parts.push(element(document, "text", { x: PADDING, y: (y += 21), ...style }, line));
    }
    for (const line of wrap(subtitle, inner, 12)) {
      parts.push(element(document, "text", { x: PADDING, y: (y += 18), fill: FAINT_INK }, line));
    }
    const key = drawLegend(document, legend, y + 5, inner);
    picture.setAttribute("x", String(PADDING));
    picture.setAttribute("y", String(key.bottom + 8));

    const height = Math.ceil(key.bottom + Number(picture.getAttribute("height")) + PADDING + 4);
    const size = { width, height, viewBox: `0 0 ${width} ${height}` };
    return element(
      document,
      "svg",
      {
        ...size,
        class: SVG_MARK,
        role: "img",
        "font-family": FONT,
        "font-size": 12,
        color: INK,
        fill: INK,
      },
      element(document, "title", {}, title),
      element(document, "desc", {}, `${subtitle} ${legend.map((e) => e.label).join("; ")}`.trim()),
      element(document, "rect", { width, height, rx: 6, fill: PAPER }),
      ...parts,
      key.group,
      picture,
    );
  }
  return { title, draw };
}

function drawLegend(
  document: Document,
  entries: LegendEntry[],
  top: number,
  width: number,
): { group: Element; bottom: number } {
  const group = element(document, "g", { "aria-label": "legend" });
  let [x, y] = [Infinity, top];
  for (const { label, colour } of entries) {
    const entryWidth = LEGEND_SIZE + 5 + textWidth(label, LEGEND_SIZE);
    if (x + entryWidth > PADDING + width) [x, y] = [PADDING, y + LEGEND_LINE];
    const swatch = { x, y: y - 10, width: LEGEND_SIZE, height: LEGEND_SIZE };
    group.append(
      element(document, "rect", { ...swatch, fill: colour, stroke: RULE, "stroke-width": 0.5 }),
      element(document, "text", { x: Math.round(x + LEGEND_SIZE + 5), y }, label),
    );
    x = Math.round(x + entryWidth + 14);
  }
  return { group, bottom: y };
}
