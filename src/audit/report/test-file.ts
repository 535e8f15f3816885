// Writes an audit's examples as a test file, which needs nothing from sweptlab.
import { dirname, isAbsolute, relative, sep } from "node:path";
import { namesIn } from "../../judge/call.ts";
import { standInScript } from "../../judge/detector-code.ts";
import type { Origin } from "../../load/run-detector.ts";
import { ballCode } from "../../text/pair.ts";
import type { DetectorSource } from "../../load/detector.ts";
import { transformSync } from "esbuild";
import type { Example } from "../../judge/case.ts";
import type { AuditReport, Fault } from "./report.ts";
import type { TestStyle } from "./test-runner.ts";
import { UNKNOWN_CAUSE } from "./wording.ts";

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

/** Undefined if a test cannot reach all that the call needs. */
export function testFile(
  { faults, call }: AuditReport,
  { origins, source }: { origins: Record<string, Origin>; source: DetectorSource },
  path: string,
  style: TestStyle,
): string | undefined {
  const { expression = "", verdict, time, fractional, endIsMiss } = call;
  const used = namesIn(expression, Object.keys(origins)).map(
    (name) => [name, origins[name]!] as const,
  );
  const scripts = [...(source.scriptsBefore ?? []), source.file];
  const inScripts = used.flatMap(([name, { as }]) => (as === "script" ? name : []));
  // No runner strips the types of a file that is read as text.
  const isSealed = inScripts.length > 0 && scripts.some((file) => /tsx?$/.test(file));
  if (isSealed || used.some(([, { as }]) => as === "private")) return undefined;
  const head = [
    "// Pairs that `sweptlab audit` found wrongly answered. The expected values are exact geometry.",
    ...(style.isTypeScript ? ["// @ts-nocheck: the balls are not of your types."] : []),
    importOf("assert", "node:assert/strict", style),
    ...(style.runner === "jest" ? [] : [importOf("{ test }", style.runner, style)]),
    ...used.flatMap(([name, origin], index) => bindingOf(name, origin, index, path, style)),
    ...(inScripts.length > 0 ? scriptBindings(inScripts, scripts, path, style) : []),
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

function specifierOf(from: string, path: string): string {
  if (!isAbsolute(from)) return from;
  const near = relative(dirname(path), from).replaceAll(sep, "/");
  return near.startsWith("../") ? near : `./${near}`;
}

function bindingOf(
  name: string,
  origin: Origin,
  index: number,
  path: string,
  style: TestStyle,
): string[] {
  if (origin.as === "copy") {
    const { code } = transformSync(origin.source, { loader: "ts" });
    return ["\n// A copy, since the file does not export it.", code];
  }
  if (!("from" in origin)) return [];
  const [module, exported = name] = [`source${index || ""}`, origin.exported];
  // Runners differ on whether a CommonJS file's exports come as its default export.
  const value = {
    default: `${module}.default ?? ${module}`,
    whole: `{ ...${module}.default, ...${module} }`,
    named: `${module}.${exported} ?? ${module}.default.${exported}`,
  }[origin.as];
  return [
    importOf(`* as ${module}`, specifierOf(origin.from, path), style),
    `const ${name} = ${value};`,
  ];
}

function scriptBindings(
  names: string[],
  scripts: string[],
  path: string,
  style: TestStyle,
): string[] {
  const places = scripts.map((script) => {
    const quoted = JSON.stringify(specifierOf(script, path));
    return style.usesRequire || style.runner === "jest"
      ? `require.resolve(${quoted})`
      : `new URL(${quoted}, import.meta.url)`;
  });
  return [
    importOf("{ readFileSync }", "node:fs", style),
    importOf("{ createContext, runInContext }", "node:vm", style),
    `
// A page's scripts are run with stand-ins for the page, as far as they get.
const page = createContext({ console });
runInContext(\`${standInScript("all")}\`, page);
for (const script of [${places.join(", ")}]) {
  try {
    runInContext(readFileSync(script, "utf8"), page);
  } catch {}
}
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
  const asking = ({ a, b, dt }: Example): string => `ask(${ballCode(a)}, ${ballCode(b)}, ${dt})`;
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
