// The baselines that a notebook may have had under another name.
import { rmSync } from "node:fs";
import { shown } from "../files/files.ts";
import type { Report } from "../report/report.ts";
import { type Difference, compare, hasSameAxes } from "./compare.ts";
import { baselinesIn } from "./folder.ts";
import type { Baseline } from "./format.ts";

type Pins = Report["pins"];

export interface Former {
  path: string;
  differences: Difference[];
  /** Its notebook is gone. */
  isOrphan: boolean;
  /** It is an orphan, and all that it holds is among the new results. */
  isKept: boolean;
}

/**
 * Among all but the notebook's `own`. Where notebooks were renumbered, only the first leaves an orphan,
 * and the other names are in use again. So once there is an orphan, those baselines are looked at too.
 */
export function formerBaselines(folder: string, own: string, pins: Pins): Former[] {
  const others = baselinesIn(folder, [own]);
  if (others.every(({ notebook }) => notebook)) return [];
  return others.flatMap(({ path, baseline, notebook }) => {
    const isOrphan = !notebook;
    if (!isOrphan && !sharesPin(baseline, pins)) return [];
    const differences = compare(baseline, pins);
    if (!sharesResults(baseline, pins, differences)) return [];
    const isLost = ({ name, former, isRename }: Difference): boolean =>
      !isRename && baseline.pins.has(former ?? name);
    // Numbers and tables, such as 0 and [], are often alike by chance, and so prove nothing.
    const hasCells = [...baseline.pins.values()].some((pinned) => "digest" in pinned);
    return {
      path,
      differences,
      isOrphan,
      isKept: isOrphan && hasCells && !differences.some(isLost),
    };
  });
}

/** By name or by axes. */
export function sharesResults(baseline: Baseline, pins: Pins, differences: Difference[]): boolean {
  return (
    [...pins.keys()].some((name) => baseline.pins.has(name)) ||
    differences.some(({ former }) => former !== undefined)
  );
}

/** By both name and axes. */
function sharesPin(baseline: Baseline, pins: Pins): boolean {
  return [...baseline.pins].some(
    ([name, pinned]) => pins.has(name) && hasSameAxes(pinned, pins.get(name)!),
  );
}

export function describeFormer({ path, differences, isKept }: Former): string[] {
  const lead = isKept
    ? `It was renamed: it has all the results of ${shown(path)}, whose notebook is gone.`
    : `It may be the notebook of ${shown(path)}, renamed. Compared with that${differences.length > 0 ? ":" : ", nothing differs."}`;
  return [lead, ...differences.map(({ message }) => message)];
}

export function retire({ path, isOrphan, isKept }: Former): string[] {
  if (!isOrphan) return [];
  if (!isKept) return [`${shown(path)} stays. If the new baseline replaces it, delete it.`];
  rmSync(path);
  return [`Removed ${shown(path)}, since the new baseline holds all of it.`];
}
