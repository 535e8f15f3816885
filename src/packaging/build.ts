// `npm run build`: compiles src/ into dist/, and adds the live pages' scripts and the CommonJS entry points.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { ROOT, compile, writeCommonJs, writeLiveScripts } from "./steps.ts";

const dist = join(ROOT, "dist");
rmSync(dist, { recursive: true, force: true });
compile("-p", "tsconfig.build.json");
await writeLiveScripts(dist);
// For jest and other loaders that cannot `require` an ES module, as Node itself can.
writeCommonJs(join(dist, "cjs"), ["index", "spheres"], dist);
