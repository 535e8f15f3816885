import { createHash } from "node:crypto";
import { join } from "node:path";
import { type Files, shown } from "../host/files.ts";
import { scratchFolder, writeFolder } from "../host/owned-folder.ts";
import { listed, messageOf, plural, slug } from "../text/format.ts";
import { cellsCsv } from "./cells-csv.ts";
import { writeGallery } from "./gallery.ts";
import { htmlOf } from "./html.ts";
import { ipynbOf } from "./ipynb.ts";
import { markdownOf } from "./markdown.ts";
import { type Report, picturesOf, summaryOf } from "./report.ts";

export interface PublishOptions {
  out: string;
  /** The overridden parameters. Such a run gets a folder of its own. */
  set?: Record<string, string>;
  ipynb?: boolean;
  csv?: boolean;
}

/** Writes a report's files, and says what it wrote. */
export function publish(report: Report, { out, set = {}, ipynb, csv }: PublishOptions): string {
  const settings = Object.entries(set).map(([name, value]) => `${name}=${value}`);
  const isVariant = settings.length > 0;
  if (isVariant) {
    const outputs = [
      { kind: "value" as const, text: `Run with --set ${settings.join(" --set ")}` },
    ];
    report.cells.unshift({ kind: "markdown", title: "", firstLine: 0, text: "", outputs });
  }

  const files: Files = { "README.md": markdownOf(report), "index.html": htmlOf(report) };
  if (ipynb) files[`${report.name}.ipynb`] = ipynbOf(report);
  if (csv)
    for (const [name, map] of report.pins) files[`${slug(name) || "cells"}.csv`] = cellsCsv(map);
  const pictures = picturesOf(report);
  const wrote = listed([plural(pictures.length, "chart"), ...Object.keys(files)]);
  for (const { file, svg } of pictures) files[file] = svg;

  const folder = isVariant
    ? scratchFolder(out, "variants", variantName(report.name, settings))
    : join(out, report.name);
  writeFolder(folder, files, summaryOf(report));
  const notes = [
    `${report.name}: wrote ${wrote} to ${shown(folder)}`,
    csv && report.pins.size === 0 && "  There is no CSV, because the notebook pins no sweep.",
    !isVariant && refreshGallery(out),
  ];
  return notes.filter(Boolean).join("\n");
}

function variantName(notebook: string, settings: string[]): string {
  const readable = [notebook, ...settings.toSorted()].join("_");
  if (/^[\w.=-]{1,100}$/.test(readable)) return readable;
  return `${slug(readable)}-${createHash("sha256").update(readable).digest("hex").slice(0, 8)}`;
}

/** A user's own index in the way is no reason to fail a run. */
function refreshGallery(out: string): string | undefined {
  try {
    writeGallery(out);
    return undefined;
  } catch (error) {
    return `  The index was not updated. ${messageOf(error)}`;
  }
}
