// How often the audit finds a patch for seeded slips: npx tsx test/bench/patch-rates.ts
import { mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { applyPatch } from "diff";
import work from "../../src/audit/job.ts";
import searchForPatch from "../../src/audit/patch-job.ts";
import { timeOfImpact } from "../../src/index.ts";
import { settingsOf } from "../../src/judge/settings.ts";
import { uniform } from "../../src/sweep/random.ts";
import { SOUND, compiled, doubleMutants, mutants } from "../support/mutants.ts";

const [MUTANTS, SEED, CASES, CHECKS] = [50, 2, 4000, 20_000];
const folder = realpathSync(mkdtempSync(join(tmpdir(), "sweptlab-bench-")));
// The job silences the console.
const say = (line) => process.stdout.write(`${line}\n`);

/** Whether a verdict or a time is wrong on uniform pairs that start apart, which owe nothing to the audit's cases. */
function isWrong(detect) {
  return Array.from({ length: CHECKS }).some((_, index) => {
    const [a, b] = [0, 5].map((first) => {
      const [x, y, vx, vy, r] = [0, 1, 2, 3, 4].map(
        (slot) => 40 * uniform(9, index, first + slot) - 20,
      );
      return { x, y, vx, vy, r: Math.abs(r) / 4 + 0.5 };
    });
    const [truth, said] = [timeOfImpact(a, b), detect(a, b)];
    if (truth === 0) return false;
    if (typeof said === "boolean") return said !== (truth !== null);
    const time = said?.t ?? said;
    return time !== null && time >= 0 && time <= 1
      ? !(Math.abs(time - (truth ?? NaN)) < 1e-6)
      : truth !== null;
  });
}

for (const [name, make] of Object.entries({ "One slip": mutants, "Two slips": doubleMutants })) {
  const counts = { harmless: 0, refused: 0, faulty: 0, patched: 0, restored: 0, wrong: 0 };
  for (const { source, style, text } of make(MUTANTS, SEED)) {
    const file = join(folder, "detect.js");
    writeFileSync(file, source);
    const job = { source: { file }, settings: settingsOf({}), count: CASES };
    const { report, forPatch } = await work(job, () => {});
    if (report?.faults.length)
      Object.assign(
        report,
        (await searchForPatch({ ...job, ...forPatch, report, frozen: [] }, () => {})).fields,
      );
    counts[!report ? "refused" : report.passed ? "harmless" : "faulty"]++;
    if (!report?.passed && !report?.patch) say(`${report ? "No patch" : "Refused"}: ${text}`);
    if (!report?.patch) continue;
    const patched = applyPatch(source, report.patch.diff);
    counts.patched++;
    counts.restored += Number(patched === SOUND[style]);
    counts.wrong += Number(isWrong(compiled(patched)));
  }
  say(`${name}: ${JSON.stringify(counts)}`);
}
rmSync(folder, { recursive: true });
