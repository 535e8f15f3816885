// Writes an audit's examples as a test file. It asks through test-helper.mjs, and so needs nothing of the
// project's build. It has neither `import` nor `require`, and so runs as a module and as CommonJS.
import { existsSync, realpathSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { inspect } from "node:util";
import { up } from "empathic/walk";
import { portableFrom } from "../../files/paths.ts";
import type { DetectorSource } from "../../load/detector.ts";
import { dependsOnEarlierCalls } from "./alone.ts";
import type { AuditReport, Fault } from "./report.ts";
import type { Runner, TestPlan } from "./test-plan.ts";
import { UNKNOWN_CAUSE } from "./wording.ts";

export interface TestFile {
  text: string;
  /** It needs nothing from outside the project. */
  isShareable: boolean;
}

const HELPER = fileURLToPath(new URL("../test-helper.mjs", import.meta.url));
const PACKAGE = join(HELPER, "../../..");
const MOST_MILLISECONDS = 30_000;
/** How often a pair is asked, to see whether the answer changes: as many calls as an audit makes. */
const REPEATS = 40_000;

/** How each runner gives a test its `test`, and its own folder. */
const OPENINGS: Record<Runner, { test: string; folder: string }> = {
  vitest: { test: 'const { test } = await import("vitest");', folder: "__dirname" },
  jest: { test: "", folder: 'expect.getState().testPath, ".."' },
  node: {
    test: 'const { test } = process.getBuiltinModule("node:test");',
    folder: 'process.argv[1], ".."',
  },
};

export function testFile(
  { faults, call, settings }: AuditReport,
  { file, scriptsBefore = [] }: DetectorSource,
  { path, runner }: TestPlan,
): TestFile {
  const installed = up(dirname(path))
    .map((folder) => join(folder, "node_modules/sweptlab"))
    .find((folder) => existsSync(folder) && realpathSync(folder) === PACKAGE);
  const helper = join(installed ?? PACKAGE, relative(PACKAGE, HELPER));
  const files = [...scriptsBefore, file].map((each) => wayTo(each, path));
  const body = `${OPENINGS[runner].test}
const assert = process.getBuiltinModule("node:assert/strict");
const { execFileSync } = process.getBuiltinModule("node:child_process");
const { resolve } = process.getBuiltinModule("node:path");
const { deserialize, serialize } = process.getBuiltinModule("node:v8");

/** How your function is called, and what its answers are held to. */
const call = ${code(call, 100)};
const settings = ${code(settings, 100)};

/** sweptlab loads your code afresh, and judges each answer. A wrong one has a \`fault\`, in words. */
const ask = (examples) => {
  const beside = (path) => resolve(${OPENINGS[runner].folder}, path);
  const input = serialize({ files: ${code(files)}.map(beside), call, settings, examples });
  const options = { input, encoding: "utf8", maxBuffer: Infinity, timeout: ${MOST_MILLISECONDS} };
  const printed = execFileSync(process.execPath, [beside(${code(wayTo(helper, path))})], options);
  return deserialize(Buffer.from(printed.split("\\n").at(-1), "base64"));
};
${faults.map((fault) => testOf(fault, runner)).join("")}`;
  // In a block, its names cannot clash with those of another script.
  const text = `// Cases that \`sweptlab audit\` found wrongly answered.
// @ts-nocheck: the shapes are not of your types.
{
${body.trim().replace(/^(?=.)/gm, "  ")}
}
`;
  return { text, isShareable: !!installed };
}

/** Plain data as source, with every digit. */
function code(value: unknown, breakLength: number = Infinity): string {
  const source = inspect(value, {
    breakLength,
    depth: null,
    maxArrayLength: null,
    maxStringLength: null,
  });
  // These would end a line of the test, in the middle of a string.
  return source.replace(/[\u2028\u2029]/g, (end) => `\\u${end.charCodeAt(0).toString(16)}`);
}

/** The path from the test's folder to a file. It starts from the real folder, whatever links lead to that. */
function wayTo(file: string, test: string): string {
  const existing = up(dirname(test)).find((each) => existsSync(each))!;
  const folder = join(realpathSync(existing), relative(existing, dirname(test)));
  return portableFrom(folder, file);
}

function testOf(fault: Fault, runner: Runner): string {
  const { kind, description, cause } = fault;
  const title = `${kind}: ${cause === UNKNOWN_CAUSE ? description : cause}`;
  const body = [`const example = ${code(fault.example)};`, ...checksOf(fault)];
  const patience = runner === "node" ? "" : `, ${MOST_MILLISECONDS}`;
  return `\ntest(${code(title)}, () => {\n${body.map((line) => `  ${line}\n`).join("")}}${patience});\n`;
}

function checksOf(fault: Fault): string[] {
  const [first] = fault.evidence;
  if (first && "example" in first && first.kind !== "unsteady") {
    return [
      `const [one, other] = ask([example, ${code(first.example)}]);`,
      first.kind === "lopsided"
        ? 'assert.equal(one.hit, other.hit, "The same overlap gets two verdicts.");'
        : 'assert.ok(one.hit || !other.hit, "The overlap is a miss, but a hit with another motion.");',
    ];
  }
  const examples = dependsOnEarlierCalls(fault) ? `Array(${REPEATS}).fill(example)` : "[example]";
  return [`for (const { fault } of ask(${examples})) assert.ok(!fault, fault);`];
}
