// Writes an audit's examples as a test file.
import { dependsOnEarlierCalls } from "./alone.ts";
import { fileURLToPath } from "node:url";
import { inspect } from "node:util";
import { MEANINGS, type Part } from "../../judge/answer.ts";
import { namesIn } from "../../judge/call.ts";
import { flattened } from "../../judge/obstacle.ts";
import { errorOf, valueAt } from "../../judge/touch.ts";
import { bundle, entryBeside } from "../../load/bundle.ts";
import type { DetectorSource } from "../../load/detector.ts";
import type { Origin } from "../../load/run-detector.ts";
import { sibling } from "../../process/child.ts";
import type { AuditReport, Fault } from "./report.ts";
import {
  HELPER_MILLISECONDS,
  builtIn,
  helperLoading,
  ownInstall,
  ownLoading,
} from "./test-loading.ts";
import type { TestPlan } from "./test-plan.ts";
import { UNKNOWN_CAUSE } from "./wording.ts";

export interface TestFile {
  text: string;
  /** It needs nothing from outside the project. */
  isShareable: boolean;
}

/** How often a pair is asked, to see whether the answer changes: as many calls as an audit makes. */
const REPEATS = 40_000;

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
    ...faults.map((fault) =>
      testOf(fault, runner === "vitest" && (!loading || dependsOnEarlierCalls(fault))),
    ),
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
function ask(examples) {
${definitions.replace(/^(?=.)/gm, "  ")}
  return examples.map(detectorOf(call, scope));
}`;
}

/** A test that starts a process, or asks many times, may, on a busy machine, take longer than vitest allows. */
function testOf(fault: Fault, needsTime: boolean): string {
  const { kind, description, cause } = fault;
  const warning =
    kind === "hangs" || kind === "exits"
      ? `// Until the fault is mended, this test ${kind} too.\n`
      : "";
  const title = `${kind}: ${cause === UNKNOWN_CAUSE ? description : cause}`;
  const body = checksOf(fault).map((line) => `  ${line}\n`);
  return `\n${warning}test(${JSON.stringify(title)}, () => {\n${body.join("")}}${needsTime ? `, ${HELPER_MILLISECONDS}` : ""});`;
}

function checksOf(fault: Fault): string[] {
  const [first] = fault.evidence;
  const example = `const example = ${code(fault.example)};`;
  // Either answer to an overlap will do, if it is the same one.
  if (first && "example" in first && first.kind !== "unsteady") {
    const checks = [
      "const [one, other] = ask([example, moved]);",
      "assert.equal(one.hit, other.hit);",
    ];
    return [example, `const moved = ${code(first.example)};`, ...checks];
  }
  const checks = checksOfAnswer(fault);
  if (!dependsOnEarlierCalls(fault))
    return [example, "const [answer] = ask([example]);", ...checks];
  const loop = `for (const answer of ask(Array(${REPEATS}).fill(example))) {`;
  return [example, loop, ...checks.map((line) => `  ${line}`), "}"];
}

function checksOfAnswer(fault: Fault): string[] {
  const { expected, timeLimits, kind } = fault;
  const checks = [`assert.equal(answer.hit, ${expected.hit});`];
  const part = (["normal", "point"] as const).find((each) => expected[each]);
  if (part) return [...checks, ...checksOfPart(part, fault)];
  if (!timeLimits || !(expected.time! > 0 || kind === "wrong time")) return checks;
  const [earliest, latest] = timeLimits;
  return [
    ...checks,
    `const { time = ${expected.time} } = answer;`,
    `assert.ok(time >= ${earliest} && time <= ${latest}, \`The time is \${time}, and not ${expected.time}.\`);`,
  ];
}

/** A mend may mean a normal or a point in any of the usual ways, unless the fault is that it mixes them. */
function checksOfPart(part: Part, { example, expected, got, tolerance }: Fault): string[] {
  const { x, y, z = 0 } = expected[part]!;
  const usual = MEANINGS[part].map((each) => valueAt(flattened(example), each, expected.time!));
  const isMixed = usual.some((value) => errorOf(part, got[part]!, value) <= tolerance!);
  const scaling = part === "normal" ? ".map((value) => value / Math.hypot(x, y, z))" : "";
  return [
    `const { x, y, z = 0 } = answer.${part} ?? {};`,
    `const given = [x, y, z]${scaling};`,
    ...(isMixed ? [] : [`// Any of these will do: ${MEANINGS[part].join("; ")}.`]),
    `const right = ${code(isMixed ? [[x, y, z]] : usual)};`,
    "const errors = right.map((one) => Math.hypot(...one.map((value, axis) => value - given[axis])));",
    `assert.ok(Math.min(...errors) <= ${tolerance}, \`The ${part} is \${given}, and not ${[x, y, z].join()}.\`);`,
  ];
}
