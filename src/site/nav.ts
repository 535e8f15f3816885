import { existsSync } from "node:fs";
import { join } from "node:path";
import { link } from "../document/link.ts";
import { plainText } from "../document/prose.ts";
import { nameOf } from "../files/files.ts";
import { escapeHtml, escapeMarkdown } from "../text/escape.ts";
import { portableName } from "../text/portable-name.ts";
import { type Entry, contentsOf } from "./contents.ts";
import { EXPLORER } from "./explorer-page.ts";

export interface Step {
  text: string;
  markdown?: string;
  html: string;
  rel?: "prev" | "next" | "explorer";
}

/** The line of links over and under a report. `up` leads to the gallery's folder. */
export function navOf(up: string, steps: Step[] = []): { markdown: string; html: string } {
  const all: Step[] = [
    { text: "All experiments", markdown: `${up}/README.md`, html: `${up}/index.html` },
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

/** The links from a notebook's report to its neighbours in the gallery, as they stand when it runs. */
export function stepsFrom(notebook: string, out: string, alongside: string[] = []): Step[] {
  const { entries } = contentsOf(out, [notebook, ...alongside]);
  const at = entries.findIndex(({ name }) => name === portableName(nameOf(notebook)));
  const explorer: Step[] = existsSync(join(out, EXPLORER))
    ? [{ text: "Explorer", html: `../${EXPLORER}`, rel: "explorer" }]
    : [];
  return [...stepTo(entries[at - 1], "prev"), ...stepTo(entries[at + 1], "next"), ...explorer];
}

function stepTo(entry: Entry | undefined, rel: "prev" | "next"): Step[] {
  if (!entry) return [];
  const text = `${rel === "prev" ? "Previous" : "Next"}: ${plainText(entry.question)}`;
  return [{ text, markdown: `../${link(entry.name, "README.md")}`, html: `../${entry.page}`, rel }];
}
