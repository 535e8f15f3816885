// A CSV, a PNG or a patch can bear no mark, and git may put back a manifest that does not list it.
// So a ledger, which git ignores, remembers each such file that was written in a folder.
import { existsSync } from "node:fs";
import { extname, join, relative } from "node:path";
import { portableName } from "../text/portable-name.ts";
import { readText, replaceFile } from "./files.ts";
import type { Manifest } from "./manifest.ts";

type Hashes = Record<string, string>;

const LEDGERS = "_written";
const UNMARKED = [".csv", ".png", ".patch"];

/** The manifest, with the files added that only the ledger knows. */
export function withLedger(manifest: Manifest, folder: string, out: string): Manifest {
  const hashes = readLedger(folder, out);
  const files = [...manifest.files, ...Object.keys(hashes)];
  return { ...manifest, files, hashes: { ...hashes, ...manifest.hashes } };
}

export function addToLedger(written: Hashes, folder: string, out: string): void {
  const unmarked = Object.entries(written).filter(([name]) => UNMARKED.includes(extname(name)));
  if (unmarked.length === 0) return;
  const hashes = { ...readLedger(folder, out), ...Object.fromEntries(unmarked) };
  replaceFile(join(out, LEDGERS, ".gitignore"), "*\n");
  replaceFile(ledgerOf(folder, out), JSON.stringify(hashes));
}

function readLedger(folder: string, out: string): Hashes {
  const path = ledgerOf(folder, out);
  return existsSync(path) ? (JSON.parse(readText(path)) as Hashes) : {};
}

function ledgerOf(folder: string, out: string): string {
  return join(out, LEDGERS, portableName(`${relative(out, folder).replace(/[\\/]/g, " ")}.json`));
}
