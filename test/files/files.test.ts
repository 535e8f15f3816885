import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { Resvg } from "@resvg/resvg-js";
import { afterEach, expect, test } from "vitest";
import { createFile, readText, writeMarked } from "../../src/files/files.ts";
import {
  clearFolder,
  describeDropped,
  readManifest,
  rewriteFiles,
  scratchFolder,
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
const report = (text) => ({ "README.md": `# ${text}\n`, "map.svg": chart(text) });

test("an edited file is refused by name, nothing changes, and deleting it is the way on", () => {
  const user = inProject();
  writeFolder("out", report("one"));
  user.write("out/README.md", "# one\nMy notes\n");
  const before = snapshot("out");
  expect(() => writeFolder("out", report("two"))).toThrow(/README.md has changed.*Move or delete/);
  expect(snapshot("out")).toEqual(before);
  fs.rmSync("out/README.md");
  writeFolder("out", report("two"));
  expect(snapshot("out")).toMatchObject(report("two"));
});

test("a link in place of our file stays", () => {
  inProject({ "mine.md": "# one\n" });
  writeFolder("out", report("one"));
  fs.rmSync("out/README.md");
  fs.symlinkSync("../mine.md", "out/README.md");
  expect(() => writeFolder("out", report("two"))).toThrow("not a file that sweptlab wrote");
});

test("files that are no longer written go aloud, unless they were edited", () => {
  const user = inProject();
  writeFolder("out", { ...report("one"), "m.ipynb": "{}", "m.csv": ["a\n", "b\n"] });
  user.write("out/m.csv", "mine");
  expect(describeDropped(writeFolder("out", report("one")))).toEqual([
    expect.stringMatching(/^Removed m.ipynb,/),
    expect.stringMatching(/^Kept m.csv,/),
  ]);
  clearFolder("out");
  expect(snapshot("out")).toEqual({ "m.csv": "mine" });
});

test("bytes are written as they are, and an emptied folder goes", () => {
  inProject();
  writeFolder("out", { "map.png": Uint8Array.of(137, 13, 10, 0) });
  expect([...fs.readFileSync("out/map.png")]).toEqual([137, 13, 10, 0]);
  clearFolder("out");
  expect(fs.existsSync("out")).toBe(false);
});

test("a rewritten file stays ours, and an edited one is passed over", () => {
  const user = inProject();
  writeFolder("out", { "a.md": "old", "b.md": "old" }, { question: "?" });
  user.write("out/b.md", "old, and mine");
  rewriteFiles("out", ["a.md", "b.md", "c.md"], (text) => text.replace("old", "new"));
  expect(snapshot("out")).toMatchObject({ "a.md": "new", "b.md": "old, and mine" });
  expect(readManifest("out").about).toEqual({ question: "?" });
  expect(clearFolder("out")).toEqual({ removed: ["a.md"], kept: ["b.md"] });
});

test("a page carries its own hash, so the manifest does not change with it", () => {
  const user = inProject();
  const page = (text) => ({ "index.html": `<meta content="sweptlab">${text}` });
  writeFolder("out", page("one"));
  const manifest = user.read("out/.sweptlab.json");
  writeFolder("out", page("two"));
  rewriteFiles("out", ["index.html"], (text) => `${text}, three`);
  expect(user.read("out/index.html")).toMatch(/>two, three<!-- sweptlab \w+ -->\n$/);
  expect(user.read("out/.sweptlab.json")).toBe(manifest);
  writeFolder("out", page("four"));
  user.write("out/index.html", user.read("out/index.html").replace("four", "mine"));
  expect(() => writeFolder("out", page("five"))).toThrow("index.html has changed");
});

test("a PNG replaces a chart of ours, but no other picture, nor one that was edited", () => {
  const user = inProject({ "pair.png": chart("once an SVG") });
  const png = (width) =>
    new Resvg(`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="1"/>`, {
      font: { loadSystemFonts: false },
    })
      .render()
      .asPng();
  const write = (path, width) => writeMarked(path, chart(""), "sweptlab-chart", png(width));
  write("pair.png", 1);
  write("pair.png", 2);
  const bytes = fs.readFileSync("pair.png");
  expect(bytes.readUInt32BE(16)).toBe(2);
  user.write("pair.png", bytes.fill(3, 19, 20));
  expect(() => write("pair.png", 4)).toThrow("has changed");
  user.write("photo.png", png(1));
  expect(() => write("photo.png", 4)).toThrow("not a file that");
});

test("a manifest with no hashes still works, but does not cover a page of the user's", () => {
  const user = inProject({
    "out/.sweptlab.json": '{ "files": ["README.md", "index.html", "old.svg", "../package.json"] }',
    "out/README.md": "# My game\n",
    "out/index.html": "<p>Mine</p>",
    "out/old.svg": chart("old"),
  });
  const fresh = { "README.md": "new", "index.html": "new" };
  expect(() => writeFolder("out", fresh)).toThrow(/README.md and .*index.html have changed/);
  user.write("out/README.md", "# Experiments\n");
  user.write("out/index.html", '<meta name="generator" content="sweptlab">');
  expect(writeFolder("out", fresh).removed).toEqual(["old.svg"]);
  expect(user.read("package.json")).toBe("{}");
});

test("what git does to generated files locks nobody out, and a committed edit is still refused", () => {
  const user = inProject();
  const git = (line) =>
    execFileSync("git", `-c user.name=t -c user.email=t@example.com ${line}`.split(" "), {
      stdio: "pipe",
    });
  const write = (top, end) => writeFolder("out", { "a.md": `${top}\n\n\n\n\n${end}\n` }, {});
  const commit = () => ["add -A", "commit -m x"].forEach(git);
  git("init -b main");
  write(1, 1);
  commit();
  git("checkout -b other");
  write(2, 1);
  commit();
  git("checkout main");
  write(1, 2);
  commit();

  git("checkout other -- out/a.md");
  write(3, 3);
  user.write("out/a.md", user.read("out/a.md").replaceAll("\n", "\r\n"));
  write(4, 4);

  const merge = () => {
    git("reset --hard");
    expect(() => git("merge other")).toThrow("Command failed");
    expect(user.read("out/a.md")).toBe("2\n\n\n\n\n2\n");
  };
  merge();
  write(5, 5);
  merge();
  git("checkout --ours out/.sweptlab.json");
  commit();
  write(6, 6);

  user.write("out/a.md", "mine");
  commit();
  expect(() => write(7, 7)).toThrow("has changed");
});

test("two sources of one name are told apart, and a moved one keeps its folder", () => {
  const user = inProject({ "a/x.ts": "", "b/x.ts": "" });
  const write = (source) => writeFolder(user.path("out/x"), report("x"), {}, user.path(source));
  write("a/x.ts");
  expect(readManifest("out/x").source).toBe("a/x.ts");
  process.chdir("b");
  expect(() => write("b/x.ts")).toThrow("belongs to a/x.ts");
  fs.rmSync(user.path("a/x.ts"));
  write("b/x.ts");
  expect(readManifest(user.path("out/x")).source).toBe("b/x.ts");
});

test("scratch folders of one name are numbered, and each source finds its own again", () => {
  inProject({ "a/x.ts": "", "b/x.ts": "" });
  const folders = ["a/x.ts", "b/x.ts", "a/x.ts", "b/x.ts"].map((source) => {
    const folder = scratchFolder("out", "audits", "x", source);
    writeFolder(folder, report(source), undefined, source);
    return folder.slice("out/_audits/".length);
  });
  expect(folders).toEqual(["x", "x-2", "x", "x-2"]);
});

function failRenames(code, isFailing) {
  let count = 0;
  fs.renameSync = (from, to) => {
    if (isFailing(String(to), ++count)) throw Object.assign(new Error(code), { code });
    renameSync(from, to);
  };
  syncBuiltinESMExports();
}

test("a file that is busy for a moment is waited for", () => {
  inProject();
  writeFolder("out", report("one"));
  failRenames("EBUSY", (_, count) => count === 2 || count === 3);
  writeFolder("out", report("two"));
  expect(snapshot("out")).toMatchObject(report("two"));
});

test.each([
  ["EPERM", "map.svg"],
  ["EBUSY", ".sweptlab.json"],
])("if %s lasts on %s, no file changes", (code, name) => {
  inProject();
  writeFolder("out", { ...report("one"), "old.csv": "1" });
  const before = snapshot("out");
  failRenames(code, (path) => path.endsWith(name));
  expect(() => writeFolder("out", { "new.csv": "2", ...report("two") })).toThrow(
    new RegExp(`${name}: .*open in another program`),
  );
  expect(snapshot("out")).toEqual(before);
});

test.each([
  ["a page around our chart", `<!doctype html><html><body>${chart("one")}</body></html>`],
  ["a fragment that ends in our chart", `<h1>Post</h1>${chart("one")}`],
  ["text after our chart", `${chart("one")}My caption`],
  ["text between two charts", `${chart("one")}My caption${chart("two")}`],
  ["a drawing around our chart", `<svg>${chart("one")}</svg>`],
])("a single chart does not replace %s", (_, content) => {
  const user = inProject({ post: content });
  expect(() => writeMarked("post", chart("new"), "sweptlab-chart")).toThrow("not a file that");
  expect(user.read("post")).toBe(content);
});

test("a single chart replaces one with no fingerprint, and its own kind until that is edited", () => {
  const user = inProject({ "pair.svg": chart("one") });
  for (const text of ["two", "three"]) writeMarked("pair.svg", chart(text), "sweptlab-chart");
  user.write("pair.svg", user.read("pair.svg").replace("three", "mine"));
  expect(() => writeMarked("pair.svg", chart("four"), "sweptlab-chart")).toThrow("has changed");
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
