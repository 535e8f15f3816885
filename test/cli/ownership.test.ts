import { rmSync, symlinkSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test, vi } from "vitest";
import { decode } from "../../src/baseline/format.ts";
import { MAP, notebookWith } from "../support/notebook.ts";
import { isRunning, project, snapshot } from "../support/project.ts";

const refusal = (text) => ({ status: 2, stderr: expect.stringContaining(text) });

test("a run says what it removes, keeps the user's pages, and leaves a gallery that mends", async () => {
  const user = project({
    "notebooks/m.ts": `\ufeff${notebookWith(MAP.replace('"map"', '"Aux"'))}`,
  });
  symlinkSync("nobody@nowhere.1", user.path("notebooks/.#m.ts"));
  expect(await user.sweptlab("run --static --ipynb")).toMatchObject({ status: 0 });
  expect(user.list("output/m")).toContain("aux_.svg");
  expect(user.read("output/m/README.md")).toMatch(/^# A .*question/m);
  expect(user.read("output/m/.sweptlab.json")).not.toContain(user.folder);

  const gallery = user.read("output/README.md");
  user.write("output/README.md", "# My game\n");
  user.write("notebooks/m.ts", notebookWith());
  const { stdout, stderr } = await user.sweptlab("run m --static");
  expect(stdout + stderr).toMatch(/Removed .*m\.ipynb/);
  expect(stdout + stderr).toContain("README.md has changed");
  expect(user.read("output/README.md")).toBe("# My game\n");

  user.write("output/README.md", gallery);
  rmSync(user.path("output/m"), { recursive: true });
  await user.sweptlab("cases --count 1");
  expect(gallery).toContain("m/README.md");
  expect(user.read("output/README.md")).not.toContain("m/README.md");
});

test("a notebook's twin takes neither its report nor its baseline, until the first is gone", async () => {
  const user = project({ "a/x.ts": notebookWith(), "b/x.ts": notebookWith("", "() => true") });
  await Promise.all(
    ["run a/x.ts --static", "test a/x.ts --update"].map((line) => user.sweptlab(line)),
  );
  const before = snapshot(user.folder);
  const ends = await Promise.all(
    ["run b/x.ts --static", "test b/x.ts --update"].map((line) => user.sweptlab(line)),
  );
  expect(ends).toMatchObject([refusal("belongs to a/x.ts"), refusal("belongs to a/x.ts")]);
  expect(snapshot(user.folder)).toEqual(before);

  rmSync(user.path("a"), { recursive: true });
  expect(await user.sweptlab("test b/x.ts --update")).toMatchObject({ status: 0 });
  expect(user.read("test/baselines/x.json")).toContain('"b/x.ts"');
});

test("a file that cannot be loaded where or as it is gets the cause, not the blame", async () => {
  const user = project({
    "why?/m.ts": `const size: number = 1;\n${notebookWith()}`,
    "wide.ts": Buffer.from(`\ufeff${notebookWith()}`, "utf16le"),
  });
  const loader = new URL("../../src/load/loader.mjs", import.meta.url).href;
  const { stdout } = await user.node(
    "--input-type=module",
    "-e",
    `import { pathToFileURL } from "node:url";
    import { importSource } from ${JSON.stringify(loader)};
    for (const file of ["why?/m.ts", "wide.ts"]) {
      await importSource(pathToFileURL(file).href).catch((error) => console.log(error.message));
    }`,
  );
  expect(stdout).toMatch(/with a "\?" in it.*\n.*saved as UTF-16/);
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

test("a small baseline that claims 1.1 billion cells is damaged, and is not unpacked", () => {
  const million = gzipSync(Buffer.alloc(1e6));
  const cells = Buffer.concat(Array(1100).fill(million)).toString("base64");
  const sweep = { space: "x: 2 values", digest: "0", classes: ["clear"], counts: [1.1e9], cells };
  const text = JSON.stringify({ format: 1, sweeps: { sweep } });
  const before = process.resourceUsage().maxRSS;
  expect(() => decode(text, "m.json")).toThrow("m.json is damaged");
  expect(process.resourceUsage().maxRSS - before).toBeLessThan(200_000);
});
