import { readFileSync } from "node:fs";
import Ajv from "ajv-draft-04";
import { parse } from "csv-parse/sync";
import { JSDOM } from "jsdom";
import MarkdownIt from "markdown-it";
import { beforeAll, expect, test } from "vitest";
import { MAP, notebookWith } from "../support/notebook.ts";
import { project } from "../support/project.ts";

const TEXT = "<script>a|b *c* ``` [d](e)";
const user = project({
  "notebooks/mine.ts": notebookWith(`import * as Plot from "@observablehq/plot";
${MAP}
nb.show({ title: "My own", marks: [Plot.dot([[1, 2]])] });
nb.show([{ name: ${JSON.stringify(TEXT)}, size: 12345 }]);
function showLater() { nb.show(${JSON.stringify(TEXT)}); }
// %% After an await
await new Promise((resolve) => setTimeout(resolve));
showLater();
nb.pin("speeds", await lab.measure({ ...result.spec, by: (a) => a.vx || null }));
nb.pin("one", 1);
nb.finding("It *tunnels*.");`),
});
let ran;
beforeAll(
  async () =>
    void (ran = await user.sweptlab("run notebooks/mine.ts --ipynb --csv --png --static")),
);

test("a run says what it wrote, and is otherwise quiet in a pipe", () => {
  expect(ran).toMatchObject({ status: 0, stderr: "" });
  expect(ran.stdout).toBe(
    "mine: wrote 2 charts as SVG and PNG, README.md, index.html, mine.ipynb, cells.csv and speeds.csv to output/mine\n",
  );
});

test.each(["index.html", "README.md"])(
  "%s has each output under its cell, and text as text",
  (file) => {
    const source = user.read(`output/mine/${file}`);
    const { document } = new JSDOM(
      file === "README.md" ? new MarkdownIt({ html: true }).render(source) : source,
    ).window;
    const texts = (selector) =>
      Array.from(document.querySelectorAll(selector), (each) => each.textContent.trim());
    expect(texts("h2")).toEqual(["The sweep", "The rest", "After an await"]);
    expect(texts(".language-text")).toEqual([TEXT]);
    expect(texts("td").slice(-2)).toEqual([TEXT, "12,345"]);
    const order = Array.from(
      document.querySelectorAll("h2, img, .wide > svg, .language-text"),
      (each) => each.alt ?? each.getAttribute("aria-label") ?? each.localName,
    );
    expect(order).toEqual(["h2", "h2", "A map", "My own", "h2", "code"]);
    expect(texts("script")).toEqual([]);
  },
);

test("the HTML has folded, highlighted code, and needs no network", () => {
  const html = user.read("output/mine/index.html");
  expect(html).toMatch(/<details class="code"><summary>Code.*hljs-keyword/);
  expect(html).not.toMatch(/https?:(?!\/\/www\.w3\.org)|<img/);
});

test("the gallery has the question, the finding and the lead chart", () => {
  expect(user.read("output/README.md")).toMatch(/question.*\n\nIt \*tunnels\*\.[^]*mine\/map\.svg/);
  expect(user.read("output/index.html")).toMatch(
    /A &lt;b&gt;question[^]*<em>tunnels[^]*mine\/index\.html/,
  );
});

test("the .ipynb is valid by nbformat's schema, and has its charts", () => {
  const schema = JSON.parse(
    readFileSync(new URL("../fixtures/nbformat.v4.5.schema.json", import.meta.url)),
  );
  const validate = new Ajv({ strict: false }).compile(schema);
  const ipynb = JSON.parse(user.read("output/mine/mine.ipynb"));
  expect(validate(ipynb) || validate.errors).toBe(true);
  const outputs = ipynb.cells.flatMap((cell) => cell.outputs ?? []);
  expect(outputs.map(({ data }) => data["image/svg+xml"])).toContain(
    user.read("output/mine/map.svg"),
  );
});

test("the CSV has a row for each cell", () => {
  const rows = parse(user.read("output/mine/cells.csv"), { columns: true });
  expect(rows.map((row) => `${row.vx} ${row.avx} ${row.outcome}`).join()).toBe(
    "0 0 clear,0 0 clear,10 10 hit,10 10 hit,40 40 missed,40 40 missed",
  );
  const speeds = parse(user.read("output/mine/speeds.csv"), { columns: true });
  expect(speeds.map((row) => row.value).join()).toBe(",,10,10,40,40");
});
