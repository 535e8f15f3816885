import * as Plot from "@observablehq/plot";
import { LABELS_SHARE, LINE, endsOf, overflowOf } from "./overflow.ts";
import { wrap } from "./svg.ts";

export type Drawn = ReturnType<typeof Plot.plot>;

const BARE_MARGIN = 40;

/** Plot does not measure text. This draws, sees what sticks out, and draws again with room for it. */
export function drawFitted(spec: Plot.PlotOptions & { width: number }): Drawn {
  let drawn = withRoom(spec);
  const mended = { ...spec };
  // A facet's title needs a line of its own.
  if (drawn.querySelector('[aria-label="fx-axis label"]'))
    mended.marginTop = Math.max(spec.marginTop ?? 0, 3 * LINE);
  const isNames = /band|point/.test(drawn.scale("x")?.type ?? "");
  if (isNames && ticksOf(drawn).some((texts) => spacingOf(texts) > 1))
    mended.x = { tickRotate: -45, ...spec.x };
  if (mended.x !== spec.x || mended.marginTop !== spec.marginTop) drawn = withRoom(mended);
  // Of numbers that run into each other, every second one will do, or every third.
  for (const texts of isNames ? [] : ticksOf(drawn)) {
    const every = spacingOf(texts);
    texts.forEach((text, at) => at % every === 0 || text.remove());
  }
  return drawn;
}

/** The labels along x, panel by panel. */
function ticksOf(svg: Element): Element[][] {
  const groups = new Set(
    Array.from(
      svg.querySelectorAll('[aria-label="x-axis tick label"] text'),
      (text) => text.parentElement!,
    ),
  );
  return Array.from(groups, (group) => Array.from(group.querySelectorAll("text")));
}

/** How many ticks apart level labels must be to stay clear of each other. */
function spacingOf(texts: Element[]): number {
  const ends = texts.map(endsOf);
  if (ends.some(({ ys }) => ys[0] !== ys[1])) return 1;
  const overlap = (first: number, second: number): boolean =>
    ends[first]!.xs[1]! > ends[second]!.xs[0]! && ends[second]!.xs[1]! > ends[first]!.xs[0]!;
  let every = 1;
  while (texts.some((_, at) => at % every === 0 && at >= every && overlap(at - every, at))) every++;
  return every;
}

function withRoom(spec: Plot.PlotOptions & { width: number }): Drawn {
  const first = Plot.plot(spec);
  const over = overflowOf(first);
  if (Object.values(over).every((pixels) => pixels === 0)) return first;
  const frame = frameOf(first);
  const fitted = {
    ...spec,
    height: Number(first.getAttribute("height")) + over.bottom,
    marginLeft: (spec.marginLeft ?? frame.left) + over.left,
    marginRight: (spec.marginRight ?? frame.right) + over.right,
    marginBottom: (spec.marginBottom ?? frame.bottom) + over.bottom,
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

/** The margins that Plot chose, read back from its scales. */
function frameOf(drawn: Drawn): Record<"left" | "right" | "bottom", number> {
  const rangeOf = (axis: "x" | "y"): number[] =>
    Array.from((drawn.scale(`f${axis}`) ?? drawn.scale(axis))?.range ?? [], Number);
  const [xs, ys] = [rangeOf("x"), rangeOf("y")];
  return {
    left: xs.length > 0 ? Math.min(...xs) : BARE_MARGIN,
    right: xs.length > 0 ? Number(drawn.getAttribute("width")) - Math.max(...xs) : BARE_MARGIN,
    bottom: ys.length > 0 ? Number(drawn.getAttribute("height")) - Math.max(...ys) : BARE_MARGIN,
  };
}
