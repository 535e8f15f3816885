import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { type BuildOptions, buildSync } from "esbuild";
import {
  BUILT_ENDING,
  INPUTS_STYLE,
  OWN_SCRIPTS,
  inputsStyle,
  ownScript,
} from "../load/own-scripts.ts";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** BigInt needs ES2020, and nothing newer is needed. */
export const BUNDLE = {
  absWorkingDir: ROOT,
  bundle: true,
  minify: true,
  target: "es2020",
} satisfies BuildOptions;

export function compile(...flags: string[]): void {
  const typescript = dirname(createRequire(import.meta.url).resolve("typescript/package.json"));
  const words = [join(typescript, "bin/tsc"), ...flags];
  execFileSync(process.execPath, words, { cwd: ROOT, stdio: "inherit" });
}

export async function writePageScripts(folder: string): Promise<void> {
  for (const name of OWN_SCRIPTS)
    writeFileSync(join(folder, "browser", name + BUILT_ENDING), await ownScript(name));
  writeFileSync(join(folder, "browser", INPUTS_STYLE), inputsStyle());
}

/** Fills a folder with a CommonJS bundle of each of these entry points of src/, and their declarations. */
export function writeCommonJs(folder: string, entries: string[], declarations: string): void {
  const entryPoints = entries.map((name) => `src/${name}.ts`);
  buildSync({ ...BUNDLE, entryPoints, format: "cjs", outdir: folder });
  writeManifest(folder, { type: "commonjs" });

  // The set grows while it is walked, by what each declaration imports.
  const needed = new Set(entries.map((name) => `${name}.d.ts`));
  for (const name of needed) {
    cpSync(join(declarations, name), join(folder, name));
    const imports = readFileSync(join(folder, name), "utf8").matchAll(/"(\.[^"]+)\.[jt]s"/g);
    for (const [, stem] of imports) needed.add(join(dirname(name), `${stem}.d.ts`));
  }
}

export function writeManifest(folder: string, manifest: object): void {
  writeFileSync(join(folder, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
}
