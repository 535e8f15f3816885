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
    const worker = new URL("worker.mjs", import.meta.url).href;
    await runInChild(worker, {});
    console.log("went on");`,
  // It starts a program, then loops for a minute in the middle of a file.
  "worker.mjs": `
    import { spawn } from "node:child_process";
    import { writeSync } from "node:fs";
    import { writeFolder } from ${host("files/owned-folder")};
    export default () => {
      const program = spawn("sleep", ["60"]);
      function* rows() {
        yield "half";
        writeSync(1, JSON.stringify({ pids: [process.pid, program.pid] }));
        for (const end = Date.now() + 60_000; Date.now() < end; );
      }
      writeFolder("out", { "a.csv": rows() }, { out: "." });
    };`,
};

test.each(["SIGKILL", "SIGHUP", "SIGINT"] as const)(
  "after %s no process and no temporary folder is left, and earlier files are whole",
  async (signal) => {
    const user = project(COMMAND, []);
    writeFolder(user.path("out"), { "a.csv": "whole" }, { out: user.folder });
    const before = snapshot(user.path("out"));
    const { child, seen, ended } = user.begin("command.mjs");
    const { pids } = await soon(() => JSON.parse(seen.stdout));
    expect(pids.map(isRunning)).toEqual([true, true]);
    child.kill(signal);
    await soon(() => expect(pids.filter(isRunning)).toEqual([]), 2000);
    expect(await ended).toMatchObject({ signal, stderr: "" });
    expect(seen.stdout).not.toContain("went on");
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

test("after a writer is killed between two files, the next one just goes ahead", async () => {
  const user = project({
    "writer.mjs": `
      import fs from "node:fs";
      import { syncBuiltinESMExports } from "node:module";
      import { writeFolder } from ${host("files/owned-folder")};
      const rename = fs.renameSync;
      fs.renameSync = (from, to) => to.endsWith("b.md") ? process.kill(process.pid, 9) : rename(from, to);
      syncBuiltinESMExports();
      writeFolder("out", { "a.md": "2", "new.csv": ["2"], "b.md": "2" }, { out: "." });`,
  });
  const write = (files) => writeFolder(user.path("out"), files, { out: user.folder });
  write({ "a.md": "1", "b.md": "1" });
  await user.node("writer.mjs");
  expect(["a.md", "b.md"].map((name) => user.read(`out/${name}`)[0])).toEqual(["2", "1"]);
  write({ "a.md": "3", "new.csv": ["3"], "b.md": "3" });
  expect(user.list("out")).toEqual([".sweptlab.json", "a.md", "b.md", "new.csv"]);
  expect(user.read("out/new.csv")).toBe("3");
});
