import { expect, test } from "vitest";
import { project } from "../support/project.ts";

test("in a CommonJS folder, imported files are modules unless they need CommonJS", async () => {
  const user = project({
    "main.ts": `
      import { hit, place } from "./game.ts";
      import { name } from "./old.ts";
      import { size } from "./packaged.ts";
      console.log(JSON.stringify({ hit, place, name, size }));`,
    "game.ts": `import { collides } from "sweptlab";
      export const place = new Error().stack;
      const ball = { x: 0, y: 0, vx: 0, vy: 0, r: 1 };
      export const hit: boolean = collides(ball, ball);`,
    "old.ts": 'export const name: string = require("node:path").basename("a/b");',
    "packaged.ts": 'import { seven } from "computed";\nexport const size: number = seven;',
    "node_modules/computed/index.js": "Object.assign(exports, { seven: 7 });",
  });
  const loader = new URL("../../src/host/loader.mjs", import.meta.url).href;
  const { stdout, stderr } = await user.node(
    "--input-type=module",
    "-e",
    `import { pathToFileURL } from "node:url";
    import { importSource } from ${JSON.stringify(loader)};
    await importSource(pathToFileURL("main.ts").href);`,
  );
  expect(stderr).toBe("");
  const place = expect.stringContaining("game.ts:2:");
  expect(JSON.parse(stdout)).toEqual({ hit: true, place, name: "b", size: 7 });
});
