import MarkdownIt from "markdown-it";
import { expect, test } from "vitest";
import { inputsOf } from "../../src/report/inputs.ts";
import { outputsOf } from "../../src/report/outputs.ts";
import { checkFormulas, plainText, proseHtml, proseMarkdown } from "../../src/document/prose.ts";

test.each([
  "$a*b*c$",
  String.raw`$\frac{a_1}{b_1} < c$`,
  "$$\n- x \\\\\n+ y\n$$",
  "| $|x|$ |\n| --- |\n| 1 |",
])("%j is typeset in a page, and stays as it is in Markdown", (text) => {
  expect(proseHtml(text)).toMatch(/<math/);
  expect(proseHtml(text)).not.toMatch(/<em>|<li>|\$/);
  expect(proseMarkdown(text)).toBe(text);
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
  "<https://example.org> <img src=x>",
  "bell\u0007 escape\u001b",
])("%j means the same to a reader of Markdown that obeys tags", (text) => {
  expect(new MarkdownIt({ html: true }).render(proseMarkdown(text))).toBe(proseHtml(text));
  expect(proseMarkdown(text)).not.toMatch(/\p{Cc}/u);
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
    { r: 5, drag: 0.25, seed: 7, x: 0, gap: 0, on: true },
    { gap: { min: -1, max: 1, label: "Gap" } },
  );
  expect(inputs.map(({ slider }) => slider && Object.values(slider))).toEqual([
    [1, 20, 1],
    [0.01, 1, 0.01],
    undefined,
    undefined,
    [-1, 1, 0.01],
    undefined,
  ]);
});
