import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { collides, timeOfImpact } from "sweptlab";
import { PLANES } from "../../src/browser/explorer/planes.ts";
import { PRESETS } from "../../src/browser/explorer/presets.ts";
import { cutWarning, fromAddress, toAddress } from "../../src/browser/explorer/state.ts";
import { blame, diagnose } from "../../src/four-stage/blame.ts";
import { explain2004, withOnly } from "../../src/four-stage/original-2004.ts";
import { pairCode } from "../../src/shapes/printed.ts";
import { sampling } from "../../src/shapes/sampling.ts";
import { exampleAddress } from "../../src/site/explorer.ts";
import { runSweep } from "../../src/sweep/run.ts";
import { ball } from "../support/ball.ts";

const state = {
  pair: [ball(-0, 1e-300, 0.1 + 0.2, -7, 2), ball(12, 5, -1, 3, 0)],
  dt: 1e21,
  axes: undefined,
  quirks: [],
  plane: "radii",
  time: 0.25,
};

test("the address keeps every bit", () => {
  expect(fromAddress(toAddress(state))).toEqual(state);
});

test.each([
  ["ar=2", "ar=-2", "ar must be"],
  ["bx=12", "bx=", "bx must be"],
  ["bx=12", "bx=1e999", "bx must be"],
  ["quirks=", "quirks=folds", "the quirks are"],
  ["map=radii", "map=constructor", "the maps are"],
  ["t=0.25", "t=2", "t must be"],
])("%s damaged to %s is named", (good, bad, message) => {
  expect(() => fromAddress(toAddress(state).replace(good, bad))).toThrow(message);
});

test("each preset shows what its name says", () => {
  const said = Object.values(PRESETS).map(({ pair, quirks }) => blame(...pair, withOnly(quirks)));
  const expected = [
    "A missed hit",
    "A phantom hit",
    "are right",
    "off the reversed velocity cures",
    "off the rounded π cures",
    "exact tangent",
    "not closing",
    "are right",
  ];
  expect(said).toEqual(expected.map((part) => expect.stringContaining(part)));
  const { pair } = PRESETS["A bullet between two samples"];
  expect([collides(...pair), sampling(64)(...pair)]).toEqual([true, "undecided"]);
});

test.each(Object.keys(PLANES))("the plane of %s passes through the pair", (name) => {
  const pair = [ball(1, 2, 3, -6, 2), ball(1, 14, -5, -6, 4)];
  const { here, values, ...plane } = PLANES[name](pair, 1);
  expect(plane.pair(here)).toEqual(pair);
  expect(values).toEqual(expect.arrayContaining([here.x, here.y]));
});

test("a released address loads as it did, without a warning", () => {
  const released =
    "#ax=-0&ay=1e-300&avx=0.30000000000000004&avy=-7&ar=2&bx=12&by=5&bvx=-1&bvy=3&br=0&quirks=&map=radii&t=0.25";
  expect(fromAddress(released)).toEqual({ ...state, dt: 1, axes: undefined });
  expect(toAddress(fromAddress(released))).toBe(released);
  expect(cutWarning(released)).toBeUndefined();
});

test("an address cut anywhere before its time is refused, or warned of", () => {
  const whole = toAddress({ ...state, quirks: ["fold", "roundedPi"] });
  const cuts = Array.from({ length: whole.indexOf("&t=") + 2 }, (_, at) => whole.slice(0, at + 2));
  const unwarned = cuts.filter((cut) => cutWarning(cut) === undefined);
  expect(unwarned.map((cut) => cut.split("&").at(-1))).toEqual(["t", "t="]);
  for (const cut of unwarned) expect(() => fromAddress(cut)).toThrow("t must be");
});

test("a report's link keeps the step, and there is none for a pair out of range", () => {
  const [a, b] = state.pair;
  expect(fromAddress(exampleAddress({ a, b, dt: 0.25 }))).toMatchObject({
    pair: state.pair,
    dt: 0.25,
  });
  expect(exampleAddress({ a, b, dt: Infinity })).toBeUndefined();
  expect(exampleAddress({ a: ball(1e200, 0, 0, 0, 1), b, dt: 1 })).toBeUndefined();
});

test("the copied code runs", () => {
  const [imports, ...lines] = pairCode([ball(0, 0, 10, 0, 1), ball(17, 0, 0, 0, 1)], 2).split("\n");
  const logged = [];
  runInNewContext(lines.join("\n"), {
    timeOfImpact,
    console: { log: (time) => logged.push(time) },
  });
  expect([imports, logged]).toEqual(['import { timeOfImpact } from "sweptlab";', [1.5]]);
});

test.each(Object.entries(PRESETS))("the map of “%s” is not one flat colour", (_, preset) => {
  const { values, pair } = PLANES[preset.plane](preset.pair, 1);
  const some = values.filter((_, at) => at % 8 === 0);
  const detector = (a, b) => explain2004(a, b, withOnly(preset.quirks)).hit;
  const { tally } = runSweep({ axes: { x: some, y: some }, pair, detector });
  expect(Math.max(...Object.values(tally)) / some.length ** 2).toBeLessThan(0.98);
});

test("a tie excuses only the stage that decides it", () => {
  const [up, atEnd, beside] = [ball(0, 0, 0, 10, 5), ball(0, 20, 0, 0, 5), ball(10, 5, 0, 0, 5)];
  expect(blame(up, atEnd)).toBe(
    "A missed hit: it wrongly quit at stage 2. Switching off the reversed velocity cures it.",
  );
  const tangent = [ball(0, 0, 0, 40, 5), { ...beside, y: 20 }];
  expect(explain2004(...tangent, withOnly([]))).toMatchObject({ hit: false, stage: 3 });
  expect(diagnose(...tangent)).toEqual({ kind: "convention", tie: "tangent", strayed: 2 });
  expect(blame(...tangent, withOnly([]))).toBe("Not a fault, but a convention: exact tangent.");
});

test("a phantom is blamed on the first stage that should have said no", () => {
  expect(diagnose(...PRESETS["A phantom hit"].pair)).toMatchObject({ kind: "phantom", stage: 2 });
});
