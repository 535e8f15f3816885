// Detectors as people write them, each with one mistake.

/** The textbook quadratic, with hooks for getting it wrong. */
export function solve(a, b, { reach = a.r + b.r, root = -1, flip = 1, ofB = 1 } = {}) {
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const [vx, vy] = [flip * (ofB * b.vx - a.vx), flip * (ofB * b.vy - a.vy)];
  const [A, B, C] = [vx * vx + vy * vy, 2 * (dx * vx + dy * vy), dx * dx + dy * dy - reach * reach];
  return C <= 0 ? 0 : (-B + root * Math.sqrt(B * B - 4 * A * C)) / (2 * A);
}

const inStep = (t) => t >= 0 && t <= 1;
export const right = (a, b) => inStep(solve(a, b));
const overlapAt = (a, b, t) =>
  Math.hypot(b.x + b.vx * t - a.x - a.vx * t, b.y + b.vy * t - a.y - a.vy * t) <= a.r + b.r;
const stepping = (a, b, count) => {
  for (let step = 0; step <= count; step++) if (overlapAt(a, b, step / count)) return true;
  return false;
};
const step = (a, b) => Math.hypot(a.vx - b.vx, a.vy - b.vy);

/** The same, rounding to float32 after every step. */
export function inFloat32(a, b) {
  const f = Math.fround;
  const [dx, dy, vx, vy] = ["x", "y", "vx", "vy"].map((field) => f(f(b[field]) - f(a[field])));
  const dot = (p, q, r, s) => f(f(p * q) + f(r * s));
  const [A, B] = [dot(vx, vx, vy, vy), dot(dx, vx, dy, vy)];
  const C = f(dot(dx, dx, dy, dy) - f(f(a.r + b.r) ** 2));
  return C <= 0 || inStep(f(f(-B - f(Math.sqrt(dot(B, B, -A, C)))) / A));
}

export const KNOWN = [
  ["reversed relative velocity", (a, b) => inStep(solve(a, b, { flip: -1 }))],
  ["reversed relative velocity", (a, b) => solve(a, b, { flip: -1 })],
  ["the other ball's velocity ignored", (a, b) => solve(a, b, { ofB: 0 })],
  ["end-of-frame tunnelling", (a, b) => overlapAt(a, b, 1)],
  ["substep tunnelling", (a, b) => stepping(a, b, 8)],
  ["substep tunnelling", (a, b) => stepping(a, b, 7)],
  [
    "substep tunnelling",
    (a, b) => stepping(a, b, Math.min(1e4, Math.ceil(step(a, b) / (a.r + b.r)) + 1)),
  ],
  ["a yes for contact in the past", (a, b) => solve(a, b) <= 1],
  ["a yes for contact beyond the step", (a, b) => solve(a, b) >= 0],
  ["the exit time returned", (a, b) => solve(a, b, { root: 1 })],
  ["a wrong radius sum", (a, b) => solve(a, b, { reach: Math.hypot(a.r, b.r) })],
  ["a wrong radius sum", (a, b) => inStep(solve(a, b, { reach: 2 * a.r }))],
  ["an absolute epsilon", (a, b) => step(a, b) ** 2 > 1e-4 && right(a, b)],
  ["an absolute epsilon", (a, b) => inStep(solve(a, b, { reach: a.r + b.r + 0.001 }))],
  [
    "an angle or quadrant error",
    (a, b) => {
      const turn = Math.atan2(b.y - a.y, b.x - a.x) - Math.atan2(a.vy - b.vy, a.vx - b.vx);
      return Math.abs(turn) < Math.PI / 2 && right(a, b);
    },
  ],
  [
    "a division by zero",
    (a, b) => {
      const slope = (a.vy - b.vy) / (a.vx - b.vx);
      const miss = Math.abs(slope * (b.x - a.x) - (b.y - a.y)) / Math.hypot(slope, 1);
      return miss <= a.r + b.r && right(a, b);
    },
  ],
  [
    "a yes for contact in the past and a yes for contact beyond the step",
    (a, b) => Number.isFinite(solve(a, b)),
  ],
];

export const UNHEARD_OF = {
  "always no": () => false,
  "always yes": () => true,
  "a corner of the world": (a, b) => !(a.x > 800 && a.y < -800) && right(a, b),
  "a band of speeds": (a, b) => !(step(a, b) > 100 && step(a, b) < 120) && right(a, b),
  "a large ball against a small one": (a, b) => a.r < 20 * b.r && right(a, b),
  "the last thousandth of the step": (a, b) => right(a, b) && solve(a, b) < 0.999,
  "a radius too small by 2e-5": (a, b) => inStep(solve(a, b, { reach: (a.r + b.r) * (1 - 2e-5) })),
  "a time late by 1e-5": (a, b) => (right(a, b) ? Math.min(1, solve(a, b) + 1e-5) : null),
};
