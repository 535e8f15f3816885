// How often the audit explains a seeded one-token slip: npx tsx test/bench/audit-rates.ts
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import work from "../../src/audit/job.ts";
import { settingsOf } from "../../src/judge/settings.ts";
import { mutants } from "../support/mutants.ts";

const [MUTANTS, SEED, CASES] = [80, 2, 8000];
const folder = mkdtempSync(join(tmpdir(), "sweptlab-bench-"));
// The job silences the console.
const say = (line) => process.stdout.write(`${line}\n`);
const isPointed = ({ kind, isSharp }) => (kind === "rule" ? isSharp : kind !== "lopsided");

const failing = [];
for (const [at, mutant] of mutants(MUTANTS, SEED).entries()) {
  const file = join(folder, `${at}.mjs`);
  writeFileSync(file, `export default ${mutant.source}`);
  const job = {
    source: { file },
    settings: settingsOf({}),
    count: CASES,
  };
  const { report, error } = await work(job, () => {});
  const faults = report?.faults ?? [];
  const causes = new Set(
    faults.map(({ cause }) => cause).filter((cause) => cause !== "cause unknown"),
  );
  const found = {
    pointed: faults.some(({ evidence }) => evidence.some(isPointed)),
    isExit: /^if .* return/.test(mutant.text),
    located: faults.some(({ source }) => source?.line === mutant.line),
  };
  if (faults.length > 0) failing.push(found);
  const outcome = error?.split("\n")[0] ?? (report.passed ? "passes" : JSON.stringify(found));
  say(`${mutant.text}  ${outcome} ${[...causes].join()}`);
}
const share = (some, key) => `${some.filter((each) => each[key]).length} of ${some.length}`;
say(`With a cause, input, line, time, sharp rule or symmetry: ${share(failing, "pointed")}`);
say(
  `Slips in an early exit that got its line: ${share(
    failing.filter(({ isExit }) => isExit),
    "located",
  )}`,
);
rmSync(folder, { recursive: true });
