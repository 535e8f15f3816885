import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Files, nameOf, readText } from "../files/files.ts";
import { withLock } from "../files/lock.ts";
import { readManifest, writeFolder } from "../files/owned-folder.ts";
import { sourcePath } from "../files/source.ts";
import { link } from "../document/link.ts";
import { plainText, proseHtml, proseMarkdown, targetsIn } from "../document/prose.ts";
import { type Summary, headingIn } from "../report/report.ts";
import { escapeHtml, escapeMarkdown } from "../text/escape.ts";
import { messageOf } from "../text/format.ts";
import { page } from "../document/page.ts";
import { BUNDLED_FOLDER, OWN_FOLDER } from "../load/find-notebooks.ts";
import { resolveLinks } from "./links.ts";
import { type Step, rewriteNav } from "./nav.ts";

interface Entry extends Summary {
  name: string;
  source?: string;
  /** index.html, unless only the committed files are there. */
  page: string;
}

interface Section {
  markdown: string;
  html: string;
}

const TITLE = "Experiments";
const EXPLORER = "explorer.html";

/** Says why, if it could not: a user's own index in the way is no reason to fail a command. */
export function tryGallery(out: string): string | undefined {
  try {
    return withLock(out, () => writeGallery(out));
  } catch (error) {
    return `The index was not updated. ${messageOf(error)}`;
  }
}

/** Rewrites the index of every report in `out`, and the reports' links to one another. */
function writeGallery(out: string): string | undefined {
  const found = entriesIn(out);
  const path = introductionFor(found);
  const text = path ? readText(path).replaceAll("\r\n", "\n").trim() : "";
  const introduction = headingIn(text) ? text : `# ${TITLE}\n\n${text}`.trim();
  const order = targetsIn(introduction).map(({ target }) =>
    nameOf(target.replace(/\/(README\.md|index\.html)?$|^<|>$/g, "")),
  );
  const rank = ({ name }: Entry): number =>
    order.findIndex((each) => each === name || each === link(name)) + 1 || order.length + 1;
  const entries = found.toSorted((first, second) => rank(first) - rank(second));

  const files: Files = {};
  const reports = entries.map(({ name }) => name);
  const { links, missing } = resolveLinks([introduction], {
    beside: dirname(path ?? out),
    folder: out,
    files,
    out,
    reports,
  });
  const hasExplorer = existsSync(join(out, EXPLORER));
  const sections: Section[] = [
    { markdown: proseMarkdown(introduction, links), html: proseHtml(introduction, links) },
    ...entries.map((entry) => sectionOf(entry, out)),
  ];
  // The explorer is a page with a script, so only pages link to it.
  if (hasExplorer)
    sections[0]!.html += `<p><a href="${EXPLORER}">Open the explorer</a> to drag two balls, and see the answer change.</p>\n`;
  files["README.md"] = `${sections.map(({ markdown }) => markdown).join("\n\n")}\n`;
  files["index.html"] = page(
    plainText(headingIn(introduction)!),
    sections.map(({ html }) => html).join(""),
  );

  entries.forEach(({ name }, at) => {
    const explorer: Step[] = hasExplorer
      ? [{ text: "Explorer", html: `../${EXPLORER}`, rel: "explorer" }]
      : [];
    rewriteNav(join(out, name), [
      ...stepTo(entries[at - 1], "prev"),
      ...stepTo(entries[at + 1], "next"),
      ...explorer,
    ]);
  });
  writeFolder(out, files);
  return missing.length > 0
    ? `Warning: index.md shows ${missing.join(", ")}, which is not beside it.`
    : undefined;
}

function entriesIn(out: string): Entry[] {
  return readdirSync(out)
    .sort()
    .flatMap((name) => {
      const { about, source } = readManifest<Summary>(join(out, name));
      const hasPage = existsSync(join(out, name, "index.html"));
      if (typeof about?.question !== "string") return [];
      return { name, source, page: link(name, hasPage ? "index.html" : "README.md"), ...about };
    });
}

/** The index.md beside the notebooks. Ours introduces only a gallery that has nothing else. */
function introductionFor(entries: Entry[]): string | undefined {
  const folders = entries.flatMap(({ source }) => (source ? dirname(sourcePath(source)) : []));
  const areOurs = entries.every(
    ({ name, source }) => !source && existsSync(join(BUNDLED_FOLDER, `${name}.ts`)),
  );
  return [...folders, OWN_FOLDER, ...(areOurs && entries.length > 0 ? [BUNDLED_FOLDER] : [])]
    .map((folder) => join(folder, "index.md"))
    .find(existsSync);
}

function stepTo(entry: Entry | undefined, rel: "prev" | "next"): Step[] {
  if (!entry) return [];
  const text = `${rel === "prev" ? "Previous" : "Next"}: ${plainText(entry.question)}`;
  return [{ text, markdown: `../${link(entry.name, "README.md")}`, html: `../${entry.page}`, rel }];
}

function sectionOf({ name, question, finding, lead, page: target }: Entry, out: string): Section {
  const prose = [`## ${question}`, finding].filter(Boolean).join("\n\n");
  const { links } = resolveLinks([prose], { beside: join(out, name), folder: out, files: {}, out });
  const readme = link(name, "README.md");
  const picture = lead && `[![${escapeMarkdown(lead.title)}](${link(name, lead.file)})](${readme})`;
  // The report's own page has the chart in both its layouts.
  const path = join(out, name, "index.html");
  const inline = existsSync(path)
    ? /<figure\b[^>]*>([^]*?)<\/figure>/.exec(readText(path))?.[1]
    : undefined;
  const figure =
    inline ?? (lead && `<img alt="${escapeHtml(lead.title)}" src="${link(name, lead.file)}">`);
  return {
    markdown: [proseMarkdown(prose, links), `Read [${escapeMarkdown(name)}](${readme}).`, picture]
      .filter(Boolean)
      .join("\n\n"),
    html: `${proseHtml(prose, links)}<p>Read <a href="${target}">${escapeHtml(name)}</a>.</p>\n${figure ? `<figure>${figure}</figure>\n` : ""}`,
  };
}
