import { afterEach, expect, test, vi } from "vitest";
import { annotate } from "../../src/cli/annotations.ts";
import { ball } from "../support/ball.ts";

afterEach(() => vi.unstubAllEnvs());

const fault = {
  description: "throws",
  count: 2,
  example: { a: ball(0, 0, 2, 0, 1), b: ball(3, 0, 0, 0, 1), dt: 1 },
  expected: { hit: true, time: 0.5 },
  got: { hit: false, crash: "hangs", detail: "100%\r\n::stop-commands::x" },
  source: { file: "/repo/game/a,b:c.js", line: 7 },
};

function annotations(actions) {
  vi.stubEnv("GITHUB_ACTIONS", actions);
  vi.stubEnv("GITHUB_WORKSPACE", "/repo");
  const lines = [];
  annotate({ faults: [fault] }, "/repo/other.js", (line) => lines.push(line));
  return lines;
}

test("under Actions, a fault is one line, at its place in the repository", () => {
  expect(annotations("")).toEqual([]);
  expect(annotations("true")).toEqual([
    "::error file=game/a%2Cb%3Ac.js,line=7,title=Fault 1%3A it throws (2 cases)::" +
      "Expected a hit at t = 0.5, but 100%25%0D%0A::stop-commands::x" +
      "%0Aa = { x: 0, y: 0, vx: 2, vy: 0, r: 1 }%0Ab = { x: 3, y: 0, vx: 0, vy: 0, r: 1 }",
  ]);
});
