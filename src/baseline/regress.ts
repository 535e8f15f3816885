import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { changesChart } from "./changes-chart.ts";
import { type Difference, compare } from "./compare.ts";
import { baselinePath, baselinesIn } from "./folder.ts";
import { FORMAT, decode, encode } from "./format.ts";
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

const USUAL_FOLDER = "test/baselines";

export interface RegressOptions {
  baselines: string;
  /** Maps of changed cells go to `_changes` in this folder. */
  out: string;
  update?: boolean;
}

export interface Verdict {
  /** The notebook's line at which it failed. */
  line?: number;
  /** 0: all is well. 1: a difference. 2: the job could not be done. */
  status: 0 | 1 | 2;
  message: string;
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
    return { status: 2, message: `${name} pins nothing. Add nb.pin("a name", result) to it.` };
  }
  checkSource(path, baseline?.source, file, "--baselines");
  const differences = baseline ? compare(baseline, pins) : [];
  const isStranger =
    baseline?.source !== undefined &&
    baseline.source !== sourceName(file) &&
    ![...pins.keys()].some((each) => baseline.pins.has(each)) &&
    !differences.some(({ isRename }) => isRename);
  if (isStranger) {
    const owner = `${shown(path)} was made from ${printable(baseline.source!)}, and shares no result with ${shown(file)}, so it stays.`;
    return {
      status: 2,
      message: `${owner} Pin that notebook under its new name, if it has one, and then delete this baseline.`,
    };
  }
  const sweeps = plural(
    pins.size,
    [...pins.values()].every(({ result }) => isCellMap(result)) ? "sweep" : "result",
  );
  const isOutdated = baseline?.format !== FORMAT || baseline.source !== sourceName(file);
  if (baseline && differences.length === 0 && !(update && isOutdated)) {
    if (existsSync(join(out, "_changes", name))) drawChanges(name, [], out);
    return { status: 0, message: `${name}: ${sweeps} as pinned` };
  }

  const details = differences.map(({ message }) => message);
  const former = baseline ? undefined : formerBaseline(baselines, report);
  if (update) {
    replaceFile(path, encode(pins, sourceName(file)));
    if (former) rmSync(former);
    const removed = former
      ? [`Removed ${shown(former)}, which held the same results under its old name.`]
      : [];
    return {
      status: 0,
      message: [`${name}: pinned ${sweeps} in ${shown(path)}`, ...details, ...removed].join("\n"),
    };
  }
  const lines = baseline
    ? [`${name} differs from ${shown(path)}:`, ...details, ...drawChanges(name, differences, out)]
    : [
        former
          ? `${name} was renamed: its results are those of ${shown(former)}.`
          : `${name} has no baseline at ${shown(path)}.`,
      ];
  const where = typed(baselines) === USUAL_FOLDER ? "" : ` --baselines ${typed(baselines)}`;
  lines.push(
    `If the new results are right, pin them with: sweptlab test ${typed(file)}${where} --update`,
  );
  return { status: 1, message: lines.join("\n") };
}

/** A baseline whose notebook is gone, and which holds just these results. */
function formerBaseline(folder: string, { pins }: Report): string | undefined {
  return baselinesIn(folder).find(
    ({ baseline, notebook }) =>
      !notebook && compare(baseline, pins).every(({ isRename }) => isRename),
  )?.path;
}

function drawChanges(notebook: string, differences: Difference[], out: string): string[] {
  const files: Files = {};
  for (const { name, cells } of differences) {
    if (!cells) continue;
    files[portableName(`${slug(name) || "sweep"}.svg`)] = toSvg(
      changesChart(name, cells.changes, cells.groups),
    );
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
