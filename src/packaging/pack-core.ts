// `npm run pack:core [-- folder]`: the exact queries alone, as a tarball with no dependency.
import { execSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { buildSync } from "esbuild";
import { BUNDLE, ROOT, compile, writeCommonJs, writeManifest } from "./steps.ts";

const SCRIPT = "sweptlab-core.min.js";
const PARTS = ["shapes", "spheres"];
const SCRIPT_SOURCE = [
  'export * from "./src/core.ts";',
  ...PARTS.map((part) => `export * as ${part} from "./src/${part}.ts";`),
].join("\n");

function stage(folder: string): void {
  const modules = join(folder, "esm");
  compile("-p", "src/packaging/tsconfig.core.json", "--outDir", modules);
  writeManifest(modules, { type: "module", sideEffects: false });
  // CommonJS is at the root, where a resolver that ignores `exports` looks.
  writeCommonJs(folder, ["core", ...PARTS], modules);
  buildSync({
    ...BUNDLE,
    stdin: { contents: SCRIPT_SOURCE, resolveDir: ROOT },
    globalName: "sweptlab",
    outfile: join(folder, SCRIPT),
  });
  cpSync(join(ROOT, "src/packaging/core-readme.md"), join(folder, "README.md"));

  const { version, keywords } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8")) as {
    version: string;
    keywords: string[];
  };
  writeManifest(folder, {
    name: "sweptlab-core",
    version,
    description: "Exact swept collision tests for circles, boxes, walls, polygons and spheres",
    keywords,
    type: "commonjs",
    sideEffects: false,
    main: "./core.js",
    types: "./core.d.ts",
    exports: {
      ".": { import: "./esm/core.js", default: "./core.js" },
      "./shapes": { import: "./esm/shapes.js", default: "./shapes.js" },
      "./spheres": { import: "./esm/spheres.js", default: "./spheres.js" },
      [`./${SCRIPT}`]: `./${SCRIPT}`,
      "./package.json": "./package.json",
    },
  });
}

const folder = mkdtempSync(join(tmpdir(), "sweptlab-core-"));
try {
  stage(folder);
  execSync("npm pack --loglevel=error", { cwd: folder });
  const tarball = readdirSync(folder).find((name) => name.endsWith(".tgz"))!;
  const destination = resolve(process.argv[2] ?? ".", tarball);
  cpSync(join(folder, tarball), destination);
  console.log(destination);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
