import { expect, test } from "vitest";
import { contact, timeOfImpact } from "sweptlab";
import { findCall } from "../../src/audit/find/find-call.ts";
import { functionSubject } from "../../src/audit/ask/function.ts";
import { investigate } from "../../src/audit/audit.ts";
import { settingsOf } from "../../src/judge/settings.ts";
import { inStep, right, solve } from "../support/mistakes.ts";
import { project } from "../support/project.ts";
import { HELPERS, SHAPES } from "../support/shapes.ts";
import { load, quickAudit } from "./support.ts";

const planted = Object.entries(SHAPES).map(([name, code]) => [
  `short-${name}`,
  code.replace("R * R", "R * R * 0.9"),
]);
const user = project({ ...HELPERS, ...SHAPES, ...Object.fromEntries(planted) });
const settings = settingsOf({});
const callOf = (detect, options = {}) =>
  findCall({ scope: { detect }, among: ["detect"], sourceOf: String }, settingsOf(options)).call;

test.each(Object.keys(SHAPES))(
  "%s passes with no flag, and is called alike with a fault in it",
  async (name) => {
    const subject = functionSubject(await load(user.path(name)), settings);
    expect(investigate(subject, 400).faults).toEqual([]);
    expect(subject.settings.spheres).toBe(name === "spheres.mjs");
    expect(findCall(await load(user.path(`short-${name}`)), settings).call).toEqual(
      subject.calling.call,
    );
  },
);

test.each([
  ["a default step", (a, b, step = 1 / 60) => timeOfImpact(a, b, step), "detect(a, b, dt)"],
  ["a tolerance", (a, b, skin = 0) => inStep(solve(a, b, a.r + b.r + skin)), "detect(a, b)"],
  ["a contact", contact, "detect(a, b, dt)"],
  ["any arguments", (...all) => timeOfImpact(...all), "detect(a, b)"],
  ["copies", (a, b) => right(structuredClone(a), JSON.parse(JSON.stringify(b))), "detect(a, b)"],
  ["a z that orders the drawing", (a, b) => a.z === b.z && right(a, b), "detect(a, b)"],
])("plain balls serve a function with %s", (_, detect, expression) => {
  expect(callOf(detect)).toMatchObject({ expression, spheres: false });
});

test("clear names are never shuffled, even where that would cure the fault", () => {
  const reversed = (x1, y1, vx1, vy1, r1, x2, y2, vx2, vy2, r2) =>
    right({ x: x1, y: y1, vx: vx2, vy: vy2, r: r1 }, { x: x2, y: y2, vx: vx1, vy: vy1, r: r2 });
  expect(quickAudit(reversed).faults[0].cause).toBe("reversed relative velocity");
});

const fromCorner = ({ left, top, vx, vy, size }) => ({
  x: left + size / 2,
  y: top + size / 2,
  vx,
  vy,
  r: size / 2,
});
test.each([
  ["corners", (a, b) => right(fromCorner(a), fromCorner(b)), /--call 'detect\(\{ /],
  ["four numbers", (x1, y1, x2, y2) => x1 + y1 < x2 + y2, /'detect\(<x1>, <y1>, <x2>, <y2>\)'/],
  ["a promise", async (a, b) => right(a, b), /a promise/],
  ["text", (a, b) => (right(a, b) ? "hit" : "miss"), /the text/],
  ["0 for a miss", (a, b) => timeOfImpact(a, b) ?? 0, /the time 0 for a miss/],
])("a function of %s gets a call to edit, and no blame", (_, detect, problem) => {
  expect(() => callOf(detect)).toThrow(problem);
});

test("a call that is given is used as it stands", () => {
  const detect = (a, b, report) => right(a, b) && report(solve(a, b));
  const call = "(detect(a, b, (t) => (out.t = t)), out)";
  expect(quickAudit(detect, { call }, 400)).toMatchObject({
    passed: true,
    call: { time: expect.stringContaining(".t") },
  });
});

test("overwritten arguments are noted, and an out-parameter is not one", () => {
  const overwriting = (a, b) => (([b.x, a.x] = [b.x - a.x, 0]), right(a, b));
  const filling = (a, b, out) => inStep((out.t = solve(a, b)));
  expect([overwriting, filling].map((each) => quickAudit(each, {}, 100).call.overwrites)).toEqual([
    true,
    false,
  ]);
});

test("times may be shares of the step", () => {
  const detect = (a, b, dt) =>
    solve({ ...a, vx: a.vx * dt, vy: a.vy * dt }, { ...b, vx: b.vx * dt, vy: b.vy * dt });
  expect(quickAudit(detect, { dt: true }, 600)).toMatchObject({
    passed: true,
    call: { fractional: true },
  });
});

test("the function that uses a sound helper is judged, and two rivals need a choice", async () => {
  const helper = SHAPES["loose.mjs"];
  user.write(
    "outer.mjs",
    `${helper} export const hits = (a, b) => sweptCircles(a.x, a.y, a.vx, a.vy, a.r, b.x, b.y, 0, 0, b.r) >= 0;`,
  );
  user.write("rivals.mjs", helper + helper.replace("sweptCircles", "other"));
  expect(findCall(await load(user.path("outer.mjs")), settings).name).toBe("hits");
  const rivals = await load(user.path("rivals.mjs"));
  expect(() => findCall(rivals, settings)).toThrow(/Choose among .*other.* with --export/);
});
