import MarkdownIt from "markdown-it";
import { expect, test } from "vitest";
import { inputsOf } from "../../src/report/inputs.ts";
import { outputsOf } from "../../src/report/outputs.ts";
import {
  checkFormulas,
  plainText,
  proseHtml,
  proseJupyter,
  proseMarkdown,
} from "../../src/document/prose.ts";

const fence = (tex, margin = "") => ["```math", ...tex, "```"].join(`\n${margin}`);

test.each([
  [String.raw`$\frac{a_1}{b_{12}} < c$`, String.raw`$\frac{a_1}{b_{12}} < c$`],
  ["$a*b*c$", "$`a*b*c`$"],
  ["$a\\,b$ and $\\{c\\}$", "$`a\\,b`$ and $`\\{c\\}`$"],
  ["${a}_1 + b_{2}$ and $a<b$", "$`{a}_1 + b_{2}`$ and $`a<b`$"],
  ["$a\n- b$", "$a - b$"],
  ["$$a\\,b$$", fence(["a\\,b"])],
  ["$$\n- x \\\\\n+ y\n$$", fence(["- x \\\\", "+ y"])],
  ["1. $$a$$\n2. b", `1. ${fence(["a"], "   ")}\n2. b`],
  ["So\n    $$a$$", "So\n    $\\displaystyle a$"],
  ["So $$a\\,b$$.", "So $`\\displaystyle a\\,b`$."],
  ["| $|x|$ |\n| --- |\n| 1 |", "| $\\vert{}x\\vert{}$ |\n| --- |\n| 1 |"],
])(
  "%j is typeset in a page, is safe from GitHub's Markdown, and stays for Jupyter",
  (text, safe) => {
    // The gallery reads a finding back from its GitHub form.
    for (const html of [proseHtml(text), proseHtml(safe)]) {
      expect(html).toMatch(/<math/);
      expect(html).not.toMatch(/<em>|<ul>|<code|\$/);
    }
    expect([proseMarkdown(text), proseMarkdown(safe)]).toEqual([safe, safe]);
    expect(proseJupyter(text)).toBe(text);
  },
);

test("a formula in a quote does not take in the quote's signs", () => {
  expect(proseMarkdown("> $$a\n> = b$$")).toBe(`> ${fence(["a", "= b"], "> ")}`);
});

test.each([
  "$5 and $6",
  "from $5 to US$6",
  String.raw`\$x$`,
  "`$x$`",
  "```\n$x$ <b>\n```",
  "    $x$ <b>",
])("%j is no formula", (text) => {
  expect(proseHtml(text)).not.toContain("<math");
  expect(proseMarkdown(text)).toBe(text);
});

test("a bad formula says what is wrong", () => {
  expect(() => checkFormulas(String.raw`$\frak{a$`)).toThrow("cannot be typeset");
  expect(() => checkFormulas("$\frac{a}{b}$")).toThrow("String.raw");
});

test.each([
  "Pair<Ball> and `Pair<Ball>`",
  "a < b <!-- c -->",
  "- one `\n- <b> `",
  "![a <b>](a.png)",
  "<https://example.org> <img src=x>",
  "bell\u0007 escape\u001b",
])("%j means the same to a reader of Markdown that obeys tags", (text) => {
  expect(new MarkdownIt({ html: true }).render(proseMarkdown(text))).toBe(proseHtml(text));
  expect(proseMarkdown(text)).not.toMatch(/(?!\n)\p{Cc}/u);
});

test("a title loses its markup, and a formula in an image's description stays text", () => {
  expect(plainText("Is `a<b` *so* [bad](x.md) for $a*b*c$?")).toBe("Is a<b so bad for a*b*c?");
  expect(proseHtml('![$"x"$](a.png)')).toBe('<p><img src="a.png" alt="&quot;x&quot;"></p>\n');
});

test("a link can be led elsewhere, or dropped", () => {
  const links = { "a.ts": { markdown: "a/README.md", html: "a/index.html" }, "b.ts": null };
  expect(proseMarkdown("[one](a.ts), [two](b.ts), `[x](a.ts)`", links)).toBe(
    "[one](a/README.md), two, `[x](a.ts)`",
  );
  expect(proseMarkdown("> [![$x$](a.ts 'b')](b.ts) ](b.ts)", links)).toBe(
    "> ![$x$](a/README.md 'b') ](b.ts)",
  );
  expect(proseHtml("[one][r]\n\n[r]: a.ts", links)).toContain('href="a/index.html"');
});

test("a table keeps conventions out of missed, and groups its digits", () => {
  const [table, note] = outputsOf(
    [{ missed: 7, missedByConvention: 5, meanError: 1234567.891, small: 1234.56789 }],
    String,
  );
  expect(table.columns.map(({ name }) => name)).toEqual([
    "missed",
    "mean error",
    "small",
    "convention",
  ]);
  expect(table.rows).toEqual([["2", "1,234,568", "1,234.57", "5"]]);
  expect(note.markdown).toContain("A convention is");
});

test("a slider is declared, guessed, or left out", () => {
  const inputs = inputsOf(
    { r: 5, drag: 0.25, seed: 7, x: 0, gap: 0, on: true, scale: 1 },
    { gap: { min: -1, max: 1, label: "Gap" } },
  );
  expect(inputs.map(({ slider }) => slider && Object.values(slider))).toEqual([
    [1, 20, 1],
    [0.01, 1, 0.01],
    undefined,
    undefined,
    [-1, 1, 0.01],
    undefined,
    [0.01, 4, 0.01],
  ]);
});
