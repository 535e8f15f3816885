import { rmSync } from "node:fs";
import { compile } from "../../src/packaging/steps.ts";

/** Commands start a second sooner from JavaScript. Not in dist/, which the package test rebuilds. */
export function setup() {
  rmSync(new URL("../../.test-build", import.meta.url), { recursive: true, force: true });
  compile(
    "-p",
    "tsconfig.build.json",
    "--outDir",
    ".test-build",
    "--declaration",
    "false",
    "--noCheck",
  );
}
