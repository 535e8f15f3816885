// `npm run build`: compiles src/ into dist/, and adds the CommonJS entry points.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { ROOT, compile, writeCommonJs } from "./steps.ts";

const dist = join(ROOT, "dist");
rmSync(dist, { recursive: true, force: true });
compile("-p", "tsconfig.build.json");
// For jest and other loaders that cannot `require` an ES module, as Node itself can.
writeCommonJs(join(dist, "cjs"), ["index", "spheres"], dist);
