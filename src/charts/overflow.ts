import { textWidth } from "./svg.ts";

/** In pixels: a line of text, and how far text may reach into the card's padding. */
export const LINE = 14;
const SPILL = 8;
/** Labels get at most this share of the width. */
export const LABELS_SHARE = 0.42;

/** How far the text of a drawn chart sticks out on each side. */
export function overflowOf(svg: Element): Record<"left" | "right" | "bottom", number> {
  const [width, height] = [Number(svg.getAttribute("width")), Number(svg.getAttribute("height"))];
  const upright = svg.querySelector('[aria-label="y-axis label"] text[transform*="rotate"]');
  const edge = upright ? LINE * (Math.max(1, upright.children.length) + 0.5) : -SPILL;
  const over = { left: 0, right: 0, bottom: 0 };
  for (const text of svg.querySelectorAll("text")) {
    if (text.closest('[clip-path], [aria-label$="-axis label"]')) continue;
    const { xs, ys } = endsOf(text);
    over.left = Math.max(over.left, Math.ceil(edge - Math.min(...xs)));
    over.right = Math.max(over.right, Math.ceil(Math.max(...xs) - width - SPILL));
    // Tilted ticks must also stay clear of the label under them.
    const floor = ys[0] === ys[1] ? height + SPILL : height - 2 * LINE;
    over.bottom = Math.max(over.bottom, Math.ceil(Math.max(...ys) - floor));
  }
  over.right = Math.min(over.right, Math.round(width * LABELS_SHARE));
  return over;
}

/** Where a text begins and ends. */
export function endsOf(text: Element): { xs: number[]; ys: number[] } {
  const inherited = (name: string): string | undefined =>
    text.closest(`[${name}]:not(svg)`)?.getAttribute(name) ?? undefined;
  const lines = Array.from(text.querySelectorAll("tspan"), (line) => line.textContent);
  const size = Number(inherited("font-size")) || 12;
  const length = Math.max(
    ...(lines.length > 0 ? lines : [text.textContent]).map((line) => textWidth(line, size)),
  );
  const before = { start: 0, end: length }[inherited("text-anchor") ?? ""] ?? length / 2;
  const turn =
    (Number(/rotate\(([^),]*)/.exec(text.getAttribute("transform") ?? "")?.[1] ?? 0) * Math.PI) /
    180;
  let [x, y] = [0, 0];
  for (let node: Element | null = text; node; node = node.parentElement) {
    const [, dx = 0, dy = 0] =
      /translate\(([^,]*),([^)]*)/.exec(node.getAttribute("transform") ?? "") ?? [];
    [x, y] = [x + Number(dx), y + Number(dy)];
  }
  const reach = [-before, length - before];
  return {
    xs: reach.map((each) => x + each * Math.cos(turn)),
    ys: reach.map((each) => y + each * Math.sin(turn)),
  };
}
