import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { fromBase85 } from "../../src/text/base85.ts";
import { project } from "../support/project.ts";

const START = 'import * as lab from "sweptlab/lab";\nconst nb = lab.notebook(import.meta.url);\n';

test("a page holds only what the notebook uses of the user's files, and the run names them", async () => {
  const data = (name) =>
    JSON.stringify({
      used: `held-${name}`,
      apiKey: "secret",
      deep: { used: "held-deep", key: "secret" },
    });
  const user = project({
    "named.json": data("named"),
    "whole.json": data("whole"),
    "far.json": data("far"),
    "own.ts": `import far from "./far.json";
      export interface Ball { r: number }
      export const used = ["held-own", far.deep.used], apiKey = "secret";
      export function unused() { return "secret"; }`,
    "space.ts": 'export const used = "held-space", apiKey = "secret";',
    "notes.ts": `${START}import { used } from "./named.json";
      import whole from "./whole.json" with { type: "json" };
      import { used as own, Ball } from "./own.ts";
      import * as space from "./space.ts";
      const { used: picked } = whole, none: Ball[] = [];
      nb.show([used, picked, own, space.used, none].join());`,
  });
  const { stdout } = await user.sweptlab("run notes.ts");
  expect(stdout).toContain("uses of far.json, named.json, own.ts, space.ts and whole.json.");
  const packed = /id="notebook">(.*?)<\/script>/.exec(user.read("output/notes/index.html"))[1];
  const imports = gunzipSync(fromBase85(JSON.parse(packed).imports)).toString();
  expect(imports.match(/held-\w+|secret|apiKey/g).sort()).toEqual(
    ["deep", "named", "own", "space", "whole"].map((name) => `held-${name}`),
  );
});

test("a manifest that git has put back does not disown a CSV", async () => {
  const notes = (top) =>
    `${START}nb.pin("cells", await lab.measure({ axes: { x: [1, ${top}] }, pair: ({ x }) => [lab.ball({ x, r: 1 }), lab.ball({ r: 1 })], by: (a) => a.x }));`;
  const user = project({ "notes.ts": notes(2) });
  await user.sweptlab("run notes.ts --static");
  const committed = user.read("output/notes/.sweptlab.json");
  await user.sweptlab("run notes.ts --static --csv");
  user.write("output/notes/.sweptlab.json", committed);
  user.write("notes.ts", notes(3));
  expect(await user.sweptlab("run notes.ts --static --csv")).toMatchObject({
    status: 0,
    stderr: "",
  });
  expect(user.read("output/notes/cells.csv")).toMatch(/^3,3/m);
});
