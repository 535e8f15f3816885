// Writes output that we own: replaces what is ours, keeps a copy when in doubt, and refuses the rest.
import { existsSync, lstatSync, readdirSync, rmSync, rmdirSync } from "node:fs";
import { basename, dirname, extname, join, resolve } from "node:path";
import { listed } from "../text/format.ts";
import { portableName } from "../text/portable-name.ts";
import { type Files, nameOf, readBytes, replaceFile, shown, withStage } from "./files.ts";
import { addToLedger, withLedger } from "./ledger.ts";
import { MANIFEST, type Manifest, manifestText, readManifest } from "./manifest.ts";
import { type Standing, standingOf, withNotice } from "./ownership.ts";
import { hashOfFile, sealed, sealedPng } from "./seal.ts";
import { checkSource, isRival, sourceName } from "./source.ts";

export interface Origin {
  /** The output folder, under which copies are kept. */
  out: string;
  /** The file that the output was made from. Another file's folder is refused. */
  source?: string;
  /** What the gallery shows of it. */
  about?: object;
}

const NO_MANIFEST: Manifest = { files: [] };

/**
 * Makes `files` all that we have in the folder, and leaves everything else there alone. Returns lines
 * that tell the user what was kept or removed.
 */
export function writeFolder(
  folder: string,
  files: Files,
  { out, source, about }: Origin,
): string[] {
  const names = Object.keys(files);
  return withStage(folder, (stage) => {
    const hashes: Record<string, string> = {};
    for (const [name, content] of Object.entries(files)) {
      const text = typeof content === "string" ? withNotice(name, content) : content;
      hashes[name] = hashOfFile(stage.add(name, text));
    }
    const before = readManifest(folder);
    if (source !== undefined) checkSource(folder, before.source, source);
    // Nothing is lost where the new file says the same.
    const differing = names.filter((name) => !hasHash(join(folder, name), hashes[name]!));
    const paths = differing.map((name) => join(folder, name));
    const known = withLedger(before, folder, out);
    const notes = makeRoom(paths, out, (path) => standingOf(path, known));

    // Before the moves, in case this run is killed after one of them.
    addToLedger(hashes, folder, out);
    for (const name of names) stage.moveIn(name);
    notes.push(...removeAllBut(names, folder, before, out));
    const unsealed = Object.entries(hashes).filter(([name]) => extname(name) !== ".html");
    const from = source === undefined ? undefined : sourceName(source);
    const manifest = { files: names, hashes: Object.fromEntries(unsealed), source: from, about };
    stage.add(MANIFEST, manifestText(manifest));
    stage.moveIn(MANIFEST);
    return notes;
  });
}

/** Writes a page or a chart that has no manifest, and so carries its own hash. Bytes are a PNG. */
export function writeAlone(path: string, content: string | Uint8Array, out: string): string[] {
  const kind = typeof content === "string" && extname(path) === ".html" ? ".html" : ".svg";
  const notes = makeRoom([path], out, () => standingOf(path, NO_MANIFEST, kind));
  if (typeof content !== "string") replaceFile(path, sealedPng(content));
  else replaceFile(path, kind === ".html" ? withNotice(path, content) : sealed(content));
  return notes;
}

/** Deletes what we wrote in a folder, and the folder too if that empties it. */
export function clearFolder(folder: string, out: string): void {
  if (!existsSync(join(folder, MANIFEST))) return;
  const before = readManifest(folder);
  addToLedger(before.hashes ?? {}, folder, out);
  removeAllBut([], folder, before, out);
  rmSync(join(folder, MANIFEST));
  if (readdirSync(folder).length === 0) rmdirSync(folder);
}

/**
 * A folder under `out` for files that are never worth committing. Given their `source`, it is one
 * that no other source has: collide, then collide-2.
 */
export function scratchFolder(out: string, kind: string, name: string, source?: string): string {
  const parent = join(out, `_${kind}`);
  ignoreInGit(parent);
  const first = join(parent, portableName(name));
  if (source === undefined) return first;
  const numbered = (count: number): string => (count === 1 ? first : `${first}-${count}`);
  const candidates = [...readdirSync(parent).keys()].map((index) => numbered(index + 1));
  const [mine, owners] = [sourceName(source), candidates.map((each) => readManifest(each).source)];
  const taken = mine === undefined ? -1 : owners.indexOf(mine);
  return candidates[taken >= 0 ? taken : owners.findIndex((owner) => !isRival(owner, source))]!;
}

export function ignoreInGit(folder: string): void {
  if (!existsSync(join(folder, ".gitignore"))) replaceFile(join(folder, ".gitignore"), "*\n");
}

/** Throws if any of the files is a user's own, and otherwise keeps a copy of those that have changed. */
function makeRoom(paths: string[], out: string, standing: (path: string) => Standing): string[] {
  const standings = paths.map(standing);
  const foreign = paths.filter((_, at) => standings[at] === "foreign");
  if (foreign.length > 0) {
    const [problem, it] = foreign.length > 1 ? ["are not files", "them"] : ["is not a file", "it"];
    throw new Error(
      `${listed(foreign.map(shown))} ${problem} that sweptlab wrote, so nothing was replaced. ` +
        `Move or delete ${it} and run again, or write elsewhere.`,
    );
  }
  return keepCopies(
    paths.filter((_, at) => standings[at] === "changed"),
    out,
  );
}

/** Each copy has its hash in its name, so that none replaces another. */
function keepCopies(paths: string[], out: string): string[] {
  if (paths.length === 0) return [];
  const folder = scratchFolder(out, "kept", basename(resolve(dirname(paths[0]!))));
  for (const path of paths)
    replaceFile(
      join(folder, `${nameOf(path)}-${hashOfFile(path)}${extname(path)}`),
      readBytes(path),
    );
  const names = listed(paths.map((path) => basename(path)));
  return [`Kept a copy of ${names} in ${shown(folder)}, in case the changes there were yours.`];
}

/** Removes the files that we wrote and write no longer. One that is known to be edited is the user's now. */
function removeAllBut(staying: string[], folder: string, before: Manifest, out: string): string[] {
  const [removed, kept, notes]: [string[], string[], string[]] = [[], [], []];
  for (const name of before.files.filter((each) => !staying.includes(each))) {
    const path = join(folder, name);
    const standing = standingOf(path, before);
    if (standing === "absent") continue;
    if (standing === "foreign" || (standing === "changed" && before.hashes?.[name])) {
      kept.push(name);
      continue;
    }
    if (standing === "changed") notes.push(...keepCopies([path], out));
    rmSync(path, { force: true });
    removed.push(name);
  }
  if (removed.length > 0) notes.push(`Removed ${listed(removed)}, which this run does not write.`);
  if (kept.length > 0)
    notes.push(`Kept ${listed(kept)}, which you changed and this run does not write.`);
  return notes;
}

function hasHash(path: string, hash: string): boolean {
  return !!lstatSync(path, { throwIfNoEntry: false })?.isFile() && hashOfFile(path) === hash;
}
