// Detectors as people write them, each with one mistake.

/** The textbook quadratic: the time of first touch, on paths without an end. */
export function solve(a, b, reach = a.r + b.r) {
  const [dx, dy, vx, vy] = [b.x - a.x, b.y - a.y, b.vx - a.vx, b.vy - a.vy];
  const [A, B, C] = [vx * vx + vy * vy, 2 * (dx * vx + dy * vy), dx * dx + dy * dy - reach * reach];
  return C <= 0 ? 0 : (-B - Math.sqrt(B * B - 4 * A * C)) / (2 * A);
}

export const inStep = (t) => t >= 0 && t <= 1;
const orNull = (t) => (inStep(t) ? t : null);
export const right = (a, b) => inStep(solve(a, b));

const overlapAt = (a, b, t) =>
  Math.hypot(b.x + b.vx * t - a.x - a.vx * t, b.y + b.vy * t - a.y - a.vy * t) <= a.r + b.r;
const step = (a, b) => Math.hypot(a.vx - b.vx, a.vy - b.vy);
const gap = (a, b) => Math.hypot(b.x - a.x, b.y - a.y) - a.r - b.r;
const still = (ball) => ({ ...ball, vx: 0, vy: 0 });

function stepping(a, b, count) {
  for (let at = 0; at <= count; at++) if (overlapAt(a, b, at / count)) return true;
  return false;
}

/** The quadratic, rounding to float32 after every step. */
export function inFloat32(a, b, { slowest = 0, shortBy = 0 } = {}) {
  const f = Math.fround;
  const [dx, dy, vx, vy] = ["x", "y", "vx", "vy"].map((field) => f(f(b[field]) - f(a[field])));
  const dot = (p, q, r, s) => f(f(p * q) + f(r * s));
  const [A, B] = [dot(vx, vx, vy, vy), dot(dx, vx, dy, vy)];
  const C = f(dot(dx, dx, dy, dy) - f(f((a.r + b.r) * (1 - shortBy)) ** 2));
  return C <= 0 ? 0 : A < slowest ? -1 : f(f(-B - f(Math.sqrt(dot(B, B, -A, C)))) / A);
}

export const KNOWN = [
  [
    "reversed relative velocity",
    (a, b) => right({ ...a, vx: b.vx, vy: b.vy }, { ...b, vx: a.vx, vy: a.vy }),
  ],
  ["end-of-frame tunnelling", (a, b) => overlapAt(a, b, 1)],
  ["substep tunnelling", (a, b) => stepping(a, b, 7)],
  [
    "substep tunnelling",
    (a, b) => stepping(a, b, Math.min(1e4, Math.ceil(step(a, b) / (a.r + b.r)) + 1)),
  ],
  [
    "a yes for contact in the past and a yes for contact beyond the step",
    (a, b) => Number.isFinite(solve(a, b)),
  ],
  [
    "a missing end cap",
    (a, b) => {
      const t = ((b.x - a.x) * (a.vx - b.vx) + (b.y - a.y) * (a.vy - b.vy)) / step(a, b) ** 2;
      return gap(a, b) <= 0 || (inStep(t) && overlapAt(a, b, t));
    },
  ],
  ["an absolute epsilon", (a, b) => step(a, b) ** 2 > 1e-3 && right(a, b)],
  [
    "a division by zero",
    (a, b) => {
      const slope = (b.vy - a.vy) / (b.vx - a.vx);
      const miss = (b.y - a.y - slope * (b.x - a.x)) / Math.sqrt(1 + slope * slope);
      return gap(a, b) <= 0 || (Math.abs(miss) <= a.r + b.r && right(a, b));
    },
  ],
  [
    "an angle or quadrant error",
    (a, b) => {
      const heading = Math.atan((b.vy - a.vy) / (b.vx - a.vx || 1e-300));
      const ahead = (a.x - b.x) * Math.cos(heading) + (a.y - b.y) * Math.sin(heading);
      return gap(a, b) <= 0 || (ahead > 0 && right(a, b));
    },
  ],
];

/** On no list, each with what the audit must say of it. */
export const UNHEARD_OF = [
  [
    /Wrong exactly when the relative speed is at most 120 and the relative speed is above 100/,
    (a, b) => !(step(a, b) > 100 && step(a, b) < 120) && right(a, b),
  ],
  [/when a.r \/ b.r is (above|at least) 20\./, (a, b) => a.r < 20 * b.r && right(a, b)],
  [
    /the same extra velocity/,
    (a, b) => right(a, still(b)) || right(still({ ...a, x: a.x + a.vx, y: a.y + a.vy }), b),
  ],
  [/does not depend on a radius/, (a, b) => inStep(solve(a, b, 3))],
  [/scaled up/, (a, b) => step(a, b) * (a.r + b.r) > 0.5 && right(a, b)],
  [/nudged/, (a, b) => a.vx !== b.vx && a.vy !== b.vy && right(a, b)],
  [
    /a multiple of 0.01 steps/,
    (a, b) => (right(a, b) ? Math.floor(100 * solve(a, b)) / 100 : null),
  ],
  [/is half the true one/, (a, b) => (right(a, b) ? solve(a, b) / 2 : null)],
  [/the centres are a.r \+ b.r plus 0.01 apart/, (a, b) => orNull(solve(a, b, a.r + b.r + 0.01))],
  [
    /right for pairs that meet head on/,
    (a, b) => (right(a, b) ? Math.max(0, gap(a, b) / step(a, b)) || 0 : null),
  ],
  [/hardly any touching pairs/, () => false],
];
