import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { writeExtension } from "../../src/packaging/extension.ts";
import { ROOT, compile, writePageScripts } from "../../src/packaging/steps.ts";

/** Not into dist/, which the package test rebuilds. */
async function build() {
  const folder = join(ROOT, ".test-build");
  rmSync(folder, { recursive: true, force: true });
  compile("-p", "tsconfig.build.json", "--outDir", folder);
  await writePageScripts(folder);
  writeExtension(folder);
}

export async function setup(vitest) {
  await build();
  vitest.onTestsRerun(build);
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), "sweptlab test ")));
  vitest.provide("scratch", scratch);
  return () => rmSync(scratch, { recursive: true, force: true });
}
