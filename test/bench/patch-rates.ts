// How often the audit finds a patch for seeded slips: npx tsx test/bench/patch-rates.ts [Boxes]
import { mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { applyPatch } from "diff";
import work from "../../src/audit/job.ts";
import searchForPatch from "../../src/audit/patch-job.ts";
import { settingsOf } from "../../src/judge/settings.ts";
import { SOUND_FOR_BOXES, compiled, doubleMutants, mutants } from "../support/mutants.ts";
import { isPlainlyWrong } from "../support/plain-answers.ts";

const [MUTANTS, SEED, CASES, CHECKS] = [50, 2, 4000, 20_000];
const folder = realpathSync(mkdtempSync(join(tmpdir(), "sweptlab-bench-")));
// The job silences the console.
const say = (line) => process.stdout.write(`${line}\n`);

const SETS = {
  "One slip": mutants(MUTANTS, SEED),
  "Two slips": doubleMutants(MUTANTS, SEED),
  "Boxes, one slip": mutants(MUTANTS, SEED, SOUND_FOR_BOXES),
};

for (const [name, set] of Object.entries(SETS)) {
  if (!name.startsWith(process.argv[2] ?? "")) continue;
  const counts = { harmless: 0, refused: 0, faulty: 0, patched: 0, restored: 0, wrong: 0 };
  for (const { source, sound, style, text } of set) {
    const file = join(folder, "detect.js");
    writeFileSync(file, source);
    const job = {
      source: { file },
      settings: settingsOf({ moving: style in SOUND_FOR_BOXES }),
      count: CASES,
    };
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
    counts.restored += Number(patched === sound);
    counts.wrong += Number(isPlainlyWrong(compiled(patched), style, CHECKS));
  }
  say(`${name}: ${JSON.stringify(counts)}`);
}
rmSync(folder, { recursive: true });
