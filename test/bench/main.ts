// Measures the built package. `npm run bench -- detectors sweeps` runs only those parts.
import { availableParallelism, cpus } from "node:os";

const PARTS = [
  "detectors",
  "spheres",
  "shapes",
  "sweeps",
  "measurements",
  "threads",
  "scale",
  "charts",
  "pages",
  "commands",
  "audits",
];
const wanted = process.argv.length > 2 ? process.argv.slice(2) : PARTS;
if (!wanted.every((part) => PARTS.includes(part))) {
  console.error(`The parts are ${PARTS.join(", ")}.`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0].model}`);
for (const part of wanted) {
  console.log(`\n== ${part}`);
  await import(`./${part}.ts`);
}
