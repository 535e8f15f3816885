import { readdirSync } from "node:fs";
import { join } from "node:path";
import { readManifest, writeFolder } from "../host/owned-folder.ts";
import { escapeMarkdown } from "../text/escape.ts";
import { page } from "../text/page.ts";
import { markdownToHtml } from "./html.ts";
import { link } from "./markdown.ts";
import type { Summary } from "./report.ts";

const TITLE = "Experiments";

/** Rewrites the index of every report in `out`, as Markdown and as HTML. */
export function writeGallery(out: string): void {
  const entries = readdirSync(out)
    .sort()
    .flatMap((name) => {
      const { about } = readManifest<Summary>(join(out, name));
      return about ? { name, ...about } : [];
    });
  const gallery = (report: string): string => {
    const sections = entries.map(({ name, question, finding, lead }) => {
      const target = link(name, report);
      const picture =
        lead && `[![${escapeMarkdown(lead.title)}](${link(name, lead.file)})](${target})`;
      const more = `Read [${escapeMarkdown(name)}](${target}).`;
      return [`## ${question}`, finding, more, picture].filter(Boolean).join("\n\n");
    });
    return `${[`# ${TITLE}`, ...sections].join("\n\n")}\n`;
  };
  writeFolder(out, {
    "README.md": gallery("README.md"),
    "index.html": page(TITLE, markdownToHtml(gallery("index.html"))),
  });
}
