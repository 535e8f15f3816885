import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Chart } from "../charts/chart.ts";
import { PHONE_WIDTH } from "../charts/figure.ts";
import { link } from "../document/link.ts";
import { page } from "../document/page.ts";
import { plainText, proseHtml, proseMarkdown } from "../document/prose.ts";
import type { Files } from "../files/files.ts";
import { writeAlone, writeFolder } from "../files/owned-folder.ts";
import { toSvg } from "../render/to-svg.ts";
import { headingIn } from "../report/report.ts";
import { escapeHtml, escapeMarkdown } from "../text/escape.ts";
import { messageOf } from "../text/format.ts";
import { type Contents, type Entry, contentsOf } from "./contents.ts";
import { EXPLORER } from "./explorer-page.ts";
import { resolveLinks } from "./links.ts";

interface Section {
  markdown: string;
  html: string;
}

/** Holds each report's lead chart as laid out for a phone, which only the gallery's page shows. */
const NARROW_FOLDER = "_gallery";

export function writeNarrowLead(out: string, name: string, lead: Chart): string[] {
  const svg = toSvg({ ...lead, draw: (document) => lead.draw(document, PHONE_WIDTH) });
  return writeAlone(join(out, NARROW_FOLDER, `${name}.svg`), svg, out);
}

/**
 * Rewrites the index of every report in `out`, and returns lines for the user. It never throws: a
 * user's own index in the way is no reason to fail a command.
 */
export function writeGallery(out: string): string[] {
  try {
    const contents = contentsOf(out);
    const notes = write(out, contents);
    // Another command may have added a report meanwhile, and its gallery may have been overwritten.
    const isCurrent = JSON.stringify(contentsOf(out)) === JSON.stringify(contents);
    return isCurrent ? notes : [...notes, ...writeGallery(out)];
  } catch (error) {
    return [`The index was not updated. ${messageOf(error)}`];
  }
}

function write(out: string, { introduction: { text, folder }, entries }: Contents): string[] {
  const files: Files = {};
  const reports = entries.map(({ name }) => name);
  const places = { beside: folder, folder: out, files, out, reports };
  const { links, missing } = resolveLinks([text], places);
  // The explorer is a page with a script, so only pages link to it.
  const explorer = existsSync(join(out, EXPLORER))
    ? `<p><a href="${EXPLORER}">Open the explorer</a> to drag two balls, and see the answer change.</p>\n`
    : "";
  const sections: Section[] = [
    { markdown: proseMarkdown(text, links), html: proseHtml(text, links) + explorer },
    ...entries.map((entry) => sectionOf(entry, out)),
  ];
  files["README.md"] = `${sections.map(({ markdown }) => markdown).join("\n\n")}\n`;
  files["index.html"] = page(
    plainText(headingIn(text)!),
    sections.map(({ html }) => html).join(""),
  );
  return [
    ...writeFolder(out, files, { out }),
    ...missing.map((name) => `Warning: index.md shows ${name}, which is not beside it.`),
  ];
}

function sectionOf(entry: Entry, out: string): Section {
  const { name, question, finding, lead } = entry;
  const prose = [`## ${question}`, finding].filter(Boolean).join("\n\n");
  const { links } = resolveLinks([prose], { beside: join(out, name), folder: out, files: {}, out });
  const readme = link(name, "README.md");
  const picture = lead && `[![${escapeMarkdown(lead.title)}](${link(name, lead.file)})](${readme})`;
  return {
    markdown: [proseMarkdown(prose, links), `Read [${escapeMarkdown(name)}](${readme}).`, picture]
      .filter(Boolean)
      .join("\n\n"),
    html: `${proseHtml(prose, links)}<p>Read <a href="${entry.page}">${escapeHtml(name)}</a>.</p>\n${figureOf(entry, out)}`,
  };
}

function figureOf({ name, lead }: Entry, out: string): string {
  if (!lead) return "";
  const narrow = [NARROW_FOLDER, `${name}.svg`];
  const forPhones = existsSync(join(out, ...narrow))
    ? `<source media="(max-width: 700px)" srcset="${link(...narrow)}">`
    : "";
  return `<figure><picture>${forPhones}<img alt="${escapeHtml(lead.title)}" src="${link(name, lead.file)}"></picture></figure>\n`;
}
