import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { COURSE, explorerPage } from "../explorer/page.ts";
import { sibling } from "../host/child.ts";
import { readText, shown, writeMarked } from "../host/files.ts";
import { PAGE_MARK } from "../text/page.ts";

export default async function explore({ out }: { out: string }): Promise<number> {
  const course = Object.keys(COURSE).filter((page) => existsSync(join(out, page)));
  const path = join(out, "explorer.html");
  writeMarked(path, await explorerHtml({ course }), PAGE_MARK);
  console.log(`Wrote ${shown(path)}. Open it in a browser.`);
  return 0;
}

/** `course` lists the pages of the course that stand beside this one. */
export async function explorerHtml({ course = [] }: { course?: string[] }): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(sibling(import.meta.url, "../explorer/main"))],
    bundle: true,
    minify: true,
    write: false,
    target: "es2022",
    // The user's own tsconfig.json has no say here.
    tsconfigRaw: {},
    logLevel: "silent",
  });
  const style = createRequire(import.meta.url).resolve("@observablehq/inputs/dist/index.css");
  return explorerPage({ script: outputFiles[0]!.text, inputsStyle: readText(style), course });
}
