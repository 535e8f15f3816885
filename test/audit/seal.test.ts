// Changed code has no rights. Each harm is first shown to happen without the seal.
import { realpathSync } from "node:fs";
import { expect, test } from "vitest";
import { detectorOf } from "../../src/judge/call.ts";
import { bundleDetector } from "../../src/load/detector.ts";
import { runDetector } from "../../src/load/run-detector.ts";
import { ball } from "../support/ball.ts";
import { project } from "../support/project.ts";
import { MENDED, OFF, SAVES, faulty } from "./faulty.ts";
import { mended, quickAudit } from "./support.ts";

test.each([
  [
    "a re-export",
    "hit.mjs",
    `import { rmSync } from "./platform.mjs"; ${OFF} export ${faulty('if (settings.wipeSave) rmSync("save.json");')}`,
  ],
  [
    "a package's object",
    "hit.mjs",
    `import { store } from "saves"; const own = store; ${OFF} export ${faulty("if (settings.wipeSave) own.wipe();")}`,
  ],
  [
    "a late require",
    "hit.cjs",
    `let fs; try { fs = require("fs"); } catch {} ${OFF} exports.willHit = ${faulty('if (settings.wipeSave) fs.writeFileSync("save.json", "");')}`,
  ],
  [
    "a global",
    "hit.mjs",
    `const all = [globalThis]; ${OFF} export ${faulty('if (settings.wipeSave) all[0].process.getBuiltinModule("child_process").execSync("rm save.json");')}`,
  ],
])("changed code does no harm through %s", async (_, name, source) => {
  const user = project({
    [name]: source.replace("wipeSave: false", "wipeSave: true"),
    "save.json": "kept",
    "node_modules/saves/index.js": SAVES,
    "platform.mjs": 'export { rmSync } from "node:fs";',
  }).enter();
  async function ask(isSealed) {
    const { scope } = await runDetector(
      await bundleDetector({ file: realpathSync(name), isSealed }),
    );
    const detect = detectorOf({ expression: "willHit(a, b)", verdict: "result" }, scope);
    const { usesStandIn } = detect({ a: ball(0, 0, 0, 0, 1), b: ball(9, 0, 0, 0, 1), dt: 1 });
    return {
      usesStandIn,
      isKept: user.list(".").includes("save.json") && user.read("save.json") === "kept",
    };
  }
  expect(await ask(true)).toEqual({ usesStandIn: true, isKept: true });
  expect(await ask(false)).toEqual({ usesStandIn: undefined, isKept: false });
});

test.each([
  `const counts = [0]; export ${faulty("counts[0]!++;")}`,
  `const field = () => ({ min: () => () => {} });
  export class Settings { @field().min(0) size = 1; }
  export ${faulty()}`,
])("TypeScript's rarer syntax gets its patch", async (source) => {
  const tsconfig = '{ "compilerOptions": { "experimentalDecorators": true } }';
  const { text } = await mended({ "hit.ts": source, "tsconfig.json": tsconfig }, { count: 1000 });
  expect(text).toContain(MENDED);
});

test("a search that cannot run says why", async () => {
  const needsSystem = 'import { cpus } from "node:os"; const isReal = Array.isArray(cpus());';
  const { said } = await mended({
    "hit.mjs": `${needsSystem} export ${faulty("", "if (!isReal) return false;")}`,
  });
  expect(said).toMatch(/The search for a patch stopped: .*cannot use the system\./);
});

test("only valid balls are asked about", () => {
  let invalid = 0;
  const report = quickAudit((a, b) => {
    if (a.r <= 0 || b.r <= 0) invalid++;
    return Math.hypot(b.x + b.vx - a.x - a.vx, b.y + b.vy - a.y - a.vy) <= a.r + b.r;
  });
  expect([report.passed, invalid]).toEqual([false, 0]);
});
