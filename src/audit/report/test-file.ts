// Writes an audit's examples as a test file, which needs nothing from sweptlab.
import { dirname, isAbsolute, relative, sep } from "node:path";
import { namesIn } from "../../judge/call.ts";
import { copiedClass } from "../ask/hidden-classes.ts";
import { type Origin, PAGE_NAMES } from "../ask/scope.ts";
import type { Example } from "../../judge/case.ts";
import type { AuditReport, Fault } from "./report.ts";
import type { TestStyle } from "./test-runner.ts";
import { UNKNOWN_CAUSE, bodyCode } from "./wording.ts";

const SERVE = `/** A ball under all the names that the audit gave it. */
function serve(ball, dt) {
  const axes = "z" in ball ? ["x", "y", "z"] : ["x", "y"];
  const vector = (part) => Object.assign(axes.map(part), ...axes.map((axis) => ({ [axis]: part(axis) })));
  const [pos, vel] = [vector((axis) => ball[axis]), vector((axis) => ball["v" + axis])];
  const end = vector((axis) => pos[axis] + vel[axis] * dt);
  return { ...ball, radius: ball.r, pos, position: pos, vel, velocity: vel, end };
}`;

/** How often a pair is asked, to see whether the answer changes. */
const REPEATS = 1000;

export function testFile(
  { faults, call }: AuditReport,
  origins: Record<string, Origin>,
  path: string,
  style: TestStyle,
): string {
  const { expression = "", verdict, time, fractional, endIsMiss } = call;
  const used = namesIn(expression, Object.keys(origins)).map(
    (name) => [name, origins[name]!] as const,
  );
  const head = [
    "// Pairs that `sweptlab audit` found wrongly answered. The expected values are exact geometry.",
    ...(style.isTypeScript ? ["// @ts-nocheck: the balls are not of your types."] : []),
    importOf("assert", "node:assert/strict", style),
    ...(style.runner === "jest" ? [] : [importOf("{ test }", style.runner, style)]),
    ...bindingsOf(used, path, style),
  ];
  return `${head.join("\n")}

${SERVE}

/** Calls the function as the audit did, and reads its result in the same way. */
function ask(first, second, dt) {
  let [a, b, out] = [serve(first, dt), serve(second, dt), {}];
  const result = ${expression};
  const [verdict, given] = [${verdict}, ${time}];
  if (typeof given !== "number" || verdict === false) return { hit: verdict === true };
  const time = given${fractional ? " * dt" : ""};
  return { hit: verdict === true || (time >= 0 && time ${endIsMiss ? "<" : "<="} dt), time };
}
${faults.map(testOf).join("")}`;
}

function importOf(binding: string, from: string, { usesRequire }: TestStyle): string {
  const quoted = JSON.stringify(from);
  return usesRequire
    ? `const ${binding.replace("* as ", "")} = require(${quoted});`
    : `import ${binding} from ${quoted};`;
}

function bindingsOf(used: (readonly [string, Origin])[], path: string, style: TestStyle): string[] {
  return [...new Set(used.map(([, { from }]) => from))].flatMap((from, index) => {
    const copy = copiedClass(from);
    if (copy) return ["\n// A copy, since the file does not export it.", copy];
    const near = isAbsolute(from) ? relative(dirname(path), from).replaceAll(sep, "/") : undefined;
    const specifier = near === undefined ? from : near.startsWith("../") ? near : `./${near}`;
    const own = used.filter(([, origin]) => origin.from === from);
    if (own[0]![1].as === "script")
      return scriptBindings(
        own.map(([name]) => name),
        specifier,
        style,
      );
    // Runners differ on whether a CommonJS file's exports come as its default export.
    const module = `source${index || ""}`;
    const values = {
      default: `${module}.default ?? ${module}`,
      whole: `{ ...${module}.default, ...${module} }`,
    };
    return [
      importOf(`* as ${module}`, specifier, style),
      ...own.map(
        ([name, { as }]) =>
          `const ${name} = ${as === "default" || as === "whole" ? values[as] : `${module}.${name} ?? ${module}.default.${name}`};`,
      ),
    ];
  });
}

function scriptBindings(names: string[], specifier: string, style: TestStyle): string[] {
  const quoted = JSON.stringify(specifier);
  const place =
    style.usesRequire || style.runner === "jest"
      ? `require.resolve(${quoted})`
      : `new URL(${quoted}, import.meta.url)`;
  return [
    importOf("{ readFileSync }", "node:fs", style),
    importOf("{ createContext, runInContext }", "node:vm", style),
    `
// The file is a page's script, so it is run with stand-ins for the page, as far as it gets.
const get = (_, key) => (key === Symbol.toPrimitive ? () => NaN : key === Symbol.iterator ? () => [].values() : anything);
const anything = new Proxy(function () {}, { get, set: () => true, apply: () => anything, construct: () => anything });
const page = createContext({ console });
for (const name of ${JSON.stringify(PAGE_NAMES.join(" "))}.split(" ")) page[name] = anything;
runInContext("var window = this, self = this;", page);
try {
  runInContext(readFileSync(${place}, "utf8"), page);
} catch {}
const [${names.join(", ")}] = runInContext(${JSON.stringify(`[${names.join(", ")}]`)}, page);`,
  ];
}

function testOf(fault: Fault): string {
  const { kind, description, cause } = fault;
  const warning =
    kind === "hangs" || kind === "exits"
      ? `// Until the fault is mended, this test ${kind} too.\n`
      : "";
  const title = `${kind}: ${cause === UNKNOWN_CAUSE ? description : cause}`;
  return `\n${warning}test(${JSON.stringify(title)}, () => {\n${checksOf(fault)
    .map((line) => `  ${line}\n`)
    .join("")}});\n`;
}

function checksOf({ example, expected, timeLimits, kind, evidence: [first] }: Fault): string[] {
  const asking = ({ a, b, dt }: Example): string => `ask(${bodyCode(a)}, ${bodyCode(b)}, ${dt})`;
  // Either answer to an overlap will do, if it is the same one.
  if (first?.kind === "lopsided")
    return [
      `const { hit } = ${asking(example)};`,
      `assert.equal(hit, ${asking(first.example)}.hit);`,
    ];
  const [earliest, latest] = timeLimits ?? [];
  const checksTime = timeLimits && (expected.time! > 0 || kind === "wrong time");
  const checks = [
    `const { hit${checksTime ? ", time" : ""} } = ${asking(example)};`,
    `assert.equal(hit, ${expected.hit});`,
    ...(checksTime
      ? [
          `assert.ok(time === undefined || (time >= ${earliest} && time <= ${latest}), \`\${time} is not ${expected.time}\`);`,
        ]
      : []),
  ];
  return kind === "unsteady"
    ? [
        `for (let round = 0; round < ${REPEATS}; round++) {`,
        ...checks.map((line) => `  ${line}`),
        "}",
      ]
    : checks;
}
