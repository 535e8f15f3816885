import * as Plot from "@observablehq/plot";
import { textWidth, wrap } from "./svg.ts";

export type Drawn = ReturnType<typeof Plot.plot>;

const LINE = 14;
/** Text may reach this far into the card's padding. */
const SPILL = 8;
/** Beyond this share of the width, the labels at the left are wrapped. */
export const LABELS_SHARE = 0.42;

/** Plot does not measure text. This draws, sees what sticks out, and draws again with room for it. */
export function drawFitted(spec: Plot.PlotOptions & { width: number }): Drawn {
  const drawn = withRoom(spec);
  if (!/band|point/.test(drawn.scale("x")?.type ?? "")) thinTicks(drawn);
  return drawn;
}

/** Where the numbers along x run into each other, keeps every second one, or every third. */
function thinTicks(svg: Element): void {
  const groups = new Set(
    Array.from(
      svg.querySelectorAll('[aria-label="x-axis tick label"] text'),
      (text) => text.parentElement!,
    ),
  );
  for (const group of groups) {
    const texts = Array.from(group.querySelectorAll("text"));
    const ends = texts.map(endsOf);
    if (ends.some(({ ys }) => ys[0] !== ys[1])) continue;
    const overlap = (first: number, second: number): boolean =>
      ends[first]!.xs[1]! > ends[second]!.xs[0]! && ends[second]!.xs[1]! > ends[first]!.xs[0]!;
    let every = 1;
    while (texts.some((_, at) => at % every === 0 && at >= every && overlap(at - every, at)))
      every++;
    texts.forEach((text, at) => at % every === 0 || text.remove());
  }
}

function withRoom(spec: Plot.PlotOptions & { width: number }): Drawn {
  const first = Plot.plot(spec);
  const over = overflowOf(first);
  if (Object.values(over).every((pixels) => pixels === 0)) return first;
  const frame = frameOf(first, spec);
  const fitted = {
    ...spec,
    height: Number(first.getAttribute("height")) + over.bottom,
    marginLeft: frame.left + over.left,
    marginRight: frame.right + over.right,
    marginBottom: frame.bottom + over.bottom,
  };
  const room = spec.width * LABELS_SHARE;
  const axis = (["y", "fy"] as const).find((key) =>
    /band|point/.test(first.scale(key)?.type ?? ""),
  );
  if (fitted.marginLeft <= room + LINE || !axis || spec[axis]?.tickFormat) return Plot.plot(fitted);
  const linesOf = (value: unknown): string[] => wrap(String(value), room - LINE, 12);
  const counts = Array.from(first.scale(axis)!.domain!, (value) => linesOf(value).length);
  return Plot.plot({
    ...fitted,
    marginLeft: room + LINE,
    height: Math.max(fitted.height, counts.length * LINE * Math.max(...counts) + 80),
    [axis]: { ...spec[axis], tickFormat: (value: unknown) => linesOf(value).join("\n") },
  });
}

/** An axis label in lines that fit, and the margin that its further lines take. */
export function wrappedLabel(label: string, pixels: number): { label: string; extra: number } {
  const lines = wrap(label, pixels, 12);
  return { label: lines.join("\n"), extra: LINE * Math.max(0, lines.length - 1) };
}

function frameOf(
  svg: Element,
  spec: Plot.PlotOptions,
): Record<"left" | "right" | "bottom", number> {
  const facetRoom = svg.querySelector('[aria-label="fy-axis tick label"]') ? 40 : 20;
  return {
    left: spec.marginLeft ?? spec.margin ?? 40,
    right: spec.marginRight ?? spec.margin ?? facetRoom,
    bottom: spec.marginBottom ?? spec.margin ?? 30,
  };
}

function overflowOf(svg: Element): Record<"left" | "right" | "bottom", number> {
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
function endsOf(text: Element): { xs: number[]; ys: number[] } {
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
