// Writes an audit's examples as a test file.
import { fileURLToPath } from "node:url";
import { inspect } from "node:util";
import { namesIn } from "../../judge/call.ts";
import { bundle, entryBeside } from "../../load/bundle.ts";
import type { DetectorSource } from "../../load/detector.ts";
import type { Origin } from "../../load/run-detector.ts";
import { sibling } from "../../process/child.ts";
import type { AuditReport, Fault } from "./report.ts";
import { builtIn, helperLoading, ownInstall, ownLoading } from "./test-loading.ts";
import type { TestPlan } from "./test-plan.ts";
import { UNKNOWN_CAUSE } from "./wording.ts";

export interface TestFile {
  text: string;
  /** It needs nothing from outside the project. */
  isShareable: boolean;
}

/** How often a pair is asked, to see whether the answer changes. */
const REPEATS = 1000;

export async function testFile(
  { faults, call }: AuditReport,
  { origins, source }: { origins: Record<string, Origin>; source: DetectorSource },
  plan: TestPlan,
): Promise<TestFile> {
  const names = namesIn(call.expression!, Object.keys(origins));
  const loading = ownLoading(
    names.map((name) => [name, origins[name]!]),
    source,
    plan,
  );
  const { runner } = plan.project;
  const lines = [
    "// Cases that `sweptlab audit` found wrongly answered. The expected values are exact geometry.",
    "// @ts-nocheck: the balls are not of your types.",
    builtIn("assert", "node:assert/strict", plan),
    ...(runner === "jest" ? [] : [builtIn("{ test }", runner, plan)]),
    ...(loading ?? helperLoading(source, plan)),
    `\n/** How your function is called, and where its answer is. */\nconst call = ${code(call, 100)};`,
    ...faults.map(testOf),
    ...(loading ? [await asking()] : []),
  ];
  return { text: `${lines.join("\n")}\n`, isShareable: !!(loading ?? ownInstall(plan)) };
}

/** Plain data as source, with every digit. */
function code(value: unknown, breakLength: number = Infinity): string {
  return inspect(value, { breakLength, depth: null, maxArrayLength: null, maxStringLength: null });
}

/** The audit's own code for serving a case and reading the answer, so that the two cannot differ. */
async function asking(): Promise<string> {
  const file = fileURLToPath(sibling(import.meta.url, "../../judge/call"));
  const stdin = entryBeside(
    file,
    `import { detectorOf } from ${JSON.stringify(file)}; $use(detectorOf);`,
  );
  const { code: script } = await bundle({ stdin, format: "esm", tsconfigRaw: {} });
  const definitions = script.replace(/^(\/\/ |\$use\().*\n/gm, "").trim();
  return `
/** The audit's own code, which serves each case to your function and reads its answer. */
function ask(...examples) {
${definitions.replace(/^(?=.)/gm, "  ")}
  return examples.map(detectorOf(call, scope));
}`;
}

function testOf(fault: Fault): string {
  const { kind, description, cause } = fault;
  const warning =
    kind === "hangs" || kind === "exits"
      ? `// Until the fault is mended, this test ${kind} too.\n`
      : "";
  const title = `${kind}: ${cause === UNKNOWN_CAUSE ? description : cause}`;
  const body = checksOf(fault).map((line) => `  ${line}\n`);
  return `\n${warning}test(${JSON.stringify(title)}, () => {\n${body.join("")}});`;
}

function checksOf(fault: Fault): string[] {
  const [first] = fault.evidence;
  const example = `const example = ${code(fault.example)};`;
  // Either answer to an overlap will do, if it is the same one.
  if (first?.kind === "lopsided") {
    const checks = [
      "const [one, other] = ask(example, moved);",
      "assert.equal(one.hit, other.hit);",
    ];
    return [example, `const moved = ${code(first.example)};`, ...checks];
  }
  const checks = checksOfAnswer(fault);
  if (fault.kind !== "unsteady") return [example, "const [answer] = ask(example);", ...checks];
  const loop = `for (const answer of ask(...Array(${REPEATS}).fill(example))) {`;
  return [example, loop, ...checks.map((line) => `  ${line}`), "}"];
}

function checksOfAnswer({ expected, timeLimits, kind }: Fault): string[] {
  const checks = [`assert.equal(answer.hit, ${expected.hit});`];
  if (!timeLimits || !(expected.time! > 0 || kind === "wrong time")) return checks;
  const [earliest, latest] = timeLimits;
  return [
    ...checks,
    `const { time = ${expected.time} } = answer;`,
    `assert.ok(time >= ${earliest} && time <= ${latest}, \`The time is \${time}, and not ${expected.time}.\`);`,
  ];
}
