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
