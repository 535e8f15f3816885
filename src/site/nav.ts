import { rewriteFiles } from "../files/owned-folder.ts";
import { escapeHtml, escapeMarkdown } from "../text/escape.ts";

export interface Step {
  text: string;
  markdown?: string;
  html: string;
  rel?: "prev" | "next" | "explorer";
}

const HOME = "All experiments";

/** The line of links over and under a report. `up` leads to the gallery's folder. */
export function navOf(up: string, steps: Step[] = []): { markdown: string; html: string } {
  const all: Step[] = [
    { text: HOME, markdown: `${up}/README.md`, html: `${up}/index.html` },
    ...steps,
  ];
  const anchors = all.map(
    ({ text, html, rel }) =>
      `<a href="${html}"${rel ? ` rel="${rel}"` : ""}>${escapeHtml(text)}</a>`,
  );
  return {
    markdown: all
      .flatMap(({ text, markdown }) => (markdown ? `[${escapeMarkdown(text)}](${markdown})` : []))
      .join(" · "),
    html: `<nav>${anchors.join("")}</nav>`,
  };
}

/** A report's neighbours change when others are run or deleted, so its links are mended in place. */
export function rewriteNav(folder: string, steps: Step[]): void {
  const nav = navOf("..", steps);
  const ends = new RegExp(`^\\[${HOME}\\].*|(?<=\\n)\\[${HOME}\\].*(?=\\n$)`, "g");
  rewriteFiles(folder, ["README.md", "index.html"], (text, name) =>
    name === "README.md"
      ? text.replace(ends, () => nav.markdown)
      : text.replace(/^<nav>.*<\/nav>$/gm, () => nav.html),
  );
}
