import { existsSync } from "node:fs";
import { join } from "node:path";
import { changesChart } from "./changes-chart.ts";
import { type Difference, compare } from "./compare.ts";
import { baselinePath } from "./folder.ts";
import { FORMAT, decode, encode } from "./format.ts";
import { describeFormer, formerBaselines, retire, sharesResults } from "./formers.ts";
import { BASELINES, type Verdict } from "./verdict.ts";
import { type Files, readText, replaceFile, shown } from "../files/files.ts";
import { scratchFolder, writeFolder } from "../files/owned-folder.ts";
import { typed } from "../files/paths.ts";
import { printable } from "../text/escape.ts";
import { portableName } from "../text/portable-name.ts";
import { checkSource, sourceName } from "../files/source.ts";
import { toSvg } from "../render/to-svg.ts";
import { isCellMap } from "../sweep/cell-map.ts";
import { messageOf, plural, slug } from "../text/format.ts";
import type { Report } from "../report/report.ts";

export interface RegressOptions {
  baselines: string;
  /** Maps of changed cells go to `_changes` in this folder. */
  out: string;
  update?: boolean;
}

/** Compares a report's pinned results with its baseline, or makes them the baseline. */
export function regress(
  report: Report,
  file: string,
  { baselines, out, update }: RegressOptions,
): Verdict {
  const { name, pins } = report;
  const path = baselinePath(baselines, name);
  const baseline = existsSync(path) ? decode(readText(path), shown(path)) : undefined;
  if (!baseline && pins.size === 0) {
    return {
      kind: "no pins",
      message: `${name} pins nothing. Add nb.pin("a name", result) to it.`,
    };
  }
  checkSource(path, baseline?.source, file, "--baselines");
  const differences = baseline ? compare(baseline, pins) : [];
  const isNew = !baseline || !sharesResults(baseline, pins, differences);
  const formers = isNew ? formerBaselines(baselines, path, pins) : [];
  const source = sourceName(file);
  const owner = baseline?.source ?? source;
  if (baseline && isNew && (owner !== source || formers.length > 0)) {
    const lines = [
      `${shown(file)} shares no result with ${shown(path)}, which stays: it may belong to another notebook that was once ${printable(owner ?? name)}.`,
      ...formers.flatMap(describeFormer),
      `Pin that other notebook under its new name, if it has one, and then delete ${shown(path)}.`,
    ];
    return { kind: "refusal", message: lines.join("\n") };
  }
  const sweeps = plural(
    pins.size,
    [...pins.values()].every(({ result }) => isCellMap(result)) ? "sweep" : "result",
  );
  const isOutdated = baseline?.format !== FORMAT || baseline.source !== source;
  if (baseline && differences.length === 0 && !(update && isOutdated)) {
    if (existsSync(join(out, "_changes", name))) drawChanges(name, [], out);
    return { kind: "done", message: `${name}: ${sweeps} as pinned` };
  }

  const details = [
    ...differences.map(({ message }) => message),
    ...formers.flatMap(describeFormer),
  ];
  if (update) {
    replaceFile(path, encode(pins, source));
    const lines = [
      `${name}: pinned ${sweeps} in ${shown(path)}`,
      ...details,
      ...formers.flatMap(retire),
    ];
    return { kind: "done", message: lines.join("\n") };
  }
  const all = [...differences, ...formers.flatMap((former) => former.differences)];
  const where = typed(baselines) === BASELINES ? "" : ` --baselines ${typed(baselines)}`;
  const lines = [
    baseline
      ? `${name} differs from ${shown(path)}:`
      : `${name} has no baseline at ${shown(path)}.`,
    ...details,
    ...(all.length > 0 ? drawChanges(name, all, out) : []),
    `If the new results are right, pin them with: sweptlab test ${typed(file)}${where} --update`,
  ];
  return { kind: baseline ? "difference" : "no baseline", message: lines.join("\n") };
}

function drawChanges(notebook: string, differences: Difference[], out: string): string[] {
  const files: Files = {};
  for (const { name, cells } of differences) {
    if (!cells) continue;
    // A pin may have been compared with several.
    const stem = portableName(slug(name) || "sweep");
    let file = `${stem}.svg`;
    for (let copy = 2; file in files; copy++) file = `${stem}-${copy}.svg`;
    files[file] = toSvg(changesChart(name, cells.changes, cells.groups));
  }
  // The difference must be told even where no map can be written.
  try {
    const folder = scratchFolder(out, "changes", notebook);
    const maps = Object.keys(files).map(
      (file) => `Map of the changes: ${shown(join(folder, file))}`,
    );
    return [...maps, ...writeFolder(folder, files, { out })];
  } catch (error) {
    return [`There is no map of the changes. ${messageOf(error)}`];
  }
}
