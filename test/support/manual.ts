import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import MarkdownIt from "markdown-it";
import { ROOT } from "./project.ts";

export const PAGES = [
  "README.md",
  ...readdirSync(join(ROOT, "docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

export const textOf = (page) => readFileSync(join(ROOT, page), "utf8");

function blocksOf(page, language) {
  const tokens = new MarkdownIt().parse(textOf(page), {});
  return tokens
    .filter(({ type, info }) => type === "fence" && info === language)
    .map(({ content }) => content);
}

/** A page's TypeScript by file name. A block that names no file is a script, with its results asserted. */
export function filesOf(page) {
  const entries = blocksOf(page, "ts").map((code, at) => {
    const name = /^\/\/ (\S+\.ts)\n/.exec(code)?.[1];
    const asserted = code.replace(/^(.*); \/\/ → (.*)$/gm, "assert.deepEqual($1, $2);");
    return name
      ? [name, code]
      : [`script-${at}.mts`, `import assert from "node:assert/strict";\n${asserted}`];
  });
  return Object.fromEntries(entries);
}

/** A page's commands, each with the lines that it is said to print. */
export function commandsOf(page) {
  const entries = blocksOf(page, "console").flatMap((block) => block.split(/^\$ /m).slice(1));
  return entries.map((entry) => {
    const [command, ...printed] = entry.trim().split("\n");
    return { command, printed: printed.filter((line) => line !== "…") };
  });
}
