import { expect, test } from "vitest";
import { SOUND } from "../support/mutants.ts";
import { mended } from "./support.ts";

test("two slips are both undone, and the tolerance among them is owned up to", async () => {
  const faulty = SOUND.quadratic
    .replace("  const disc", "  if (qa < 1e-3) return null;\n$&")
    .replace("(2 * qa)", "2 * qa");
  const { text, said } = await mended({ "two.js": faulty });
  expect(text).toBe(SOUND.quadratic);
  expect(said).toContain("removes a tolerance, which may have been deliberate");
});

const ROOT = `const [dx, dy, vx, vy] = [b.x - a.x, b.y - a.y, b.vx - a.vx, b.vy - a.vy];
  const [speed, approach] = [vx * vx + vy * vy, dx * vx + dy * vy];
  const disc = approach * approach - speed * (dx * dx + dy * dy - (a.r + b.r) ** 2);`;

test.each([
  ["[false, -1]", "[true, t]", "result[0]"],
  ["{ hit: null, time: 1 }", "{ hit: { other: b }, time: Math.min(1, t) }", "result.hit"],
])(
  "code whose no is %s has its late hits found, and a patch says no alike",
  async (no, yes, hit) => {
    const { report, text } = await mended({
      "late.js": `export function sweep(a, b) {
  ${ROOT}
  if (Math.hypot(dx, dy) <= a.r + b.r) return ${yes.replace(/\bt\b/, "0")};
  if (approach >= 0 || disc < 0) return ${no};
  const t = (-approach - Math.sqrt(disc)) / speed;
  return ${yes};
}
`,
    });
    expect([report.reading.hit, report.faults[0].kind]).toEqual([hit, "phantom"]);
    expect(text).toContain(`if (t > 1) return ${no};`);
  },
);
