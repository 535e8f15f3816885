import { expect, test } from "vitest";
import { findCall } from "../../src/audit/find/find-call.ts";
import { loadFile } from "../../src/audit/find/load.ts";
import { settingsOf } from "../../src/judge/settings.ts";
import { SOUND } from "../support/mutants.ts";
import { project } from "../support/project.ts";
import { ANYWHERE, BESIDE, IN_COMMONJS, PACKAGES } from "./imports.ts";

const load = (files, more = {}) => {
  const user = project({ ...PACKAGES, ...files });
  return loadFile({ file: user.path(Object.keys(files)[0]), ...more });
};

test("a detector may import in any way that a notebook may", async () => {
  // A bundle's own stack traces do not show its files, and `import.meta` does not give it Node's rule for defaults.
  const { "lines.ts": _, "as-node.ts": __, ...files } = { ...ANYWHERE, ...IN_COMMONJS };
  const user = project({ ...PACKAGES, ...BESIDE, ...files });
  for (const name of Object.keys(files)) {
    const { loaded } = await loadFile({ file: user.path(name) });
    expect([name, loaded.scope.found]).toEqual([name, 7]);
  }
});

test.each([
  ["a script", "x.js", "// no exports.\nconst seven = 7; function f() { return seven }"],
  ["a script that stops", "x.js", "seven = 7; absent(); function f() { return seven }"],
  ["a script that hides `exports`", "x.js", "(function (exports) { exports.f = () => 7 })(this)"],
  ["a module", "x.ts", "const f = (): number => 7; export const other = 1;"],
  ["a CommonJS file", "x.js", "const f = () => 7; module.exports = { other: 1 };"],
])("%s shows its top-level names", async (_, name, source) => {
  expect((await load({ [name]: source })).loaded.scope.f()).toBe(7);
});

test.each([
  [
    "x.js",
    "function f() {\n  return 1 +;\n}",
    /Unexpected ";", at line 2 of .*x\.js:\n {2}2 \| return/,
  ],
  ["x.ts", 'import "./y";\nexport {};', /at line 3 of .*y\.ts/],
  ["x.mjs", "export default 1;\nnull.x;", /null.*, at line 2 of .*x\.mjs/],
  ["x.mjs", 'import "absent";', /Could not resolve "absent"[^]*Install it/],
  ["x.mjs", Buffer.from("\ufeffexport default 1", "utf16le"), /saved as UTF-16/],
])("a %s that cannot be loaded gets its cause and its line", async (name, source, message) => {
  await expect(load({ [name]: source, "y.ts": "\n\nlet = = 1" })).rejects.toThrow(message);
});

test("each load is fresh, and may take altered source", async () => {
  const user = project({
    "x.mjs": 'export { next } from "./count.mjs";',
    "count.mjs": "let count = 0; export const next = () => ++count;",
  });
  const next = async (altered) =>
    (await loadFile({ file: user.path("x.mjs"), altered })).loaded.scope.next();
  const altered = new Map([[user.path("count.mjs"), "export const next = () => 7;"]]);
  expect([await next(), await next(), await next(altered)]).toEqual([1, 1, 7]);
});

test("parameters keep their names, although another file has those too", async () => {
  const { search } = await load({
    "x.mjs": `import "./globals.mjs"; ${SOUND.segment}
      export default (r1, r2, x1, y1, vx1, vy1, x2, y2, vx2, vy2) =>
        detect({ x: x1, y: y1, vx: vx1, vy: vy1, r: r1 }, { x: x2, y: y2, vx: 0 * vx2, vy: vy2, r: r2 });`,
    "globals.mjs":
      "let x1 = Date.now(), vx2 = x1; x1 += vx2; export const unused = [x1.toFixed()];",
  });
  expect(findCall(search, settingsOf({})).call.expression).toBe(
    "detect(a.r, b.r, a.x, a.y, a.vx, a.vy, b.x, b.y, b.vx, b.vy)",
  );
});
