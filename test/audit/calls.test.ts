import { expect, test } from "vitest";
import { contact, timeOfImpact } from "sweptlab";
import { findCall } from "../../src/audit/find/find-call.ts";
import { functionSubject } from "../../src/audit/ask/function.ts";
import { investigate } from "../../src/audit/audit.ts";
import { loadFile } from "../../src/audit/find/load.ts";
import { sourceAt } from "../../src/cli/detector-file.ts";
import { spheresTimeOfImpact } from "../../src/geometry/time-of-impact.ts";
import { settingsOf } from "../../src/judge/settings.ts";
import { inStep, right, solve } from "../support/mistakes.ts";
import { project } from "../support/project.ts";
import { HELPERS, SHAPES } from "../support/shapes.ts";
import { load, quickAudit } from "./support.ts";
import { capsule } from "./wall-detectors.ts";

const planted = Object.entries(SHAPES).map(([name, code]) => [
  `short-${name}`,
  code.replace("R * R", "R * R * 0.9"),
]);
const user = project({ ...HELPERS, ...SHAPES, ...Object.fromEntries(planted) });
const settings = settingsOf({});
const foundFor = (detect, options = {}) =>
  findCall({ scope: { detect }, among: ["detect"], sourceOf: String }, settingsOf(options));
const callOf = (detect) => foundFor(detect).call;
const onFloor = ({ x, z, vx, vz, r }) => ({ x, y: z, vx, vy: vz, r });
const ORIGIN = { x: 0, y: 0, vx: 0, vy: 0, r: 0 };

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
  ["a field with 0 for a miss", (a, b) => ({ t: timeOfImpact(a, b) ?? 0 }), /--hit 'result.t > 0'/],
])("a function of %s gets a call to edit, and no blame", (_, detect, problem) => {
  expect(() => callOf(detect)).toThrow(problem);
});

test.each([
  ["null", (a, b) => (a.vx > 0 && a.vy > 0 ? null : { time: timeOfImpact(a, b) ?? 0 })],
  ["-1", (a, b) => (a.vx > 0 && a.vy > 0 ? -1 : (timeOfImpact(a, b) ?? 0))],
])("beside %s for a miss, a time of 0 is a hit", (_, detect) => {
  expect(quickAudit(detect).faults.map(({ kind }) => kind)).toContain("phantom");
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
  expect(quickAudit(detect, { dt: true, hit: "result >= 0 && result <= 1" }, 600)).toMatchObject({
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

const within = (a, b, time) => solve(a, b) >= 0 && solve(a, b) <= time;

test.each([
  ["a step that it ignores", (a, b, _dt) => within(a, b, 1), { dt: true }],
  ["a step of any name", (a, b, h) => within(a, b, h), { dt: true }],
  ["a clock that it ignores", (a, b, _time) => within(a, b, 1), { dt: false, step: 1 }],
  ["x and z alone", (a, b) => right(onFloor(a), onFloor(b)), { floor: true, spheres: false }],
  ["a slip in y", (a, b) => spheresTimeOfImpact(a, { ...b, y: a.y }), { spheres: true }],
])("a function with %s gets the settings that it needs", (_, detect, needs) => {
  expect(foundFor(detect).settings).toMatchObject(needs);
});

test("normals and points are known by name or by value, and other fields are named", () => {
  const detect = (a, b) => {
    const { time, normal, point } = contact(a, b) ?? {};
    if (time === undefined || a.asleep) return null;
    const tangent = [-normal.y, normal.x];
    return { time, tangent, at: [point.x, point.y], nx: b.x - a.x, ny: b.y - a.y };
  };
  expect(callOf(detect)).toMatchObject({
    normal: "[result?.nx, result?.ny]",
    point: "[result?.at?.[0], result?.at?.[1]]",
    notJudged: ["asleep", "tangent"],
  });
});

test("a point seen from the other ball, and a default that is never written, are not judged", () => {
  const detect = (offset, motion, radius) => {
    const t = solve({ x: offset.x, y: offset.y, vx: motion.x, vy: motion.y, r: radius }, ORIGIN);
    const point = { x: offset.x + motion.x * t, y: offset.y + motion.y * t };
    return inStep(t) ? { t, point, normal: { x: 0, y: 1 } } : null;
  };
  expect(callOf(detect).notJudged).toEqual(["point", "normal"]);
});

const WALL_STYLES = {
  "detect(wall.x1, wall.y1, wall.x2, wall.y2, a.x, a.y, a.vx, a.vy, a.r)":
    (sweep) => (x1, y1, x2, y2, x, y, vx, vy, r) =>
      sweep({ x, y, vx, vy, r }, { x1, y1, x2, y2 }, 1),
  // Only its times, or its open side, tell the path from the wall.
  "detect(wall.start, wall.end, a.r, a.pos, a.end)":
    (sweep) =>
    ([x1, y1], [x2, y2], r, [x, y], [toX, toY]) =>
      sweep({ x, y, vx: toX - x, vy: toY - y, r }, { x1, y1, x2, y2 }, 1),
};
test.each(Object.entries(WALL_STYLES))(
  "%s is found, whatever it does with ends and sides",
  (expression, style) => {
    for (const habits of [{ solid: 1, ends: [] }, { solid: -1, endless: true }, { face: false }])
      expect(foundFor(style(capsule(habits)), { walls: true })).toMatchObject({
        call: { expression },
        settings: { shapes: "ball,wall" },
      });
  },
);

test("a file with both kinds gives the pair, unless walls are asked for", () => {
  const cushion = (ball, wall) => capsule()(ball, wall, 1);
  const search = { scope: { right, cushion }, among: ["right", "cushion"], sourceOf: String };
  const names = [{}, { walls: true }].map((options) => findCall(search, settingsOf(options)).name);
  expect(names).toEqual(["right", "cushion"]);
  expect(findCall({ ...search, expression: "cushion(a, wall)" }, settings).settings.shapes).toBe(
    "ball,wall",
  );
});

test.each([
  [
    "a value of its own",
    (a, b, skin) => inStep(solve(a, b, a.r + b.r + skin)),
    /'detect\(a, b, <skin>\)'/,
  ],
  ["a step in frames", (a, b, dt) => within(a, b, 60 * dt), /another unit[^]*<factor> \* dt/],
  ["a field", (a, b) => !(Math.abs(a.x - b.x) > a.sight) && right(a, b), /depend on a.sight/],
  ["a rare callback", (a, b, report) => (a.vx === b.vx ? report() : right(a, b)), /needs report/],
])("a function that needs %s is asked about, and not blamed", (_, detect, question) => {
  expect(() => quickAudit(detect, {}, 200)).toThrow(question);
});

const MEET = SHAPES["loose.mjs"].replace("export ", "");
test.each([
  [
    "stops.js",
    `\nstart();\nvar SCALE = 1; ${MEET.replace("R * R", "R * R * SCALE")}`,
    /line 2 .*start is not[^]*SCALE/,
  ],
  ["borrows.js", MEET.replace("R * R", "square(R)"), /square is not defined[^]*--with/],
  [
    "wraps.js",
    `const SIZE = innerHeight; ${MEET.replace("y2 - y1", "(y2 - y1) % SIZE")}`,
    /uses SIZE/,
  ],
  ["amd.js", `define(() => ${MEET})`, /AMD/],
])("the real obstacle in %s is named", async (name, source, obstacle) => {
  user.write(name, source);
  await expect(load(user.path(name)).then((search) => findCall(search, settings))).rejects.toThrow(
    obstacle,
  );
});

test("a page lends its scripts, and a namespace is searched", async () => {
  user.write("lib.js", "function square(x) { return times(x, x) }");
  user.write("game.ts", `namespace game.physics { export ${MEET.replace("R * R", "square(R)")} }`);
  user.write(
    "index.html",
    `<!-- <script src="gone.js"></script> --><script src="lib.js?v=2"></script>
    <script>const times = (x, y) => x * y</script><script type="x-shader">void main</script>`,
  );
  const { search } = await loadFile(sourceAt(user.path("game.ts"), [user.path("index.html")]));
  expect(findCall(search, settings).name).toBe("game.physics.sweptCircles");
});
