import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { SOUND, SOUND_FOR_BOXES } from "../support/mutants.ts";
import { SHAPES } from "../support/shapes.ts";
import { interleaved, target } from "./timing.ts";

const main = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));
const cwd = mkdtempSync(join(tmpdir(), "sweptlab-bench-"));
const WALLS = JSON.stringify(fileURLToPath(new URL("../audit/wall-detectors.ts", import.meta.url)));

// It takes the step, as the wall's test does, so that both audits vary it.
const PAIR = SOUND.quadratic.replace("(a, b)", "(a, b, dt)").replace("t > 1", "t > dt");

const files = {
  "method.mjs": SHAPES["method.mjs"],
  // It misses hits, reports phantoms and gives wrong times, so every experiment runs three times.
  "garbled.mjs": `export default ${SOUND.quadratic.replace("vy * vy", "vx * vy")}`,
  "slip.mjs": `export default ${PAIR.replace("b.y - a.y", "b.y + a.y")}`,
  "pair.mjs": `export default ${PAIR}`,
  "balls.mjs": `export default ${SOUND.quadratic}`,
  "boxes.mjs": `export default ${SOUND_FOR_BOXES.tutorial}`,
  "faulty-balls.mjs": `export default ${SOUND.quadratic.replace("b.y - a.y", "b.y + a.y")}`,
  "faulty-boxes.mjs": `export default ${SOUND_FOR_BOXES.tutorial.replace("b.y + b.h", "b.y + b.w")}`,
  "wall.mjs": `import { capsule } from ${WALLS}; export default capsule();`,
  "faulty-wall.mjs": `import { capsule } from ${WALLS}; export default capsule({ atStart: true });`,
  "filter.py": readFileSync(new URL("../../docs/filters/filter.py", import.meta.url)),
  "detector.py": `def first_touch(ax, ay, avx, avy, ar, bx, by, bvx, bvy, br, dt):
    dx, dy, ux, uy, r = bx - ax, by - ay, bvx - avx, bvy - avy, ar + ar
    a, b, c = ux * ux + uy * uy, dx * ux + dy * uy, dx * dx + dy * dy - r * r
    return 0 if c <= 0 else c / ((b * b - a * c) ** 0.5 - b) if b < 0 and b * b >= a * c else None
`,
};
for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);

const audit =
  (expected, ...words) =>
  () => {
    const { status, stderr } = spawnSync(process.execPath, [main, "audit", ...words], { cwd });
    if (status !== expected) throw new Error(String(stderr));
  };
const times = await interleaved(
  {
    method: audit(0, "method.mjs"),
    garbled: audit(1, "garbled.mjs"),
    slip: audit(1, "slip.mjs", "--no-patch"),
    patched: audit(1, "slip.mjs"),
    pair: audit(0, "pair.mjs"),
    wall: audit(0, "wall.mjs"),
    faultyWall: audit(1, "faulty-wall.mjs", "--no-patch"),
    balls: audit(0, "balls.mjs"),
    boxes: audit(0, "boxes.mjs"),
    faultyBalls: audit(1, "faulty-balls.mjs"),
    faultyBoxes: audit(1, "faulty-boxes.mjs"),
    python: audit(1, "--exec", "python3 filter.py"),
  },
  3,
);
target("an audit of a method, finding its call included", times.method / 1000, "≤", 5, " s");
target("an audit that explains three faults", times.garbled / 1000, "≤", 8, " s");
target("an audit of a Python program with three faults", times.python / 1000, "≤", 20, " s");
target("an audit with its patch, over one without", times.patched / times.slip, "≤", 2);
target("an audit of a sound wall, over one of a pair", times.wall / times.pair, "≤", 1);
target("an audit of a faulty wall, over one of a pair", times.faultyWall / times.slip, "≤", 1);
target("an audit of sound boxes, over one of balls", times.boxes / times.balls, "≤", 1.5);
target("the same with a slip, and its patch", times.faultyBoxes / times.faultyBalls, "≤", 1.5);
rmSync(cwd, { recursive: true });
