import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { decode } from "../../src/baseline/format.ts";

test("a small baseline that claims 1.1 billion cells is damaged, and is not unpacked", () => {
  const million = gzipSync(Buffer.alloc(1e6));
  const cells = Buffer.concat(Array(1100).fill(million)).toString("base64");
  const sweep = { space: "x: 2 values", digest: "0", classes: ["clear"], counts: [1.1e9], cells };
  const text = JSON.stringify({ format: 1, sweeps: { sweep } });
  const before = process.resourceUsage().maxRSS;
  expect(() => decode(text, "m.json")).toThrow("m.json is damaged");
  expect(process.resourceUsage().maxRSS - before).toBeLessThan(200_000);
});
