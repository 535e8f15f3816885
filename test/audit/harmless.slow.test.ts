// The search for a patch has no rights, and what an audit leaves behind gives nothing away.
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { built, project } from "../support/project.ts";
import { MENDED, OFF, SAVES, faulty } from "./faulty.ts";

async function audited(name, source, others = {}) {
  const user = project({
    [name]: source,
    "save.json": "kept",
    "node_modules/saves/index.js": SAVES,
    ...others,
  });
  const before = user.list(".");
  const { stdout, stderr, status } = await user.sweptlab(`audit ${name} --count 2000`);
  const added = user.list(".").filter((each) => !before.includes(each) && each !== "output");
  expect([status, user.read("save.json")], stderr).toEqual([1, "kept"]);
  return { user, stdout, stderr, added };
}

test("only the unchanged code saves, and the page that holds it is named", async () => {
  const source = `import { autosave } from "saves"; export ${faulty("", "if (hit) autosave(0);")}`;
  const { stdout, stderr, added } = await audited("hit.mjs", source);
  expect([stdout, added]).toEqual([expect.stringContaining(MENDED), ["slot0"]]);
  expect(stderr).toMatch(/The page loads hit.mjs from/);
});

test("an edit that uses up the memory costs only its own site", async () => {
  const greedy = "if (settings.wipeSave) kept.push(new Uint8Array(2 ** 31).fill(1));";
  const source = `${OFF} const kept = []; export ${faulty(greedy)}`;
  const { stdout } = await audited("hit.mjs", source);
  expect(stdout).toContain(MENDED);
});

test("an edited fix.patch locks no one out, and is kept", async () => {
  const { user } = await audited("hit.mjs", `export ${faulty()}`);
  user.write("output/_audits/hit/fix.patch", "mine");
  user.write("hit.mjs", "export {");
  expect((await user.sweptlab("audit hit.mjs")).status).toBe(2);
  user.write("hit.mjs", `export ${faulty()}`);
  expect((await user.sweptlab("audit hit.mjs --count 2000")).status).toBe(1);
  expect(user.read("output/_audits/hit/fix.patch")).toContain(MENDED);
  expect(user.read(`output/_kept/hit/${user.list("output/_kept/hit")[0]}`)).toBe("mine");
});

test("a program's report holds neither its command nor a path of this machine", async () => {
  const user = project({
    "filter.cjs": `const [head, ...rows] = require("fs").readFileSync(0, "utf8").trim().split("\\n");
console.log(head + ",hit");
for (const row of rows) {
  if (row.includes(",0,0,")) console.error("at " + __filename + " and /opt/private place/lib.py"), process.exit(1);
  console.log(row + ",no");
}`,
  });
  const command = `API_KEY=hunter2 node "${user.path("filter.cjs")}" --token hunter3`;
  await user.node(
    fileURLToPath(built("cli/main.js")),
    "audit",
    "--count",
    "1000",
    "--exec",
    command,
  );
  const page = user.read("output/_audits/node-filter-cjs/report.html");
  expect(page).toContain("at filter.cjs and …/lib.py");
  expect(page).not.toMatch(/hunter|private/);
  expect(page).not.toContain(user.folder);
});

test("a case's name steers neither the terminal nor a CI runner", async () => {
  const names = ["\x1b[2Jwiped", "::error::one", '"two\n::error::three"', "##[error]four"];
  const rows = names.map((name) => `${name},0,0,1,0,1,9,0,0,0,1`);
  const { stdout } = await project().sweptlab(
    "check -",
    ["name,ax,ay,avx,avy,ar,bx,by,bvx,bvy,br", ...rows].join("\n"),
  );
  expect(stdout).toContain("three");
  expect(stdout).not.toMatch(/^"?\s*::|##\[/m);
  expect(stdout).not.toContain("\x1b");
});
