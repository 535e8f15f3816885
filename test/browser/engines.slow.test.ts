// The pages, opened from disk, in each of the three engines.
import { pathToFileURL } from "node:url";
import { beforeAll, expect, test } from "vitest";
import { settingsOf } from "../../src/judge/settings.ts";
import { explorerIn } from "../../src/site/explorer.ts";
import { browserPath, firefoxPath, heardFrom, lacks, webkitPath } from "../support/browser.ts";
import { project } from "../support/project.ts";

const user = project({
  "never.js": "const never = () => false;",
  "area.ts": 'export const areaOf = (side: number) => (console.log("unheard"), side * side);',
  "square.ts": `// %% [markdown]
// # What is its square?

// %%
import { notebook } from "sweptlab/lab"; import { areaOf } from "./area.ts";
const nb = notebook(import.meta.url, { side: 3 });
const { side } = nb.params;
nb.show(\`The area is \${areaOf(side)}.\`);
`,
});

/** These run in the pages, in turn. Each returns what it saw. */
const STEPS = {
  async "explorer.html"({ $, until }) {
    await until(() => $(".panel"));
    const seen = [$("#blame").textContent];
    const { x, y, width, height } = $(".panel").getBoundingClientRect();
    const at = { clientX: x + width / 8, clientY: y + (height * 3) / 8, bubbles: true };
    $("#map").dispatchEvent(new MouseEvent("click", at));
    await until(() => $("#blame").textContent !== seen[0]);
    return [...seen, $("#cell").textContent, $("#blame").textContent];
  },
  async "own.html"({ $, until }) {
    await until(() => !$("[aria-busy=true]"));
    return [$("#blame").textContent, $("#map desc").textContent];
  },
  async "output/square/index.html"({ $, until }) {
    await until(() => document.body.dataset.state === "done");
    $("form#params [type=range]").value = "12";
    $("form#params [type=range]").dispatchEvent(new Event("input", { bubbles: true }));
    await until(() => document.body.dataset.state !== "running");
    const seen = [/(unheard\s+)?The area is \d+/.exec(document.body.innerText)?.[0]];
    $("details.code summary button").click();
    await until(() => $(".cm-content"));
    for (const code of [
      "\nconsole.log('so', 'far');\nthrow new Error('No good');",
      "let twice;\nlet twice;",
    ]) {
      $(".cm-content").lastElementChild.textContent += code;
      await new Promise((done) => setTimeout(done, 200));
      $(".actions button").click();
      await until(() => document.body.dataset.state === "failed");
      seen.push($(".outputs:has(.error)").innerText);
    }
    return seen;
  },
};

/** Takes one step, and hands all that was seen to the next page, or else to the test. */
async function drive(step, next) {
  const seen = JSON.parse(new URLSearchParams(location.search).get("seen") ?? "[]");
  const until = async (holds) => {
    for (let tries = 0; !holds(); tries++) {
      if (tries > 1000) throw new Error(`Never: ${holds}`);
      await new Promise((done) => setTimeout(done, 25));
    }
  };
  seen.push(await step({ $: (selector) => document.querySelector(selector), until }).catch(String));
  const body = JSON.stringify(seen);
  if (next.startsWith("http")) await fetch(next, { method: "POST", mode: "no-cors", body });
  else location.assign(`${next}?seen=${encodeURIComponent(body)}`);
}

beforeAll(async () => {
  const call = { expression: "never(a, b)", verdict: "result", time: "result" };
  const own = {
    source: { file: user.path("never.js") },
    title: "never",
    call,
    aliases: [],
    settings: settingsOf({}),
  };
  for (const [name, explored] of [["explorer.html"], ["own.html", own]]) {
    const { html, write } = await explorerIn(user.folder, explored, { out: user.folder });
    user.write(name, html);
    write();
  }
  await user.sweptlab("run square.ts");
});

for (const [engine, path] of Object.entries({
  chromium: browserPath,
  firefox: firefoxPath,
  webkit: webkitPath,
})) {
  test.skipIf(lacks(path, engine))(
    `the explorer, a slider and an edit work in ${engine}`,
    async () => {
      const seen = await heardFrom(engine, user.path(engine), (server) =>
        Object.entries(STEPS).reduceRight((next, [name, step]) => {
          const script = `(${String(drive)})(Object.values({ ${String(step)} })[0], ${JSON.stringify(next)})`;
          const driven = name.replace("html", `${engine}.html`);
          user.write(driven, `${user.read(name)}<script>${script}</script>`);
          return pathToFileURL(user.path(driven)).href;
        }, server),
      );
      expect(seen).toEqual([
        ["A missed hit", "phantom, at", "A phantom hit"].map((part) =>
          expect.stringContaining(part),
        ),
        ["A missed hit", "; hit: 0;"].map((part) => expect.stringContaining(part)),
        [
          "The area is 144",
          expect.stringMatching(/so far\s+Line 10: No good/),
          expect.stringMatching(/Line 11: .*twice/),
        ],
      ]);
    },
  );
}
