// Seeded shapes of every form.
import { uniform } from "../../src/sweep/random.ts";

export function diceFor(seed, index) {
  let slot = 0;
  const real = (from, to) => from + (to - from) * uniform(seed, index, slot++);
  return { real, whole: (from, to) => Math.floor(real(from, to + 1)) + 0 };
}

/** Andrew's monotone chain. */
function convexHull(points) {
  const sorted = points.toSorted((p, q) => p.x - q.x || p.y - q.y);
  const chain = (list) => {
    const kept = [];
    for (const r of list) {
      while (kept.length > 1) {
        const [p, q] = kept.slice(-2);
        if ((q.x - p.x) * (r.y - q.y) > (q.y - p.y) * (r.x - q.x)) break;
        kept.pop();
      }
      kept.push(r);
    }
    return kept.slice(0, -1);
  };
  return [...chain(sorted), ...chain(sorted.toReversed())];
}

export const FORMS = ["ball", "box", "wall", "capsule", "polygon", "rounded"];

/** `draw` gives each number. Whole numbers make ties, and shapes of no size. */
export function shapeOf(form, draw) {
  const [x, y, vx, vy] = [draw(-5, 5), draw(-5, 5), draw(-5, 5), draw(-5, 5)];
  if (form === "ball") return { x, y, vx, vy, r: draw(0, 3) };
  if (form === "box") return { x, y, vx, vy, w: draw(0, 4), h: draw(0, 4) };
  const wall = { x1: x, y1: y, x2: x + draw(-4, 4), y2: y + draw(-4, 4) };
  if (form === "wall") return wall;
  if (form === "capsule") return { ...wall, vx, vy, r: draw(0, 2) };
  const corners = convexHull(Array.from({ length: 5 }, () => ({ x: draw(-2, 2), y: draw(-2, 2) })));
  if (draw(0, 1) > 0.5) corners.reverse();
  return { x, y, vx, vy, corners, ...(form === "rounded" && { r: draw(0, 2) }) };
}

export function mapped(value, change) {
  if (typeof value === "number") return change(value);
  if (Array.isArray(value)) return value.map((each) => mapped(each, change));
  return Object.fromEntries(
    Object.entries(value).map(([name, each]) => [name, mapped(each, change)]),
  );
}

export function shifted(shape, dx, dy) {
  if (shape.x1 === undefined) return { ...shape, x: shape.x + dx, y: shape.y + dy };
  const { x1, y1, x2, y2 } = shape;
  return { ...shape, x1: x1 + dx, y1: y1 + dy, x2: x2 + dx, y2: y2 + dy };
}
