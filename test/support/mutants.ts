// Sound detectors of several styles, and seeded one-token slips in them. They were written apart
// from the audit's known mistakes, so nothing here mirrors what it looks for.
import { parse } from "@babel/parser";
import { uniform } from "../../src/sweep/random.ts";

export const SOUND = {
  quadratic: `function detect(a, b) {
  const px = b.x - a.x, py = b.y - a.y;
  const vx = b.vx - a.vx, vy = b.vy - a.vy;
  const reach = a.r + b.r;
  const c = px * px + py * py - reach * reach;
  if (c < 0) return 0;
  const qb = 2 * (px * vx + py * vy);
  if (qb >= 0) return null;
  const qa = vx * vx + vy * vy;
  const disc = qb * qb - 4 * qa * c;
  if (disc < 0) return null;
  const t = (-qb - Math.sqrt(disc)) / (2 * qa);
  if (t > 1) return null;
  return t;
}`,
  segment: `function detect(a, b) {
  const sx = a.vx - b.vx, sy = a.vy - b.vy;
  const cx = b.x - a.x, cy = b.y - a.y;
  const length2 = sx * sx + sy * sy;
  let k = length2 > 0 ? (cx * sx + cy * sy) / length2 : 0;
  k = Math.max(0, Math.min(1, k));
  return Math.hypot(cx - k * sx, cy - k * sy) <= a.r + b.r;
}`,
  geometric: `function detect(a, b) {
  const mx = a.vx - b.vx, my = a.vy - b.vy;
  const cx = b.x - a.x, cy = b.y - a.y;
  const sum = a.r + b.r;
  const move = Math.hypot(mx, my), dist = Math.hypot(cx, cy);
  if (dist <= sum) return { t: 0 };
  if (move < dist - sum) return null;
  const along = (mx * cx + my * cy) / move;
  if (along <= 0) return null;
  const off = dist * dist - along * along;
  if (off >= sum * sum) return null;
  const travel = along - Math.sqrt(sum * sum - off);
  if (move < travel) return null;
  return { t: travel / move };
}`,
  boxed: `function detect(a, b) {
  const x0 = a.x - b.x, y0 = a.y - b.y;
  const x1 = x0 + a.vx - b.vx, y1 = y0 + a.vy - b.vy;
  const r = a.r + b.r;
  if (Math.min(x0, x1) > r) return false;
  if (Math.max(x0, x1) < -r) return false;
  if (Math.min(y0, y1) > r) return false;
  if (Math.max(y0, y1) < -r) return false;
  if (Math.hypot(x0, y0) <= r) return true;
  if (Math.hypot(x1, y1) <= r) return true;
  const ex = x1 - x0, ey = y1 - y0;
  if (x0 * ex + y0 * ey >= 0) return false;
  if (x1 * ex + y1 * ey <= 0) return false;
  return Math.abs(x0 * ey - y0 * ex) <= r * Math.hypot(ex, ey);
}`,
};

export const SOUND_FOR_BOXES = {
  tutorial: `function detect(a, b) {
  const vx = a.vx - b.vx, vy = a.vy - b.vy;
  const left = b.x - (a.x + a.w), right = b.x + b.w - a.x;
  const low = b.y - (a.y + a.h), high = b.y + b.h - a.y;
  if (vx === 0 && (left > 0 || right < 0)) return null;
  if (vy === 0 && (low > 0 || high < 0)) return null;
  const inX = vx === 0 ? -Infinity : Math.min(left / vx, right / vx);
  const inY = vy === 0 ? -Infinity : Math.min(low / vy, high / vy);
  const outX = vx === 0 ? Infinity : Math.max(left / vx, right / vx);
  const outY = vy === 0 ? Infinity : Math.max(low / vy, high / vy);
  const entry = Math.max(inX, inY, 0), exit = Math.min(outX, outY, 1);
  return entry <= exit ? entry : null;
}`,
  separating: `function detect(a, b) {
  const sx = (a.vx - b.vx) / 2, sy = (a.vy - b.vy) / 2;
  const cx = b.x - a.x - sx, cy = b.y - a.y - sy;
  const ex = a.hw + b.hw, ey = a.hh + b.hh;
  if (Math.abs(cx) > ex + Math.abs(sx)) return false;
  if (Math.abs(cy) > ey + Math.abs(sy)) return false;
  return Math.abs(sx * cy - sy * cx) <= ex * Math.abs(sy) + ey * Math.abs(sx);
}`,
  bounds: `function detect(a, b) {
  const sx = a.vel.x - b.vel.x, sy = a.vel.y - b.vel.y;
  let first = 0, last = 1;
  const clip = (gap, speed) => {
    if (speed > 0) first = Math.max(first, gap / speed);
    else if (speed < 0) last = Math.min(last, gap / speed);
    else if (gap > 0) last = -1;
  };
  clip(b.min.x - a.max.x, sx);
  clip(a.min.x - b.max.x, -sx);
  clip(b.min.y - a.max.y, sy);
  clip(a.min.y - b.max.y, -sy);
  return first <= last ? { t: first } : null;
}`,
};

// prettier-ignore
const SLIPS = {
  "+": "-", "-": "+", "*": "+", "/": "*", "<": ">", ">": "<", "<=": ">=", ">=": "<=",
  0: "1", 1: "0.5", 2: "1", 4: "2", a: "b", b: "a", x: "y", y: "x", vx: "vy", vy: "vx",
  min: "max", max: "min", x0: "x1", x1: "x0", y0: "y1", y1: "y0", sum: "a.r", reach: "a.r",
  move: "dist", dist: "move", cx: "cy", sx: "sy", px: "py",
  w: "h", h: "w", hw: "hh", hh: "hw", left: "right", high: "low", inX: "inY", outY: "outX", first: "last",
};

// oxlint-disable-next-line typescript/no-implied-eval -- A mutant is source text.
export const compiled = (source) => new Function(`return ${source}`)();

const ALL = { ...SOUND, ...SOUND_FOR_BOXES };
const seededIn = (styles) =>
  Object.entries(styles).flatMap(([style, source]) =>
    parse(source, { tokens: true }).tokens.flatMap(({ start, end, loc }) => {
      const slip = SLIPS[source.slice(start, end)];
      const isDeclared = loc.start.line === 1 || source.startsWith(" = ", end);
      return typeof slip !== "string" || isDeclared
        ? []
        : { style, start, end, slip, line: loc.start.line };
    }),
  );

function shuffled(seed, styles = SOUND) {
  const seeded = seededIn(styles);
  const order = new Map(seeded.map((each, at) => [each, uniform(seed, at, 0)]));
  return seeded.toSorted((first, second) => order.get(first) - order.get(second));
}

function withSlips(slips) {
  const [{ style, line }] = slips;
  const source = slips
    .toSorted((first, second) => second.start - first.start)
    .reduce(
      (text, { start, end, slip }) => text.slice(0, start) + slip + text.slice(end),
      ALL[style],
    );
  const text = slips.map((each) => source.split("\n")[each.line - 1].trim()).join(" … ");
  return { style, sound: ALL[style], source, line, text };
}

/** Each has its `source`, and the `line` of the slip. Some slips change no answer. */
export function mutants(count, seed, styles = SOUND) {
  return shuffled(seed, styles)
    .slice(0, count)
    .map((slip) => withSlips([slip]));
}

/** Each has two slips in one detector. */
export function doubleMutants(count, seed) {
  const seconds = shuffled(seed + 1);
  return shuffled(seed)
    .slice(0, count)
    .map((first) => {
      const at = seconds.findIndex((each) => each.style === first.style && each !== first);
      return withSlips([first, ...seconds.splice(at, 1)]);
    });
}
