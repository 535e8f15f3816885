import { existsSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { pathToFileURL } from "node:url";
import { runInChild } from "../../src/process/child.ts";
import { writeFolder } from "../../src/files/owned-folder.ts";
import { built, isRunning, project, snapshot } from "../support/project.ts";

const host = (name) => JSON.stringify(built(`${name}.js`));
const soon = (check, timeout = 30_000) => vi.waitFor(check, { timeout, interval: 20 });

const COMMAND = {
  "command.mjs": `
    import { runInChild } from ${host("process/child")};
    import { withTemporaryFolder } from ${host("process/leftovers")};
    const worker = new URL("worker.mjs", import.meta.url).href;
    await withTemporaryFolder((folder) => runInChild(worker, { folder }));
    console.log("went on");`,
  // It starts a program, then loops for a minute in the middle of a file.
  "worker.mjs": `
    import { spawn } from "node:child_process";
    import { writeSync } from "node:fs";
    import { writeFolder } from ${host("files/owned-folder")};
    export default ({ folder }) => {
      const program = spawn("sleep", ["60"]);
      function* rows() {
        yield "half";
        writeSync(1, JSON.stringify({ folder, pids: [process.pid, program.pid] }));
        for (const end = Date.now() + 60_000; Date.now() < end; );
      }
      writeFolder("out", { "a.csv": rows() });
    };`,
};

test.each(["SIGKILL", "SIGHUP", "SIGINT"] as const)(
  "after %s no process and no temporary folder is left, and earlier files are whole",
  async (signal) => {
    const user = project(COMMAND, []);
    writeFolder(user.path("out"), { "a.csv": "whole" });
    const before = snapshot(user.path("out"));
    const { child, seen, ended } = user.begin("command.mjs");
    const { folder, pids } = await soon(() => JSON.parse(seen.stdout));
    expect([existsSync(folder), ...pids.map(isRunning)]).toEqual([true, true, true]);
    child.kill(signal);
    await soon(() => expect(pids.filter(isRunning)).toEqual([]), 2000);
    expect(await ended).toMatchObject({ signal, stderr: "" });
    expect(seen.stdout).not.toContain("went on");
    expect(existsSync(folder)).toBe(false);
    expect(user.list("out")).toEqual([".sweptlab.json", "a.csv"]);
    expect(snapshot(user.path("out"))).toEqual(before);
  },
);

test("a child whose job is still to come warms up meanwhile, and can run out of work", async () => {
  const user = project({
    "worker.mjs": `
      import { writeFileSync } from "node:fs";
      export const warmUp = () => writeFileSync(new URL("warm", import.meta.url), "");
      export default ({ size }) => new Promise((end) => process.once("beforeExit", () => end(size)));`,
  });
  const job = soon(() => user.read("warm")).then(() => ({ size: 7 }));
  expect(await runInChild(pathToFileURL(user.path("worker.mjs")).href, job)).toEqual({ result: 7 });
});

test("a child whose job has come does not warm up", async () => {
  const user = project({
    "worker.mjs": `let isWarm = false;
      export const warmUp = () => (isWarm = true);
      export default () => isWarm;`,
  });
  const worker = pathToFileURL(user.path("worker.mjs")).href;
  expect(await runInChild(worker, Promise.resolve({}))).toEqual({ result: false });
});

test("writers that name their files differently take turns", async () => {
  const user = project({
    "writer.mjs": `
      import { readdirSync, writeFileSync } from "node:fs";
      import { writeFolder } from ${host("files/owned-folder")};
      writeFileSync("ready" + process.pid, "");
      const isAlone = () => readdirSync(".").filter((name) => name.startsWith("ready")).length < 2;
      while (isAlone() && process.uptime() < 30);
      for (let turn = 0; turn < 100; turn++) {
        writeFolder("out", { [process.pid + "-" + turn]: "", "README.md": process.pid + "-" + turn });
      }`,
  });
  const ends = await Promise.all([1, 2].map(() => user.node("writer.mjs")));
  expect(ends.map(({ stderr }) => stderr)).toEqual(["", ""]);
  expect(user.list("out")).toEqual([".sweptlab.json", user.read("out/README.md"), "README.md"]);
});

test("a writer that is killed between two moves is undone by the next", async () => {
  const user = project({
    "writer.mjs": `
      import fs from "node:fs";
      import { syncBuiltinESMExports } from "node:module";
      import { writeFolder } from ${host("files/owned-folder")};
      const rename = fs.renameSync;
      fs.renameSync = (from, to) => to.endsWith("/b") ? process.kill(process.pid, 9) : rename(from, to);
      syncBuiltinESMExports();
      writeFolder("out", { a: "2", extra: "2", b: "2" });`,
  });
  writeFolder(user.path("out"), { a: "1", b: "1" });
  await user.node("writer.mjs");
  expect(snapshot(user.path("out"))).toMatchObject({ a: "2", b: "1" });
  writeFolder(user.path("out"), { a: "3", b: "3" });
  expect(user.list("out")).toEqual([".sweptlab.json", "a", "b"]);
});
