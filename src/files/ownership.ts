import { spawnSync } from "node:child_process";
import { lstatSync } from "node:fs";
import { extname, join } from "node:path";
import { readBytes, readText } from "./files.ts";
import { fingerprintOf } from "./fingerprint.ts";
import { MANIFEST, type Manifest } from "./manifest.ts";
import { unsealed } from "./seal.ts";

export type Standing = "absent" | "ours" | "edited" | "foreign";

/** Whether what stands under a name is still what we wrote there. */
export function standingOf(folder: string, name: string, manifest: Manifest): Standing {
  const path = join(folder, name);
  const there = lstatSync(path, { throwIfNoEntry: false });
  if (!there) return "absent";
  if (!there.isFile() || !manifest.files.includes(name)) return "foreign";
  const recorded = manifest.hashes?.[name];
  const seal = isPage(name) ? unsealed(readBytes(path)).seal : "none";
  if (seal === "whole") return "ours";
  if (seal === "none" && !recorded) return looksGenerated(path, manifest) ? "ours" : "edited";
  const hash = fingerprintOf(path);
  return hash === recorded || isGitsDoing(folder, name, hash) ? "ours" : "edited";
}

/** A page bundles code, and often stays out of git. Its hash would only churn the manifest. */
export function isPage(name: string): boolean {
  return extname(name) === ".html";
}

/** With no hash to go by, a page or a chart must still bear our name, and the gallery its title. */
function looksGenerated(path: string, { about, hashes }: Manifest): boolean {
  const kind = extname(path);
  if (kind === ".html" || kind === ".svg") return /="sweptlab\b/.test(readText(path));
  const isOldGallery = kind === ".md" && about === undefined && !hashes;
  return !isOldGallery || /^# Experiments$/m.test(readText(path));
}

/** Whether git put an earlier version of ours here, or merged two. Either way it can do so again. */
function isGitsDoing(folder: string, name: string, hash: string): boolean {
  const git = (...words: string[]): string | undefined => {
    const run = spawnSync("git", ["--literal-pathspecs", ...words], {
      cwd: folder,
      encoding: "utf8",
    });
    return run.status === 0 ? run.stdout.trim() : undefined;
  };
  if (git("log", "--all", "-1", "--format=%h", `-S${hash}`, "--", MANIFEST)) return true;
  const status = git("status", "--porcelain", "--ignored", "--", name);
  if (status === "") return /\s/.test(git("log", "-1", "--format=%p", "--", name) ?? "");
  if (status === undefined) return false;
  const isMerging = git("rev-parse", "--quiet", "--verify", "MERGE_HEAD") !== undefined;
  return /^(UU|AA)/.test(status) || (isMerging && /^[MA] {2}/.test(status));
}
