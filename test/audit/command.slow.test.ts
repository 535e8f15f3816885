import { existsSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { supervise } from "../../src/audit/supervise.ts";
import { auditHtml } from "../../src/audit/report/page.ts";
import { settingsOf } from "../../src/judge/settings.ts";
import { right } from "../support/mistakes.ts";
import { SOUND } from "../support/mutants.ts";
import { isRunning, project } from "../support/project.ts";
import { quickAudit } from "./support.ts";

const settings = settingsOf({});
const isRare = (a) => a.r > 49 && a.vx < 0;

test.each([
  [
    "throws",
    () => {
      throw new Error("<b>no</b>");
    },
  ],
  [
    "hangs",
    () => {
      for (;;);
    },
  ],
  ["exits", () => process.exit(0)],
])("a function that %s is reported with the pair that did it", (kind, action) => {
  const report = quickAudit((a, b) => (isRare(a) && a.vy > 500 ? action() : right(a, b)));
  expect([report.faults[0].kind, isRare(report.faults[0].example.a)]).toEqual([kind, true]);
  expect(auditHtml(report, "<b>")).not.toContain("<b>");
});

test("so is one that kills its process", async () => {
  const user = project({
    "dies.mjs": `${SOUND.segment} export default (a, b) => (${String(isRare)})(a) ? process.kill(process.pid, "SIGKILL") : detect(a, b);`,
  });
  const { report } = await supervise({
    source: { file: user.path("dies.mjs") },
    settings,
    count: 500,
  });
  expect([report.faults[0].kind, isRare(report.faults[0].example.a)]).toEqual(["exits", true]);
});

test("a fault that shows only after earlier calls says so, and gets no patch", async () => {
  const user = project({
    "lends.mjs": `${SOUND.segment} let stock = 900; export default (a, b) => stock-- > 0 && detect(a, b);`,
  });
  const job = { source: { file: user.path("lends.mjs") }, settings, count: 2000, patches: true };
  const { report } = await supervise(job);
  const greedySite = report.faults.map(({ evidence }) => evidence.at(-1).kind);
  expect([greedySite, report.patchAudit]).toEqual([["after earlier calls"], undefined]);
});

test("files are compared; twins keep their own reports; and a file that no longer loads has none", async () => {
  const user = project({
    "client/collide.cjs": `console.log("noise"); module.exports = ${SOUND.segment}`,
    "server/collide.ts": `import { mayTouch } from "./broad";\n${SOUND.segment}\nexport default (a, b) => mayTouch(a, b) && detect(a, b);`,
    "server/broad.ts": `type Ball = {
  x: number;
  r: number;
};
export function mayTouch(a: Ball, b: Ball): boolean {
  if (a.r < 0) return false;
  if (Math.abs(a.x - b.x) > 3 * (a.r + b.r)) {
    return false;
  }
  return true;
}
import * as broad from "./broad";
export const api = broad;`,
  });
  const { status, stdout } = await user.sweptlab(
    "audit client/collide.cjs server/collide.ts --json --count 3000",
  );
  const [client, server] = JSON.parse(stdout);
  expect([status, client.passed, server.faults[0].source]).toMatchObject([
    1,
    true,
    { file: "server/broad.ts", line: 8, text: "return false;" },
  ]);
  expect([client.cases, server.cases]).toEqual([3000, 3000]);
  expect(user.read("output/_audits/collide-2/report.html")).toContain(
    "<mark>8 | return false;</mark>",
  );
  expect(user.read("output/_audits/_compared/report.html")).toContain(
    'href="../collide-2/report.html"',
  );
  expect(user.list("output/_audits/collide-2")).toContain(".examples.mjs");

  expect(user.read("output/_audits/collide/report.html")).toContain("Passed");
  user.write("client/collide.cjs", "module.exports = (");
  expect((await user.sweptlab("audit client/collide.cjs")).status).toBe(2);
  expect(existsSync(user.path("output/_audits/collide/report.html"))).toBe(false);

  user.write("client/collide.cjs", "module.exports = HTMLCanvasElement;");
  expect(await user.sweptlab("audit client/collide.cjs")).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(
      /is not defined, at line 1 of client.collide.cjs\n.*needs no browser/,
    ),
  });
});

test("a detector in an endless loop ends with its audit", async () => {
  const user = project({
    "spin.mjs": `
      import { writeFileSync } from "node:fs";
      export default (a, b) => {
        writeFileSync("pid", process.pid + "\\n");
        while (process.uptime() < 60);
      };`,
  });
  const { child } = user.begin("audit spin.mjs");
  await vi.waitFor(() => expect(user.read("pid")).toContain("\n"), 30_000);
  const pid = Number(user.read("pid"));
  expect(isRunning(pid)).toBe(true);
  child.kill("SIGKILL");
  await vi.waitFor(() => expect(isRunning(pid)).toBe(false), 2000);
});

test("several exports are compared, with the file before or after them", async () => {
  const sound = `export ${SOUND.quadratic}`;
  const user = project({
    "two.mjs": `${sound.replace("detect", "sweepA")}\n${sound.replace("detect", "sweepB").replace("t > 1", "t > 0.5")}`,
  });
  const { status, stdout } = await user.sweptlab(
    "audit --count 1000 --no-patch --export sweepA sweepB two.mjs",
  );
  expect([status, stdout]).toEqual([
    1,
    expect.stringMatching(/sweepA in two.mjs: Passed[^]*sweepB in two.mjs: Failed/),
  ]);
  expect(stdout).not.toContain("Not audited");
});
