import { createHash } from "node:crypto";
import { basename, dirname, join } from "node:path";
import { type Files, shown } from "../files/files.ts";
import { scratchFolder, writeFolder } from "../files/owned-folder.ts";
import { svgToPng } from "../render/png.ts";
import { portableName } from "../text/portable-name.ts";
import { htmlOf } from "../document/html.ts";
import { page } from "../document/page.ts";
import type { Script } from "../load/notebook-bundle.ts";
import { ipynbOf } from "../document/ipynb.ts";
import { markdownOf } from "../document/markdown.ts";
import { type Links, plainText, proseMarkdown, targetsIn } from "../document/prose.ts";
import { type Report, blocksOf, picturesOf, proseOf, summaryOf } from "../report/report.ts";
import { listed, plural, slug } from "../text/format.ts";
import { cellsCsv } from "./cells-csv.ts";
import { resolveLinks } from "./links.ts";
import { type LiveParts, liveParts } from "./live-page.ts";
import { navOf, stepsFrom } from "./nav.ts";
import { placeOwnCode } from "./own-code.ts";
import { type Watched, watcherOf } from "./watch-status.ts";
import { writeGallery, writeNarrowLead } from "./gallery.ts";

export interface PublishOptions {
  out: string;
  /** The overridden parameters. Such a run gets a folder of its own. */
  set?: Record<string, string>;
  ipynb?: boolean;
  csv?: boolean;
  png?: boolean;
  /** A page with no script in it. */
  static?: boolean;
  /** The page holds the user's files that the notebook imports. */
  embed?: boolean;
  watched?: Watched;
  /** The other notebooks of this run. Reports link to them, and the caller writes the gallery after the last. */
  alongside?: string[];
}

/** Writes a report's files, and says what it wrote. `script` makes its page live. */
export function publish(
  report: Report,
  file: string,
  options: PublishOptions,
  script?: Script,
): string {
  const { out, set = {}, ipynb, csv, png, watched, alongside } = options;
  const settings = Object.entries(set).map(([name, value]) => `${name}=${value}`);
  const isVariant = settings.length > 0;
  if (isVariant) {
    const outputs = [
      { kind: "value" as const, text: `Run with --set ${settings.join(" --set ")}` },
    ];
    report.cells.unshift({ kind: "markdown", title: "", firstLine: 0, text: "", outputs });
  }
  const folder = isVariant
    ? scratchFolder(out, "variants", variantName(report.name, settings), file)
    : join(out, portableName(report.name));

  const pictures: Files = {};
  for (const { file: name, svg } of picturesOf(report)) {
    pictures[name] = svg;
    if (png) pictures[name.replace(/svg$/, "png")] = svgToPng(svg);
  }
  const { links, missing } = resolveLinks(proseOf(report), {
    beside: dirname(file),
    folder,
    files: pictures,
    out,
  });
  for (const name of missing) warnOfPicture(report, name, file);

  const nav = isVariant ? navOf("../..") : navOf("..", stepsFrom(file, out, alongside));
  const live = script ? liveParts(report, script, links, Object.keys(set), basename(folder)) : {};
  const own = placeOwnCode(script && "own" in script ? script.own : undefined, folder, options);
  const scripts =
    own.markup + (live.scripts ?? "") + (watched && script ? watcherOf(watched, folder) : "");
  const blocks = report.cells.flatMap(blocksOf);
  const files: Files = {
    "README.md": `${nav.markdown}\n\n${markdownOf(blocks, links)}\n\n${nav.markdown}\n`,
    "index.html": pageOf(report, links, nav.html, { ...live, scripts }),
  };
  if (ipynb) files[portableName(`${report.name}.ipynb`)] = ipynbOf(blocks, links);
  const tables = [...report.pins].flatMap(([name, { result }]) =>
    csv && typeof result !== "number" ? [[name, result] as const] : [],
  );
  for (const [name, result] of tables)
    files[portableName(`${slug(name) || "cells"}.csv`)] = cellsCsv(result);

  const charts = `${plural(picturesOf(report).length, "chart")}${png ? " as SVG and PNG" : ""}`;
  const about = aboutOf(report, links);
  const notes = [
    ...writeFolder(folder, { ...files, ...pictures }, { out, about, source: file }),
    ...own.write(),
    csv && tables.length === 0 && "There is no CSV, because the notebook pins no sweep.",
    ...(isVariant || !report.lead ? [] : writeNarrowLead(out, basename(folder), report.lead)),
    ...(isVariant || alongside ? [] : writeGallery(out)),
  ];
  const wrote = `${report.name}: wrote ${listed([charts, ...Object.keys(files)])} to ${shown(folder)}`;
  return [wrote, ...notes].filter(Boolean).join("\n  ");
}

function pageOf(report: Report, links: Links, nav: string, live: LiveParts): string {
  const cells = report.cells.map((cell) => htmlOf(blocksOf(cell), links));
  const firstCode = report.cells.findIndex(({ kind }) => kind === "code");
  const main = cells.toSpliced(firstCode, 0, live.controls ?? "").join("");
  const body = `${nav}\n<main>\n${main}</main>\n${nav}\n${live.scripts ?? ""}`;
  return page(plainText(summaryOf(report).question), body, live.style);
}

/** What the gallery shows of a report. Its links are relative to the report's folder. */
function aboutOf(report: Report, links: Links): object {
  const { question, finding, lead } = summaryOf(report);
  return {
    question: proseMarkdown(question, links),
    finding: finding && proseMarkdown(finding, links),
    lead,
  };
}

function warnOfPicture(report: Report, name: string, file: string): void {
  const text = `The picture ${name} is left out: it is not beside the notebook, or is no image of up to 20 MB.`;
  const shows = (cell: Report["cells"][0]): boolean =>
    proseOf({ ...report, cells: [cell] })
      .flatMap(targetsIn)
      .some(({ target }) => target.includes(name));
  (report.cells.find(shows) ?? report.cells.at(-1)!).outputs.push({ kind: "warning", text });
  console.warn(`${shown(file)}: warning: ${text}`);
}

function variantName(notebook: string, settings: string[]): string {
  const readable = [notebook, ...settings.toSorted()].join("_");
  if (/^[\w.=-]{1,100}$/.test(readable)) return readable;
  return `${slug(readable)}-${createHash("sha256").update(readable).digest("hex").slice(0, 8)}`;
}
