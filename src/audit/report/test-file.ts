import { dirname, relative, sep } from "node:path";
import type { AuditReport, Fault } from "./report.ts";
import { ballCode } from "../../text/pair.ts";

/** The import line that gives the audited function the name `detect`, from a file at `path`. */
export function importLine(file: string, name: string, path: string): string {
  const near = relative(dirname(path), file).replaceAll(sep, "/");
  const from = JSON.stringify(near.startsWith("../") ? near : `./${near}`);
  if (name === "default") return `import detect from ${from};`;
  return `import { ${/^[\w$]+$/.test(name) ? name : JSON.stringify(name)} as detect } from ${from};`;
}

/** A vitest file of the examples. It needs nothing from sweptlab. */
export function testFile({ faults, settings, call }: AuditReport, imports: string): string {
  return `// Pairs that \`sweptlab audit\` found wrongly answered. The expected values are exact geometry.
import { expect, test } from "vitest";
${imports}

type Ball = { x: number; y: number; vx: number; vy: number; r: number };

/** Calls the function as the audit did, and reads its result in the same way. */
function ask(a: Ball, b: Ball, dt: number): { hit: boolean; time?: number } {
  const serve = (ball: Ball) => {
    const [pos, vel] = [{ x: ball.x, y: ball.y }, { x: ball.vx, y: ball.vy }];
    return { ...ball, radius: ball.r, pos, position: pos, vel, velocity: vel };
  };
  const result = (detect as Function)(serve(a), serve(b)${call.passesDt ? ", dt" : ""});
  if (result == null || result === false || result.hit === false) return { hit: false };
  const given = typeof result === "object" ? (result.t ?? result.time ?? result.toi) : result;
  if (typeof given !== "number") return { hit: result === true || result.hit === true };
  const time = given${call.fractional ? " * dt" : ""};
  return { hit: result.hit === true || (time >= 0 && time <= dt), time };
}
${faults.map((fault) => testOf(fault, settings.margin)).join("")}`;
}

function testOf({ example: { a, b, dt }, expected, kind, cause }: Fault, margin: number): string {
  const warning =
    kind === "hangs" || kind === "exits"
      ? `// Until the fault is mended, this test ${kind} too.\n`
      : "";
  const time = `  expect(Math.abs((time ?? ${expected.time}) - ${expected.time})).toBeLessThanOrEqual(${margin * dt});\n`;
  const checksTime = expected.time !== null && expected.time > 0;
  return `
${warning}test(${JSON.stringify(`${kind}: ${cause}`)}, () => {
  const a = ${ballCode(a)};
  const b = ${ballCode(b)};
  const { hit${checksTime ? ", time" : ""} } = ask(a, b, ${dt});
  expect(hit).toBe(${expected.hit});
${checksTime ? time : ""}});
`;
}
