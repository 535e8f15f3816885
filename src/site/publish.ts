import { createHash } from "node:crypto";
import { dirname, join } from "node:path";
import { type Files, shown } from "../files/files.ts";
import { describeDropped, scratchFolder, writeFolder } from "../files/owned-folder.ts";
import { svgToPng } from "../render/png.ts";
import { portableName } from "../text/portable-name.ts";
import { htmlOf } from "../document/html.ts";
import { ipynbOf } from "../document/ipynb.ts";
import { markdownOf } from "../document/markdown.ts";
import { type Links, proseMarkdown, targetsIn } from "../document/prose.ts";
import { type Report, picturesOf, proseOf, summaryOf } from "../report/report.ts";
import { listed, plural, slug } from "../text/format.ts";
import { cellsCsv } from "./cells-csv.ts";
import { resolveLinks } from "./links.ts";
import { type Script, liveParts } from "./live-page.ts";
import { navOf } from "./nav.ts";
import { type Watched, watcherOf } from "./watch-status.ts";
import { tryGallery } from "./gallery.ts";

export interface PublishOptions {
  out: string;
  /** The overridden parameters. Such a run gets a folder of its own. */
  set?: Record<string, string>;
  ipynb?: boolean;
  csv?: boolean;
  png?: boolean;
  /** A page with no script in it. */
  static?: boolean;
  watched?: Watched;
}

/** Writes a report's files, and says what it wrote. `script` makes its page live. */
export function publish(
  report: Report,
  file: string,
  options: PublishOptions,
  script?: Script,
): string {
  const { out, set = {}, ipynb, csv, png, watched } = options;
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

  const nav = navOf(isVariant ? "../.." : "..");
  const live = script ? liveParts(report, links, script) : {};
  const scripts = (live.scripts ?? "") + (watched && script ? watcherOf(watched, folder) : "");
  const files: Files = {
    "README.md": markdownOf(report, links, nav.markdown),
    "index.html": htmlOf(report, links, { ...live, nav: nav.html, scripts }),
  };
  if (ipynb) files[portableName(`${report.name}.ipynb`)] = ipynbOf(report, links);
  const tables = [...report.pins].flatMap(([name, { result }]) =>
    csv && typeof result !== "number" ? [[name, result] as const] : [],
  );
  for (const [name, result] of tables)
    files[portableName(`${slug(name) || "cells"}.csv`)] = cellsCsv(result);

  const charts = `${plural(picturesOf(report).length, "chart")}${png ? " as SVG and PNG" : ""}`;
  const dropped = writeFolder(folder, { ...files, ...pictures }, aboutOf(report, links), file);
  const notes = [
    ...describeDropped(dropped),
    csv && tables.length === 0 && "There is no CSV, because the notebook pins no sweep.",
    !isVariant && tryGallery(out),
  ];
  const wrote = `${report.name}: wrote ${listed([charts, ...Object.keys(files)])} to ${shown(folder)}`;
  return [wrote, ...notes].filter(Boolean).join("\n  ");
}

/** Its links lead on from the report's folder. */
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
