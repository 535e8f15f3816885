import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { Resvg } from "@resvg/resvg-js";
import { format } from "prettier";
import { afterEach, expect, test } from "vitest";
import { page } from "../../src/document/page.ts";
import { createFile, readText } from "../../src/files/files.ts";
import { readManifest } from "../../src/files/manifest.ts";
import {
  clearFolder,
  scratchFolder,
  writeAlone,
  writeFolder,
} from "../../src/files/owned-folder.ts";
import { portableName } from "../../src/text/portable-name.ts";
import { project, snapshot } from "../support/project.ts";

const { renameSync } = fs;
const home = process.cwd();
afterEach(() => {
  fs.renameSync = renameSync;
  syncBuiltinESMExports();
  process.chdir(home);
});

function inProject(files = {}) {
  const user = project(files);
  process.chdir(user.folder);
  return user;
}
const chart = (text) => `<svg class="sweptlab-chart"><text>${text}</text></svg>\n`;
const report = (text) => ({
  "README.md": `# ${text}\n`,
  "index.html": page("", text),
  "map.svg": chart(text),
});
const write = (files, more = {}) => writeFolder("out/r", files, { out: "out", ...more });
const kept = () => Object.values(snapshot("out/_kept")).join();
const expectReport = (text) => {
  for (const name of Object.keys(report(""))) expect(readText(`out/r/${name}`)).toContain(text);
};

test("files that are as we wrote them are replaced in silence, whatever their line ends", () => {
  const user = inProject();
  write(report("first"));
  user.write("out/r/README.md", user.read("out/r/README.md").replaceAll("\n", "\r\n"));
  expect(write(report("second"))).toEqual([]);
  expectReport("second");
  expect(user.list("out")).toEqual(["r"]);
});

test.each([
  ["an edit", (text) => `${text}My note\n`],
  ["a formatter", (text, name) => format(`${text}\n\nMy note`, { filepath: name })],
])("after %s, a file is replaced, and a copy is kept where git ignores it", async (_, change) => {
  const user = inProject();
  write(report("first"));
  for (const name of ["README.md", "index.html"])
    user.write(`out/r/${name}`, await change(user.read(`out/r/${name}`), name));
  expect(write(report("second"))).toEqual([
    expect.stringMatching(/^Kept a copy of README.md and index.html in out._kept/),
  ]);
  expectReport("second");
  expect(kept().match(/My note/g)).toHaveLength(2);
  expect(user.read("out/_kept/.gitignore")).toBe("*\n");
});

test("a page that git ignores outlives its manifest, and locks nobody out", () => {
  inProject();
  write(report("first"));
  for (const name of [".sweptlab.json", "README.md", "map.svg"]) fs.rmSync(`out/r/${name}`);
  expect(write(report("second"))).toEqual([]);
});

test("a chart that the manifest no longer lists is replaced", () => {
  const user = inProject();
  write(report("first"));
  const manifest = user.read("out/r/.sweptlab.json");
  write({ ...report("first"), "new.svg": chart("first") });
  user.write("out/r/.sweptlab.json", manifest);
  write({ ...report("second"), "new.svg": chart("second") });
  expect(user.read("out/r/new.svg")).toContain("second");
});

test("a note made during a merge conflict is kept", () => {
  const user = inProject();
  const [ours, theirs] = ["first", "other"].map((text) => (write(report(text)), snapshot("out/r")));
  for (const name of [".sweptlab.json", "README.md"])
    user.write(
      `out/r/${name}`,
      `<<<<<<< HEAD\n${ours[name]}=======\n${theirs[name]}>>>>>>> other\n`,
    );
  fs.appendFileSync("out/r/README.md", "My note");
  write(report("second"));
  expect(kept()).toContain("My note");
});

test.each([
  ["README.md", "# My game\n"],
  ["index.html", `<!doctype html><body>${chart("first")}`],
  ["map.svg", `<svg>${chart("first")}</svg>`],
  ["new.csv", "mine"],
])("the user's own %s is refused, and nothing changes", (name, content) => {
  const user = inProject();
  write(report("first"));
  user.write(`out/r/${name}`, content);
  const before = snapshot("out");
  expect(() => write({ ...report("second"), "new.csv": ["1"] })).toThrow(
    `${name} is not a file that sweptlab wrote`,
  );
  expect(snapshot("out")).toEqual(before);
});

test("a link in place of our file stays", () => {
  inProject();
  write(report("first"));
  fs.renameSync("out/r/README.md", "out/mine.md");
  fs.symlinkSync("../mine.md", "out/r/README.md");
  expect(() => write(report("second"))).toThrow("not a file that sweptlab wrote");
});

test("files that are no longer written go aloud, unless they were edited", () => {
  const user = inProject();
  write({ ...report("first"), "m.ipynb": "{}", "m.csv": ["a\n", "b\n"] });
  user.write("out/r/m.csv", "mine");
  expect(write(report("first"))).toEqual([
    expect.stringMatching(/^Removed m.ipynb,/),
    expect.stringMatching(/^Kept m.csv,/),
  ]);
  clearFolder("out/r", "out");
  expect(snapshot("out/r")).toEqual({ "m.csv": "mine" });
});

test("bytes are written as they are, and an emptied folder goes", () => {
  inProject();
  write({ "map.png": Uint8Array.of(137, 13, 10, 0) });
  expect([...fs.readFileSync("out/r/map.png")]).toEqual([137, 13, 10, 0]);
  clearFolder("out/r", "out");
  expect(fs.existsSync("out/r")).toBe(false);
});

test("a page carries its own hash, so the manifest does not change with it", () => {
  const user = inProject();
  const manifests = ["first", "second"].map((text) => {
    write({ "index.html": page("", text) });
    return user.read("out/r/.sweptlab.json");
  });
  expect(manifests[0]).toBe(manifests[1]);
});

test("a manifest without hashes still works, and names nothing outside its folder", () => {
  const user = inProject({
    "out/r/.sweptlab.json":
      '{ "files": ["README.md", "index.html", "old.svg", "../../package.json"] }',
    "out/r/README.md": "<!-- Generated by sweptlab -->",
    "out/r/index.html": '<meta name="generator" content="sweptlab">',
    "out/r/old.svg": chart("old"),
  });
  expect(write(report("second")).at(-1)).toMatch(/^Removed old.svg,/);
  expectReport("second");
  expect(user.read("package.json")).toBe("{}");
});

test("a single chart or PNG replaces one of ours, but no other picture", () => {
  const user = inProject();
  const png = (width) =>
    new Resvg(`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="1"/>`, {
      font: { loadSystemFonts: false },
    })
      .render()
      .asPng();
  const contents = [chart("first"), chart("second"), png(1), png(2)];
  expect(contents.flatMap((content) => writeAlone("pair.png", content, "out"))).toEqual([]);
  const bytes = fs.readFileSync("pair.png");
  expect(bytes.readUInt32BE(16)).toBe(2);
  user.write("pair.png", bytes.fill(3, 19, 20));
  expect(writeAlone("pair.png", png(4), "out")).toEqual([expect.stringContaining("Kept a copy")]);
  user.write("photo.png", png(1));
  expect(() => writeAlone("photo.png", png(4), "out")).toThrow("not a file that");
});

test("two sources of one name are told apart, and a moved one keeps its folder", () => {
  const user = inProject({ "a/x.ts": "", "b/x.ts": "" });
  const from = (source) =>
    writeFolder(user.path("out/x"), report("x"), { out: "out", source: user.path(source) });
  from("a/x.ts");
  expect(readManifest("out/x").source).toBe("a/x.ts");
  process.chdir("b");
  expect(() => from("b/x.ts")).toThrow("belongs to a/x.ts");
  fs.rmSync(user.path("a/x.ts"));
  from("b/x.ts");
  expect(readManifest(user.path("out/x")).source).toBe("b/x.ts");
});

test("scratch folders of one name are numbered, and each source finds its own again", () => {
  inProject({ "a/x.ts": "", "b/x.ts": "" });
  const folders = ["a/x.ts", "b/x.ts", "a/x.ts", "b/x.ts"].map((source) => {
    const folder = scratchFolder("out", "audits", "x", source);
    writeFolder(folder, report(source), { out: "out", source });
    return folder.slice("out/_audits/".length);
  });
  expect(folders).toEqual(["x", "x-2", "x", "x-2"]);
});

test("a file that is busy for a moment is waited for, and one that stays busy is named", () => {
  inProject();
  let failures = 2;
  fs.renameSync = (from, to) => {
    if (to.endsWith("map.svg") && failures-- > 0)
      throw Object.assign(new Error(), { code: "EBUSY" });
    renameSync(from, to);
  };
  syncBuiltinESMExports();
  write(report("first"));
  expectReport("first");
  failures = Infinity;
  expect(() => write(report("second"))).toThrow(/map.svg: .*open in another program/);
});

test("a new file replaces nothing, and text is read without its byte-order mark", () => {
  inProject();
  createFile("a/new.ts", "\ufeffone");
  expect(() => createFile("a/new.ts", "two")).toThrow("exists already");
  expect(readText("a/new.ts")).toBe("one");
});

test("names that Windows refuses are changed, and no others", () => {
  const names = ["aux.svg", "CON", "lpt1.a.b", "a?b.", "console.svg", "com10"];
  expect(names.map(portableName).join()).toBe("aux_.svg,CON_,lpt1_.a.b,a_b_,console.svg,com10");
});
