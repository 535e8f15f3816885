import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { built, project } from "../support/project.ts";

test("a small baseline that claims 1.1 billion cells is damaged, and is not unpacked", async () => {
  const million = gzipSync(Buffer.alloc(1e6));
  const cells = Buffer.concat(Array(1100).fill(million)).toString("base64");
  const sweep = { space: "x: 2 values", digest: "0", classes: ["clear"], counts: [1.1e9], cells };
  // A process of its own, whose peak of memory no other test has raised.
  const user = project({
    "m.json": JSON.stringify({ format: 1, sweeps: { sweep } }),
    "read.mjs": `import { readFileSync } from "node:fs";
      import { decode } from ${JSON.stringify(built("baseline/format.js"))};
      process.on("exit", () => console.log(process.resourceUsage().maxRSS));
      decode(readFileSync("m.json", "utf8"), "m.json");`,
  });
  const { stdout, stderr } = await user.node("read.mjs");
  expect(stderr).toContain("m.json is damaged");
  expect(Number(stdout)).toBeLessThan(300_000);
});
