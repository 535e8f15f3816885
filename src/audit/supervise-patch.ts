// Has a child process search for a patch. Whatever becomes of that process, the audit stands.
import type { DetectorSource } from "../load/detector.ts";
import { runInChild, sibling } from "../process/child.ts";
import type { Found } from "./find/search.ts";
import type { PatchFields } from "./report/patch.ts";
import type { AuditReport } from "./report/report.ts";

export interface PatchJob {
  source: DetectorSource;
  /** The text of each of the user's own files, by real path. */
  sources: ReadonlyMap<string, string>;
  found: Found;
  /** Of the audit's answers, which the sealed code must repeat. */
  fingerprint: string;
  report: AuditReport;
  count: number;
  /** See `CodeUnderAudit`. */
  frozen: number[];
}

/** The share of the search that is done, or the site of the edit that used up the memory. */
export type PatchNews = { searched: number } | { greedySite: [site: number] };

export interface Patched {
  fields: PatchFields;
  /** A patch that passes, in the encoding of the user's files, and the folder in which to apply it. */
  fix?: { bytes: Uint8Array; folder: string };
}

const MOST_SECONDS = 600;
const MOST_FROZEN = 8;

/** If an edit uses up the memory, the search starts again, and leaves that site alone. */
export async function supervisePatch(
  job: PatchJob,
  onProgress: (share: number) => void = () => {},
  signal: AbortSignal = AbortSignal.timeout(1000 * MOST_SECONDS),
): Promise<Patched> {
  let greedy: number | undefined;
  onProgress(0);
  const ending = await runInChild<Patched>(sibling(import.meta.url, "patch-job"), job, {
    silent: true,
    signal,
    onNews(latest) {
      const news = latest as PatchNews;
      if ("searched" in news) onProgress(news.searched);
      else [greedy] = news.greedySite;
    },
  });
  if ("result" in ending) return ending.result;
  if (greedy === undefined) return { fields: { patchProblem: `its process ${ending.died}` } };
  if (greedy < 0 || job.frozen.length === MOST_FROZEN)
    return { fields: { patchProblem: "the changed code used too much memory" } };
  return supervisePatch({ ...job, frozen: [...job.frozen, greedy] }, onProgress, signal);
}
