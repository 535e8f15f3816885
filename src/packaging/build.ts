// `npm run build`: compiles src/ into dist/, and adds the live pages' scripts, the VS Code extension and the CommonJS entry points.
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { writeExtension } from "./extension.ts";
import { ROOT, compile, writeCommonJs, writePageScripts } from "./steps.ts";

const dist = join(ROOT, "dist");
rmSync(dist, { recursive: true, force: true });
compile("-p", "tsconfig.build.json");
await writePageScripts(dist);
writeExtension(dist);
// For jest and other loaders that cannot `require` an ES module, as Node itself can.
const entries = ["index", "shapes", "spheres"];
writeCommonJs(join(dist, "cjs"), entries, dist);
// Unless told otherwise, TypeScript 5 targets ES5 and reads every installed @types. D3's need ES2015.
for (const path of entries.map((name) => join(dist, "cjs", `${name}.d.ts`))) {
  writeFileSync(path, `/// <reference lib="es2015" />\n${readFileSync(path, "utf8")}`);
}
