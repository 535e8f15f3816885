import { rmSync } from "node:fs";
import { join } from "node:path";
import { ROOT, compile, writeLiveScripts } from "../../src/packaging/steps.ts";

/** Commands start a second sooner from JavaScript. Not in dist/, which the package test rebuilds. */
export async function setup() {
  const folder = join(ROOT, ".test-build");
  rmSync(folder, { recursive: true, force: true });
  compile("-p", "tsconfig.build.json", "--outDir", folder, "--declaration", "false", "--noCheck");
  await writeLiveScripts(folder);
}
